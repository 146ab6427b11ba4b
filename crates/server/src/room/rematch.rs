//! The same battle again: offered, declined, begun, and forgotten once it is deleted.

use brick_game::problem::refusal;
use brick_game::{Seating, new_id};
use brick_rules::Side;
use brick_text::Problem;

use super::{Room, State, Viewer};
use crate::store::Write;

impl Room {
    /// Offers a rematch, or begins it if the other side has offered or needs no asking.
    pub(super) async fn rematch(&self, state: &mut State, viewer: &Viewer) -> Result<u32, Problem> {
        self.forget_deleted_rematch(state).await?;
        let game = &state.game;
        let (mut seating, mut writes) = (game.seating.clone(), Vec::new());
        if viewer.key.and_then(|key| seating.holder(key)).is_none() {
            return Err(refusal("only-watching"));
        }
        game.check_rematch()?;
        if seating.rematch.is_some() {
            return Ok(game.version);
        }
        let own = seating.sides(viewer.key).first().copied();
        if seating.is_online() && seating.offer != own.map(Side::enemy) {
            seating.offer = own;
        } else {
            self.resources.check_space().await?;
            let id = new_id()?;
            writes.push(Write::whole(&id, &game.rematch()?));
            (seating.offer, seating.rematch) = (None, Some(id));
        }
        writes.push(Write::seats(&self.id, game, &seating));
        self.save(writes).await?;
        (state.game.seating, state.declined) = (seating, None);
        self.tell_attendance(state);
        Ok(state.game.version)
    }

    /// Turns the other side's offer down, or takes one's own back.
    pub(super) async fn decline_rematch(
        &self,
        state: &mut State,
        viewer: &Viewer,
    ) -> Result<u32, Problem> {
        let seating = state.game.seating.clone();
        let own = *seating.sides(viewer.key).first().ok_or_else(|| refusal("only-watching"))?;
        if let Some(offer) = seating.offer {
            self.reseat(state, Seating { offer: None, ..seating }).await?;
            state.declined = (offer != own).then_some(own);
            self.tell_attendance(state);
        }
        Ok(state.game.version)
    }

    /// Hears that somebody has deleted a battle, which may be its rematch.
    pub(crate) async fn note_deletion(&self, id: &str) {
        let mut state = self.state.lock().await;
        if state.game.seating.rematch.take_if(|it| it == id).is_some() {
            self.tell_attendance(&state);
        }
    }

    /// The same for a deletion made while this room was not in memory.
    pub(super) async fn forget_deleted_rematch(&self, state: &mut State) -> Result<(), Problem> {
        if let Some(id) = state.game.seating.rematch.clone()
            && !self.resources.read(move |reader| reader.is_kept_by_all(&id)).await?
        {
            state.game.seating.rematch = None;
        }
        Ok(())
    }
}
