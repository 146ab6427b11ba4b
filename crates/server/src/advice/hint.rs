//! What the legend would do in a player's place.

use brick_bots::advice::Course;
use brick_text::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::check_fair;
use super::plan::Plan;
use crate::hall::Hall;
use crate::problem::refusal;
use crate::room::Room;
use crate::secret::Secret;

/// A request for a hint.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct HintWanted {
    /// The version of the battle that is on the player's screen.
    version: u32,
}

/// Orders for the side whose turn it is at one version of a battle.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Hint {
    version: u32,
    plan: Plan,
}

/// `allow` is asked only if there is a search to be made.
pub(crate) async fn hint(
    hall: &Hall,
    room: &Room,
    seat: &Secret,
    HintWanted { version }: HintWanted,
    allow: impl FnOnce() -> Result<(), Problem>,
) -> Result<Hint, Problem> {
    let (battle, names) = {
        let game = room.game().await;
        let seats = game.seating.sides(Some(game.seating.key_of(seat, hall.private)));
        if seats.is_empty() {
            return Err(refusal("only-watching"));
        }
        check_fair(&game)?;
        game.turn_of(&seats)?;
        if version != game.version {
            return Err(refusal("stale"));
        }
        (game.battle.clone(), game.record.names.clone())
    };
    let mut kept = room.advice.hint.lock().await;
    if let Some(hint) = kept.as_ref().filter(|it| it.version == version) {
        return Ok(hint.clone());
    }
    allow()?;
    let search = move || {
        let course = Course::advised(&battle)?;
        Some(Plan::of(&course, &course.motives(), &names))
    };
    let plan = hall.pools.searching.run(search).await?.ok_or_else(|| refusal("no-hint"))?;
    Ok(kept.insert(Hint { version, plan }).clone())
}
