//! The things that tell who is winning.

use std::ops::{Index, IndexMut};

use strum::{Display, EnumCount, VariantArray};

/// Something that a side has more or less of. What each is worth comes from self-play on the
/// built-in flag battles; the last four never show there, and their weights are set by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount, VariantArray)]
pub enum Sign {
    /// The next activation is its own.
    Turn,
    /// Steady figures.
    Heads,
    /// Their fighting strength.
    Might,
    /// The part of that which has yet to act in this round.
    Fresh,
    /// Bounty for each wound that it would take to earn it.
    Frail,
    /// Figures under a command ability.
    Led,
    /// Units that can still act.
    Units,
    /// Stragglers.
    Stragglers,
    /// Skirmishers off their tray.
    Scouts,
    /// Units of several that have lost their tray.
    Trayless,
    /// Figures on walls.
    High,
    /// The bounty of fugitives.
    Fleeing,
    /// The worth of those of them who will run into a unit.
    Caught,
    /// The worth of the others whom a unit could yet catch.
    Catchable,
    /// The attack about to be rolled.
    Striking,
    /// Attacks open to units that have yet to act.
    BlowsNow,
    /// Attacks open to units that have acted.
    BlowsLater,
    /// What charges would add to [`Self::BlowsNow`].
    ChargesNow,
    /// What charges would add to [`Self::BlowsLater`].
    ChargesLater,
    /// The best attack or charge, for the side that acts next.
    BestNext,
    /// The same for the side that acts after it.
    BestAfter,
    /// Free shooters with an enemy no more than a move out of range.
    Shooters,
    /// Strength that is engaged and cannot strike back.
    Pinned,
    /// Strength that is facing away from a near enemy.
    BackTurned,
    /// Strength, by its distance from the enemy.
    Distant,
    /// Objectives held, by how much of the round is gone.
    Held,
    /// Objectives likely to be held when this round ends.
    FlagsNow,
    /// Objectives likely to be held in the next round.
    FlagsNext,
    /// Objectives likely to be held in the rounds after that.
    FlagsLater,
    /// Figures, by their distance from the nearest objective.
    March,
    /// Objectives, by their distance from the nearest unit.
    Neglect,
    /// The hits a round that banners, spells and the ground add.
    Favour,
    /// The points that a mission's goals are likely to bring.
    Goals,
    /// The prospects of goals that win the battle.
    Stakes,
    /// Figures of the side in hand, by their distance from their tasks.
    Astray,
}

/// A number for each [`Sign`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Signs(pub [f64; Sign::COUNT]);

impl Signs {
    pub(super) const NONE: Self = Self([0.0; Sign::COUNT]);
}

impl Index<Sign> for Signs {
    type Output = f64;

    fn index(&self, sign: Sign) -> &f64 {
        &self.0[sign as usize]
    }
}

impl IndexMut<Sign> for Signs {
    fn index_mut(&mut self, sign: Sign) -> &mut f64 {
        &mut self.0[sign as usize]
    }
}
