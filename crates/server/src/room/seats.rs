//! Leaving a seat, and getting a lost one back.

use std::sync::Arc;

use brick_game::problem::refusal;
use brick_game::{Key, Player, Seating, Secret};
use brick_text::Problem;

use super::{Room, State};
use crate::store::Write;

impl Room {
    /// Takes the battle from a seat's holder. Returns whether it was erased, as it is unless his
    /// opponent still has it.
    pub(crate) async fn delete(self: &Arc<Self>, seat: &Secret) -> Result<bool, Problem> {
        let mut state = self.live().await?;
        let mut seating = state.game.seating.clone();
        let key = seating.key_of(seat);
        let sides = seating.sides(Some(key));
        match seating.holder(key).ok_or_else(|| refusal("only-watching"))? {
            Player::Guest => seating.guest = None,
            _ => seating.host = None,
        }
        self.resources.check_no_event(seating.event.clone()).await?;
        seating.offer = None;
        if seating.host.or(seating.guest).is_none() {
            self.save(vec![Write::erasure(&self.id)]).await?;
            state.erased = true;
        } else if state.game.battle.turn().is_some() {
            let resigned = state.game.after_resigning(&sides)?;
            self.commit(&mut state, resigned, Some(seating)).await?;
        } else {
            self.reseat(&mut state, seating).await?;
        }
        self.tell_afresh();
        Ok(state.erased)
    }

    /// Puts a new secret in the place of a lost one. Returns the id of the rematch, which has the
    /// same seats.
    pub(crate) async fn replace_seat(
        &self,
        lost: Key,
        seat: &Secret,
    ) -> Result<Option<String>, Problem> {
        let mut state = self.live().await?;
        let mut seating = state.game.seating.clone();
        match seating.holder(lost).ok_or_else(|| refusal("no-seat-to-issue"))? {
            Player::Guest => seating.guest = Some(seat.key()),
            _ => seating.host = Some(seat.key()),
        }
        if seating.waiting {
            seating.invitation = Some(seat.invitation().key());
        }
        self.reseat(&mut state, seating).await?;
        self.tell_afresh();
        Ok(state.game.seating.rematch.clone())
    }

    /// Makes an event's battle agree with the event: who holds red's seat and blue's, and whether
    /// the clocks stand still.
    pub(crate) async fn follow_event(
        self: &Arc<Self>,
        keys: [Key; 2],
        halted: bool,
    ) -> Result<(), Problem> {
        let mut state = self.live().await?;
        let ([host, guest], seating) = (keys.map(Some), &state.game.seating);
        if (host, guest) != (seating.host, seating.guest) {
            let seating = Seating { host, guest, ..seating.clone() };
            self.reseat(&mut state, seating).await?;
            self.tell_afresh();
        }
        self.pause(&mut state, halted).await
    }

    /// Saves a seating, and then adopts it.
    pub(super) async fn reseat(&self, state: &mut State, seating: Seating) -> Result<(), Problem> {
        self.save(vec![Write::seats(&self.id, &state.game, &seating)]).await?;
        state.game.seating = seating;
        Ok(())
    }
}
