//! Making a change to a battle durably, or not at all.

use std::sync::Arc;

use brick_game::{Revision, Seating};
use brick_text::Problem;

use super::{Room, State};
use crate::store::Write;

impl Room {
    /// Saves a revision, with the new seating if there is one, and then adopts and tells it. Returns
    /// the new version. It must not be dropped halfway, or the disk would be ahead of the game.
    pub(super) async fn commit(
        self: &Arc<Self>,
        state: &mut State,
        revision: Revision,
        seating: Option<Seating>,
    ) -> Result<u32, Problem> {
        let Revision { version, kept, .. } = revision;
        revision.check_length(self.resources.limits.steps)?;
        let clocks = self.clocks_now(state);
        self.save(vec![Write::revision(&self.id, &revision, seating.as_ref(), clocks)]).await?;
        let before = state.game.adopt(revision);
        if let Some(seating) = seating {
            state.game.seating = seating;
        }
        self.adopt_clocks(state, clocks);
        self.tell(|| state.game.update(before, kept));
        self.wake_computer(state);
        Ok(version)
    }
}
