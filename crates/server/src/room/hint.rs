//! Who may have a hint, and keeping the latest.

use brick_game::problem::refusal;
use brick_game::{Hint, HintWanted, Secret};
use brick_text::Problem;

use super::Room;

impl Room {
    /// `allow` is asked only if there is a search to be made.
    pub(crate) async fn hint(
        &self,
        seat: &Secret,
        wanted: HintWanted,
        allow: impl FnOnce() -> Result<(), Problem>,
    ) -> Result<Hint, Problem> {
        let version = wanted.version;
        let (battle, names) = {
            let game = self.game().await;
            let seats = game.seating.sides(Some(game.seating.key_of(seat)));
            if seats.is_empty() {
                return Err(refusal("only-watching"));
            }
            self.resources.check_fair(&game).await?;
            wanted.check(&game, &seats)?;
            (game.battle.clone(), game.record.names.clone())
        };
        let mut kept = self.hint.lock().await;
        if let Some(hint) = kept.as_ref().filter(|it| it.version == version) {
            return Ok(hint.clone());
        }
        allow()?;
        let found =
            self.resources.pools.searching.run(move || Hint::search(&battle, &names, version));
        Ok(kept.insert(found.await??).clone())
    }
}
