//! The computer's advice: a hint during a battle, and a review of it afterwards.

mod deeds;
mod hint;
mod plan;
mod reasons;
mod review;
#[cfg(test)]
mod tests;

use std::sync::Mutex;

use brick_text::Problem;

pub(crate) use hint::{Hint, HintWanted, hint};
pub(crate) use review::{ReviewView, ReviewWanted, review};

use crate::game::Game;
use crate::problem::refusal;

/// What has been worked out for a battle. It lasts as long as the room is in memory.
#[derive(Default)]
pub(crate) struct Advice {
    /// Locked during the search, so that asking twice searches once.
    hint: tokio::sync::Mutex<Option<Hint>>,
    /// Red's and blue's.
    reviews: Mutex<[Option<review::Kept>; 2]>,
}

/// Neither of two people at different screens can see whether the other is being helped.
fn check_fair(game: &Game) -> Result<(), Problem> {
    let is_contest = game.seating.is_online() && game.battle.turn().is_some();
    if is_contest { Err(refusal("no-advice-online")) } else { Ok(()) }
}
