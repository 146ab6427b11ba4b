//! Taking a seat, leaving it, and keeping it for a rematch.

use std::sync::Arc;

use brick_rules::Side;
use brick_text::Problem;
use serde::Deserialize;
use ts_rs::TS;

use super::{Room, Viewer};
use crate::game::{Player, Seating};
use crate::muster::Content;
use crate::problem::{Refused, refusal};
use crate::secret::{Secret, new_id};
use crate::store::Write;

/// A guest's request for his seat.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Join {
    invite: Secret,
    /// He makes it up himself, so that he can ask again if the answer is lost.
    pub seat: Secret,
    /// His army, or none for the one suggested.
    army: Option<Content>,
}

impl Room {
    pub(crate) async fn join(&self, join: Join) -> Result<(), Refused> {
        let refuse = |code| Err(refusal(code).into());
        let mut state = self.live().await?;
        let (game, key) = (&state.game, join.seat.key());
        let seating = &game.seating;
        if seating.invitation != Some(join.invite.key()) {
            return refuse("bad-invitation");
        }
        if !seating.waiting {
            return if seating.guest == Some(key) { Ok(()) } else { refuse("seat-taken") };
        }
        // Others may have seen the invitation, so it will not do for a seat.
        if !join.seat.is_strong() || [seating.host, seating.invitation].contains(&Some(key)) {
            return refuse("weak-seat");
        }
        let seated = Seating { guest: Some(key), waiting: false, muster: None, ..seating.clone() };
        let mut anew = None;
        if let (Some(mut muster), Some(army)) = (seating.muster.clone(), join.army) {
            for side in seating.sides_of(Player::Guest) {
                muster.armies[side.index()].clone_from(&army);
            }
            let pool = self.venue.pools.for_mustering(muster.has_files());
            anew = Some(pool.run(move || muster.start()).await??);
        }
        let joined = game.joined(seated, anew)?;
        self.save(vec![Write::whole(&self.id, &joined)]).await?;
        state.game = joined;
        self.tell_afresh();
        Ok(())
    }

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
        seating.offer = None;
        if seating.host.or(seating.guest).is_none() {
            self.save(vec![Write::erasure(&self.id)]).await?;
            state.erased = true;
        } else if state.game.battle.turn().is_some() {
            let resigned = state.game.after_resigning(&sides)?;
            self.commit(&mut state, resigned, Some(seating)).await?;
        } else {
            self.save(vec![Write::seats(&self.id, &state.game, &seating)]).await?;
            state.game.seating = seating;
        }
        self.tell_afresh();
        Ok(state.erased)
    }

    /// Offers a rematch, or begins it if the other side has offered or needs no asking.
    pub(super) async fn rematch(&self, viewer: &Viewer) -> Result<u32, Problem> {
        let mut state = self.live().await?;
        let game = &state.game;
        let (mut seating, mut writes) = (game.seating.clone(), Vec::new());
        if viewer.key.and_then(|key| seating.holder(key)).is_none() {
            return Err(refusal("only-watching"));
        }
        if seating.waiting || !self.stored || game.battle.turn().is_some() {
            return Err(refusal("not-over"));
        }
        if Side::BOTH.into_iter().any(|side| seating.has_left(side)) {
            return Err(refusal("opponent-left"));
        }
        // If the rematch was deleted, there may be another.
        if let Some(id) = seating.rematch.take()
            && self.venue.read(move |reader| reader.has(&id)).await?
        {
            return Ok(game.version);
        }
        let own = seating.sides(viewer.key).first().copied();
        if seating.is_online() && seating.offer != own.map(Side::enemy) {
            seating.offer = own;
        } else {
            self.venue.check_space().await?;
            let id = new_id()?;
            writes.push(Write::whole(&id, &game.rematch()?));
            (seating.offer, seating.rematch) = (None, Some(id));
        }
        writes.push(Write::seats(&self.id, game, &seating));
        self.save(writes).await?;
        state.game.seating = seating;
        self.tell_company(&state);
        Ok(state.game.version)
    }
}
