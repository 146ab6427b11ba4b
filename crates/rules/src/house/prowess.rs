//! H8, H14, H17: what a figure brings to any blow, whoever the other figure is.

use crate::{Battle, CommandModifier, Fighter, FigureId, Profile};

/// A figure's numbers, for sizing him up with no blow in mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prowess {
    /// The dice that he rolls in melee.
    pub dice: u8,
    /// What is added to each.
    pub attack: i32,
    /// What is added to his shot, if he has one.
    pub shooting: Option<i32>,
    /// What a die and its additions must reach to wound him.
    pub defence: i32,
}

impl Prowess {
    /// By his profile and his unit's [`Battle::command_of`].
    #[inline]
    pub fn unaided(profile: &Profile, command: CommandModifier) -> Self {
        let sum = |own: i8, led: i8| i32::from(own) + i32::from(led);
        Self {
            dice: profile.dice,
            attack: sum(profile.attack, command.attack),
            shooting: profile.shot.map(|it| sum(it.attack, command.shooting)),
            defence: sum(profile.defence, command.defence),
        }
    }

    /// Whether a battle has any ability that [`Self::aided`] counts.
    #[inline]
    pub fn may_be_aided(battle: &Battle) -> bool {
        !battle.index().general.is_empty()
    }

    /// With the abilities that hold where he stands, and ask nothing of a blow or a charge.
    #[must_use]
    pub fn aided(mut self, battle: &Battle, figure: FigureId) -> Self {
        let mut dice = i32::from(self.dice);
        for &id in &battle.index().general {
            let ability = battle.index().ability(id);
            if Fighter::of(battle, figure).counts(id, None) {
                dice += i32::from(ability.gives.dice);
                self.attack += i32::from(ability.gives.attack);
                self.shooting = self.shooting.map(|it| it + i32::from(ability.gives.shooting));
                self.defence += i32::from(ability.gives.defence);
            }
        }
        Self { dice: Profile::within_dice(dice), ..self }
    }
}
