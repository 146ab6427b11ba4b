//! A battle's lore, looked up once, so that a battle without an effect pays nothing for it.

use crate::{
    Ability, AbilityId, AreaId, Command, CommandModifier, Effect, Field, FigureId, Lore, Profile,
    ProfileId, Shape, Terrain, When,
};

/// Abilities and terrain, arranged for the questions that rules ask.
#[derive(Debug, PartialEq)]
pub(crate) struct Index {
    pub abilities: Vec<Sourced>,
    /// By [`Effect`], the abilities that give it.
    giving: [Vec<AbilityId>; Effect::ALL.len()],
    /// Those that change a blow's dice or numbers.
    pub in_blows: Vec<AbilityId>,
    /// Those of them that ask nothing of a blow or a charge.
    pub general: Vec<AbilityId>,
    pub deeds: Vec<AbilityId>,
    /// By figure, what he gives his unit.
    pub skills: Vec<Option<AbilityId>>,
    pub modifiers: Vec<CommandModifier>,
    pub asks_charge: bool,
    /// By area.
    pub patches: Vec<Patch>,
    /// The areas that nobody may enter, that slow a move, and that bear on a shot's path.
    pub barriers: Vec<AreaId>,
    pub slowing: Vec<AreaId>,
    pub screening: Vec<AreaId>,
}

/// An ability, with all that can give it.
#[derive(Debug, PartialEq)]
pub(crate) struct Sourced {
    pub key: String,
    pub ability: Ability,
    /// Those whose profiles list it, in order.
    pub owners: Vec<FigureId>,
    /// By figure, whether he is one of them.
    pub is_owned: Vec<bool>,
    /// Whether a leader, a neighbour or the ground may give it.
    pub is_lent: bool,
    pub is_skill: bool,
    pub areas: Vec<AreaId>,
    /// The areas that its `on` asks about.
    pub on: Vec<AreaId>,
}

/// An area with its kind.
#[derive(Debug, PartialEq)]
pub(crate) struct Patch {
    pub shape: Shape,
    pub kind: Terrain,
}

impl Index {
    /// Takes each figure's profile. Every key must be known.
    pub(super) fn new(
        lore: &Lore,
        field: &Field,
        profiles: &[Profile],
        figures: &[ProfileId],
    ) -> Self {
        let patch =
            |it: &crate::Area| Patch { shape: it.shape(), kind: lore.terrain[&it.kind].clone() };
        let patches: Vec<_> = field.areas.iter().map(patch).collect();
        let areas = |is_so: &dyn Fn(&String, &Terrain) -> bool| -> Vec<_> {
            let each = (0..).map(AreaId).zip(field.areas.iter().zip(&patches));
            each.filter(|(_, (area, patch))| is_so(&area.kind, &patch.kind))
                .map(|it| it.0)
                .collect()
        };
        let each_figure = || figures.iter().map(|it| &profiles[it.index()]);
        let sourced = |(key, ability): (&String, &Ability)| {
            let is_owned: Vec<_> = each_figure().map(|it| it.abilities.contains(key)).collect();
            let owners = (0..).map(FigureId).zip(&is_owned).filter(|it| *it.1);
            let is_skill = profiles.iter().any(|it| it.skill() == Some(key));
            let giving = areas(&|_, kind| kind.abilities.contains(key));
            Sourced {
                key: key.clone(),
                ability: ability.clone(),
                owners: owners.map(|it| it.0).collect(),
                is_owned,
                is_lent: is_skill || ability.covers.is_some() || !giving.is_empty(),
                is_skill,
                areas: giving,
                on: areas(&|kind, _| ability.when.on.contains(kind)),
            }
        };
        let those = |is_so: &dyn Fn(&Ability) -> bool| -> Vec<_> {
            let each = (0..).map(AbilityId).zip(lore.abilities.values());
            each.filter(|it| is_so(it.1)).map(|it| it.0).collect()
        };
        let gives = |effect| those(&|it| it.gives.amount(effect) != 0.0);
        let in_blows = |it: &Ability| {
            it.gives.effects().any(|(it, _)| it.is_of_a_blow() && it != Effect::Steadfast)
                || (it.gives.reach, it.gives.range) != (0.0, 0.0)
        };
        let is_general = |it: &When| it.charged.is_none() && it.about_a_blow().is_none();
        let modifier = |it: &Profile| match it.command {
            Some(Command::Modifier(modifier)) => modifier,
            _ => CommandModifier::default(),
        };
        Self {
            abilities: lore.abilities.iter().map(sourced).collect(),
            giving: std::array::from_fn(|it| gives(Effect::ALL[it])),
            in_blows: those(&in_blows),
            general: those(&|it| in_blows(it) && is_general(&it.when)),
            deeds: those(&|it| it.deed.is_some()),
            skills: each_figure().map(|it| lore.id_of(it.skill()?)).collect(),
            modifiers: each_figure().map(modifier).collect(),
            asks_charge: lore.abilities.values().any(|it| it.when.charged.is_some()),
            barriers: areas(&|_, kind| kind.impassable),
            slowing: areas(&|_, kind| kind.going > 1.0),
            screening: areas(&|_, kind| kind.blocks_sight || kind.high),
            patches,
        }
    }

    #[inline]
    pub fn giving(&self, effect: Effect) -> &[AbilityId] {
        &self.giving[effect as usize]
    }

    #[inline]
    pub fn ability(&self, id: AbilityId) -> &Ability {
        &self.abilities[id.index()].ability
    }
}
