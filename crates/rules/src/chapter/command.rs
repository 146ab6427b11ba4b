//! A3, R4: a command ability covers its owner's unit and no other.

use crate::{AbilityId, Battle, Command, CommandModifier, FigureId, Stand, Status, UnitId};

impl Battle {
    /// A3, R4: the leaders whose abilities cover a figure, himself included. None cover a fugitive.
    pub(crate) fn commanders_of(&self, figure: FigureId) -> impl Iterator<Item = FigureId> {
        let figure = self.figure(figure);
        let members = self.unit(figure.unit).steady.iter().copied();
        members.filter(|&id| figure.status == Status::Steady && self.profile(id).command.is_some())
    }

    /// A3: the modifiers that cover a unit's steady members, summed over its leaders (R15).
    pub fn command_of(&self, unit: UnitId) -> CommandModifier {
        let mut sum = CommandModifier::default();
        for &member in &self.unit(unit).steady {
            if let Some(Command::Modifier(it)) = self.profile(member).command {
                sum.attack += it.attack;
                sum.shooting += it.shooting;
                sum.defence += it.defence;
                sum.speed += it.speed;
            }
        }
        sum
    }

    /// R4: the modifiers that cover the figures of a stand.
    pub(crate) fn command_on(&self, stand: &Stand) -> CommandModifier {
        if stand.steady { self.command_of(stand.unit) } else { CommandModifier::default() }
    }

    /// R4: the modifiers that cover one figure.
    pub(crate) fn command_over(&self, figure: FigureId) -> CommandModifier {
        self.stand_of(figure).map(|it| self.command_on(&it)).unwrap_or_default()
    }

    /// A3: whether a steady leader gives a unit's steady members a skill.
    pub(crate) fn has_skill(&self, unit: UnitId, skill: AbilityId) -> bool {
        let skill_of = |id| self.index().skills[self.figure(id).profile.index()];
        self.unit(unit).steady.iter().any(|&it| skill_of(it) == Some(skill))
    }
}
