//! A3, R4: a command ability covers its owner's unit and no other.

use crate::{Battle, Command, CommandModifier, FigureId, Skill, Status, UnitId};

impl Battle {
    /// R4: the leaders whose abilities cover a figure, himself included. None cover a fugitive.
    pub fn commanders_of(&self, figure: FigureId) -> impl Iterator<Item = FigureId> {
        let figure = self.figure(figure);
        let members = self.unit(figure.unit).steady.iter().copied();
        members.filter(|&id| figure.status == Status::Steady && self.profile(id).command.is_some())
    }

    /// One of the modifiers that cover a figure, summed over his leaders (R15).
    pub(crate) fn commanded(&self, figure: FigureId, which: fn(CommandModifier) -> i8) -> i8 {
        let modifier = |leader| match self.profile(leader).command {
            Some(Command::Modifier(modifier)) => which(modifier),
            _ => 0,
        };
        self.commanders_of(figure).map(modifier).sum()
    }

    /// Whether a steady leader gives a unit's steady members a skill.
    pub fn has_skill(&self, unit: UnitId, skill: Skill) -> bool {
        let gives = |&id: &FigureId| self.profile(id).command == Some(Command::Skill(skill));
        self.unit(unit).steady.iter().any(gives)
    }
}
