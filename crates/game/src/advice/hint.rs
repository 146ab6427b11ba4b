//! What the legend would do in a player's place.

use brick_bots::advice::Course;
use brick_rules::{Battle, Side};
use brick_text::{Names, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::plan::Plan;
use crate::game::Game;
use crate::problem::refusal;

/// A request for a hint.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct HintWanted {
    /// The version of the battle that is on the player's screen.
    pub version: u32,
}

/// Orders for the side whose turn it is at one version of a battle.
#[derive(Clone, Serialize, TS)]
pub struct Hint {
    pub version: u32,
    plan: Plan,
}

impl HintWanted {
    /// Whether it is the turn of one of these seats, at that version.
    pub fn check(&self, game: &Game, seats: &[Side]) -> Result<(), Problem> {
        game.turn_of(seats)?;
        if self.version == game.version { Ok(()) } else { Err(refusal("stale")) }
    }
}

impl Hint {
    /// It searches as the legend does, with fewer trials.
    pub fn search(battle: &Battle, names: &Names, version: u32) -> Result<Self, Problem> {
        let course = Course::advised(battle).ok_or_else(|| refusal("no-hint"))?;
        Ok(Self { version, plan: Plan::of(&course, &course.motives(), names) })
    }
}
