//! A battle's abilities and terrain in words, and which abilities each figure has just now.

use brick_rules::{
    Ability, AbilityId, Battle, Covers, Deed, Fighter, FigureId, Inches, Lore, Shot, TerrainLook,
    Token, UnitId,
};
use brick_text::Described;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub(crate) struct LoreView {
    /// By their ids.
    abilities: Vec<AbilityView>,
    terrain: Vec<TerrainView>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct AbilityView {
    words: Described,
    /// Whom it reaches around its owner, and how far.
    aura: Option<(Covers, Inches)>,
    deed: Option<Deed>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct TerrainView {
    words: Described,
    look: TerrainLook,
    /// Whether it slows those who enter it, or gives them an ability.
    is_felt: bool,
}

impl LoreView {
    pub(super) fn of(lore: &Lore) -> Self {
        let abilities = lore.abilities.iter().map(|(key, it)| AbilityView {
            words: Described::ability(key, it, lore),
            aura: it.covers.zip(it.within),
            deed: it.deed.clone(),
        });
        let terrain = lore.terrain.iter().map(|(key, it)| TerrainView {
            words: Described::terrain(key, it, lore),
            look: it.look,
            is_felt: it.going > 1.0 || !it.abilities.is_empty(),
        });
        Self { abilities: abilities.collect(), terrain: terrain.collect() }
    }
}

/// A figure with all that abilities do to him where he stands.
#[derive(Debug, Serialize, TS)]
pub struct FighterView {
    figure: FigureId,
    speed: Inches,
    reach: Inches,
    shot: Option<Shot>,
    /// His own abilities, and then those that lie on him. A leader's skill goes with the leader.
    abilities: Vec<Had>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct Had {
    ability: AbilityId,
    origin: Origin,
    uses_left: Option<u8>,
}

/// Where a figure has an ability from.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "from", rename_all = "kebab-case")]
pub(crate) enum Origin {
    Own,
    Aura,
    Terrain,
    Spell { until: u8 },
}

/// Everyone who belongs to a unit.
pub(crate) fn fighters(battle: &Battle, unit: UnitId) -> Vec<FighterView> {
    let members = battle.figure_ids().filter(|&it| battle.figure(it).unit == unit);
    let view = |figure| {
        let fighter = Fighter::of(battle, figure);
        let own = battle.profile(figure).abilities.iter();
        let own: Vec<_> = own.filter_map(|key| battle.lore().id_of(key)).collect();
        let given = fighter.abilities().filter(|(id, it)| it.covers.is_some() || !own.contains(id));
        let given = given.filter_map(|(id, it)| Some((id, origin(battle, unit, id, it)?)));
        let all = own.iter().map(|&id| (id, Origin::Own)).chain(given);
        let had =
            |(ability, origin)| Had { ability, origin, uses_left: fighter.uses_left(ability) };
        FighterView {
            figure,
            speed: fighter.speed(),
            reach: fighter.reach(),
            shot: fighter.shot(),
            abilities: all.map(had).collect(),
        }
    };
    members.map(view).collect()
}

/// Of an ability that a member has and does not own. None for a leader's skill.
fn origin(battle: &Battle, unit: UnitId, id: AbilityId, ability: &Ability) -> Option<Origin> {
    if ability.covers.is_some() {
        return Some(Origin::Aura);
    }
    let ends = battle.tokens().iter().filter_map(|it| match *it {
        Token::Spell { unit: on, ability, until } if (on, ability) == (unit, id) => Some(until),
        _ => None,
    });
    let mut skills = battle.unit(unit).steady.iter().filter_map(|&it| battle.profile(it).skill());
    let is_skill = skills.any(|key| battle.lore().id_of(key) == Some(id));
    ends.max().map(|until| Origin::Spell { until }).or((!is_skill).then_some(Origin::Terrain))
}
