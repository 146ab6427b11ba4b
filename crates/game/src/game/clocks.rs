//! Chess clocks. A game knows what is left on them; whoever keeps it says how much time has passed.

use std::time::Duration;

use brick_rules::Side;
use brick_text::{Args, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Game;

const MOST_MINUTES: u32 = 180;

/// In milliseconds. It is stored as JSON, so a change to it needs a migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Clocks {
    /// What each side began with.
    pub each: u32,
    /// Red's and blue's. A side with none has lost.
    pub left: [u32; 2],
    /// While they are, no order is taken.
    pub paused: bool,
}

impl Clocks {
    pub fn of_minutes(minutes: u32) -> Result<Self, Problem> {
        if !(1..=MOST_MINUTES).contains(&minutes) {
            return Err(Problem::new("bad-minutes", &Args::new().number("most", MOST_MINUTES)));
        }
        let each = minutes * 60_000;
        Ok(Self { each, left: [each; 2], paused: false })
    }

    pub(super) const fn wound_up(self) -> Self {
        Self { left: [self.each; 2], paused: false, ..self }
    }
}

impl Game {
    /// The side whose clock is running. None runs until both sides have given an order, so nobody
    /// loses a battle that he has not come to.
    pub fn on_the_clock(&self) -> Option<Side> {
        let has_come = |side| self.record.steps.iter().any(|it| it.side == Some(side));
        let clocks = self.clocks.filter(|it| !it.paused && Side::BOTH.into_iter().all(has_come));
        clocks.and(self.battle.turn())
    }

    /// Its clocks, once so much time has passed with nothing else changed.
    pub fn clocks_after(&self, time: Duration) -> Option<Clocks> {
        let mut clocks = self.clocks?;
        if let Some(left) = self.on_the_clock().map(|it| &mut clocks.left[it.index()]) {
            *left = left.saturating_sub(time.as_millis().try_into().unwrap_or(u32::MAX));
        }
        Some(clocks)
    }
}
