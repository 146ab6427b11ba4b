//! Neither of two people at different screens can see whether the other is being helped, so the
//! computer does not think about their battle, or about a copy of it, until it is over.

use std::sync::Arc;

use brick_files::{Pledge, Record};
use brick_game::Game;
use brick_game::problem::refusal;
use brick_text::Problem;

use crate::resources::Resources;

impl Resources {
    /// Whether a game may have hints and reviews.
    pub(crate) async fn check_fair(self: &Arc<Self>, game: &Game) -> Result<(), Problem> {
        if game.seating.is_online() && game.battle.turn().is_some() {
            return Err(refusal("no-advice-online"));
        }
        self.check_no_copy(game).await
    }

    /// Whether the computer may give orders in a game. A copy is known by its original's pledge.
    pub(crate) async fn check_no_copy(self: &Arc<Self>, game: &Game) -> Result<(), Problem> {
        let pledges = &game.record.dice;
        let inherited = pledges.len().saturating_sub(game.seed.is_some().into());
        let is_copy = !self.contested(&pledges[..inherited]).await?.is_empty();
        if is_copy { Err(refusal("no-advice-online")) } else { Ok(()) }
    }

    /// Cuts a record short. It keeps the pledges of live online battles, even with none of their dice.
    pub(crate) async fn branch(
        self: &Arc<Self>,
        mut record: Record,
        steps: usize,
    ) -> Result<Record, Problem> {
        let contested = self.contested(&record.dice).await?;
        record.cut(steps);
        let after = record.rolls().count();
        let cut_off = contested.into_iter().filter(|pledge| pledge.after >= after);
        record.dice.extend(cut_off.map(|pledge| Pledge { after, ..pledge }));
        Ok(record)
    }

    async fn contested(self: &Arc<Self>, pledges: &[Pledge]) -> Result<Vec<Pledge>, Problem> {
        let pledges = pledges.to_vec();
        if pledges.is_empty() {
            return Ok(pledges);
        }
        self.read(move |reader| {
            let live = |it: Pledge| Ok(reader.is_contested(&it.commitment)?.then_some(it));
            pledges.into_iter().map(live).filter_map(Result::transpose).collect()
        })
        .await
    }
}
