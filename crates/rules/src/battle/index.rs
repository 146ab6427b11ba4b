//! A battle's lore, looked up once, so that a battle without an effect pays nothing for it.

use crate::{
    Ability, AbilityId, AreaId, Effect, Field, FigureId, Lore, Profile, ProfileId, Shape, Terrain,
};

/// Abilities and terrain, arranged for the questions that rules ask.
#[derive(Debug, PartialEq)]
pub(crate) struct Index {
    pub abilities: Vec<Sourced>,
    /// By [`Effect`], the abilities that give it.
    giving: Vec<Vec<AbilityId>>,
    /// Those that change a blow's dice or numbers.
    pub in_blows: Vec<AbilityId>,
    pub deeds: Vec<AbilityId>,
    /// By profile.
    pub skills: Vec<Option<AbilityId>>,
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
        let sourced = |(key, ability): (&String, &Ability)| {
            let listed = (0..).map(FigureId).zip(figures);
            let owners = listed.filter(|(_, it)| profiles[it.index()].abilities.contains(key));
            Sourced {
                key: key.clone(),
                ability: ability.clone(),
                owners: owners.map(|it| it.0).collect(),
                is_skill: profiles.iter().any(|it| it.skill() == Some(key)),
                areas: areas(&|_, kind| kind.abilities.contains(key)),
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
        Self {
            abilities: lore.abilities.iter().map(sourced).collect(),
            giving: Effect::ALL.iter().copied().map(gives).collect(),
            in_blows: those(&in_blows),
            deeds: those(&|it| it.deed.is_some()),
            skills: profiles.iter().map(|it| lore.id_of(it.skill()?)).collect(),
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
