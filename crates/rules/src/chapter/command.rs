//! A3, R4: a command ability covers its owner's unit and no other.

use crate::{AbilityId, Battle, CommandModifier, Figure, FigureId, Stand, Status, UnitId};

impl Battle {
    /// A3, R4: the leaders whose abilities cover a figure, himself included. None cover a fugitive.
    pub(crate) fn commanders_of(&self, figure: FigureId) -> impl Iterator<Item = FigureId> {
        let figure = self.figure(figure);
        let members = self.unit(figure.unit).steady.iter().copied();
        members.filter(|&id| figure.status == Status::Steady && self.profile(id).command.is_some())
    }

    /// A3: the modifiers that cover a unit's steady members, summed over its leaders (R15).
    #[inline]
    pub fn command_of(&self, unit: UnitId) -> CommandModifier {
        let mut sum = CommandModifier::default();
        for &member in &self.unit(unit).steady {
            let it = self.index().modifiers[member.index()];
            sum.attack += it.attack;
            sum.shooting += it.shooting;
            sum.defence += it.defence;
            sum.speed += it.speed;
        }
        sum
    }

    /// R4: the modifiers that cover the figures of a stand.
    pub(crate) fn command_on(&self, stand: &Stand) -> CommandModifier {
        if stand.steady { self.command_of(stand.unit) } else { CommandModifier::default() }
    }

    /// R4: the modifiers that cover one figure.
    pub(crate) fn command_over(&self, figure: FigureId) -> CommandModifier {
        let Figure { unit, status, .. } = *self.figure(figure);
        if status == Status::Steady { self.command_of(unit) } else { CommandModifier::default() }
    }

    /// A3: whether a steady leader gives a unit's steady members a skill.
    pub(crate) fn has_skill(&self, unit: UnitId, skill: AbilityId) -> bool {
        self.unit(unit).steady.iter().any(|it| self.index().skills[it.index()] == Some(skill))
    }
}
