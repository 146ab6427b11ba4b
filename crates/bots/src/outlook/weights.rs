//! What each sign is worth.

use strum::EnumCount;

use super::{Reading, Sign};

/// Victory points for each [`Sign`], at each stage of a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// For the stages of [`Self::stages`].
    pub signs: [[f64; Self::STAGES]; Sign::COUNT],
    /// How far the final lead strays from its forecast: the deviation with a round to go.
    pub spread: f64,
}

impl Weights {
    /// The last round, the one before it, and four or more rounds before it.
    pub const STAGES: usize = 3;

    /// Written by `examples/tune.rs`.
    pub const TUNED: Self = include!("tuned.in");

    /// How much of each stage's weights applies with some whole rounds to come.
    pub fn stages(rounds_left: u8) -> [f64; Self::STAGES] {
        let early = f64::from(rounds_left.clamp(1, 4) - 1) / 3.0;
        if rounds_left == 0 { [1.0, 0.0, 0.0] } else { [0.0, 1.0 - early, early] }
    }

    pub(crate) fn of(&self, sign: Sign, rounds_left: u8) -> f64 {
        blend(self.signs[sign as usize], Self::stages(rounds_left))
    }

    /// Red's likely lead when the battle ends.
    pub fn final_lead(&self, reading: &Reading) -> f64 {
        let stages = Self::stages(reading.rounds_left);
        let signs = self.signs.iter().zip(reading.signs.0);
        reading.score + signs.map(|(&weights, sign)| sign * blend(weights, stages)).sum::<f64>()
    }

    /// The chance that a likely lead ends as a win.
    pub fn chance(&self, lead: f64, time_left: f64) -> f64 {
        let z = lead / (self.spread * Self::unsettled(time_left));
        // Within 0.01 of the normal curve, and with no `exp` to differ between platforms.
        let bent = z * (1.0 + 0.2 * z * z);
        0.5 + 0.5 * bent / (bent * bent + 1.6).sqrt()
    }

    /// How the spread grows with the rounds to go.
    pub fn unsettled(time_left: f64) -> f64 {
        (time_left + 0.1).sqrt()
    }
}

fn blend(weights: [f64; Weights::STAGES], stages: [f64; Weights::STAGES]) -> f64 {
    weights[0] * stages[0] + weights[1] * stages[1] + weights[2] * stages[2]
}
