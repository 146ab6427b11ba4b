//! Who may have a hint, and keeping the latest.

use brick_text::Problem;

use super::Room;
use crate::advice::{Hint, HintWanted};
use crate::problem::refusal;
use crate::secret::Secret;

impl Room {
    /// `allow` is asked only if there is a search to be made.
    pub(crate) async fn hint(
        &self,
        seat: &Secret,
        HintWanted { version }: HintWanted,
        allow: impl FnOnce() -> Result<(), Problem>,
    ) -> Result<Hint, Problem> {
        let (battle, names) = {
            let game = self.game().await;
            let seats = game.seating.sides(Some(game.seating.key_of(seat)));
            if seats.is_empty() {
                return Err(refusal("only-watching"));
            }
            self.venue.check_fair(&game).await?;
            game.turn_of(&seats)?;
            if version != game.version {
                return Err(refusal("stale"));
            }
            (game.battle.clone(), game.record.names.clone())
        };
        let mut kept = self.hint.lock().await;
        if let Some(hint) = kept.as_ref().filter(|it| it.version == version) {
            return Ok(hint.clone());
        }
        allow()?;
        let found = self.venue.pools.searching.run(move || Hint::search(&battle, &names, version));
        Ok(kept.insert(found.await?.ok_or_else(|| refusal("no-hint"))?).clone())
    }
}
