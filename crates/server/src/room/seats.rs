//! Taking a seat, leaving it, and keeping it for a rematch.

use brick_rules::Side;
use brick_text::Problem;
use serde::Deserialize;
use ts_rs::TS;

use super::{Change, Room, Viewer};
use crate::game::{Game, Player};
use crate::muster::Content;
use crate::new_battle;
use crate::problem::refusal;
use crate::seating::Seating;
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
    pub(crate) async fn join(&self, join: Join) -> Result<(), Vec<Problem>> {
        let refuse = |code| Err(vec![refusal(code)]);
        let mut state = self.live().await.map_err(|it| vec![it])?;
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
        let mut record = game.record.clone();
        if let (Some(mut muster), Some(army)) = (seating.muster.clone(), join.army) {
            for side in seating.sides_of(Player::Guest) {
                muster.armies[side.index()].clone_from(&army);
            }
            let pools = &self.hall.pools;
            let pool = if muster.has_files() { &pools.importing } else { &pools.reading };
            let mustered = pool.run(move || muster.record()).await.map_err(|it| vec![it])??;
            // The commitment that the host was shown stands.
            record = brick_files::Record { dice: record.dice, ..mustered };
        }
        let joined = game.remade(record, seated).map_err(|it| vec![it])?;
        self.save(vec![Write::whole(&self.id, &joined)]).await.map_err(|it| vec![it])?;
        state.game = joined;
        self.tell_afresh();
        Ok(())
    }

    /// Takes the battle from a seat's holder. It is erased unless his opponent still has it.
    pub(crate) async fn delete(&self, seat: &Secret) -> Result<(), Problem> {
        let mut state = self.live().await?;
        let mut seating = state.game.seating.clone();
        let key = seating.key_of(seat, self.hall.private);
        let sides = seating.sides(Some(key));
        match seating.holder(key).ok_or_else(|| refusal("only-watching"))? {
            Player::Guest => seating.guest = None,
            _ => seating.host = None,
        }
        if seating.host.or(seating.guest).is_none() {
            self.save(vec![Write::erasure(&self.id)]).await?;
            state.erased = true;
            self.hall.forget(&self.id);
        } else {
            if state.game.battle.turn().is_some() {
                self.commit(&mut state, &sides, Change::Resign).await?;
            }
            seating.offer = None;
            self.save(vec![Write::seats(&self.id, &state.game, &seating)]).await?;
            state.game.seating = seating;
        }
        self.tell_afresh();
        Ok(())
    }

    /// Offers a rematch, or begins it if the other side has offered or needs no asking.
    pub(crate) async fn rematch(&self, viewer: &Viewer) -> Result<u32, Problem> {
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
        if let Some(id) = seating.rematch.take() {
            match self.hall.room(&id).await {
                // It was deleted, so there may be another.
                Err(problem) if problem.code == "no-such-battle" => {}
                found => return found.map(|_| game.version),
            }
        }
        let own = seating.sides(viewer.key).first().copied();
        if seating.is_online() && seating.offer != own.map(Side::enemy) {
            seating.offer = own;
        } else {
            self.hall.check_space().await?;
            let id = new_id()?;
            writes.push(Write::whole(&id, &new_battle::rematch(game)?));
            (seating.offer, seating.rematch) = (None, Some(id));
        }
        writes.push(Write::seats(&self.id, game, &seating));
        self.save(writes).await?;
        state.game.seating = seating;
        self.tell_company(&state);
        Ok(state.game.version)
    }
}

impl Game {
    /// The same game and dice with other seats, and perhaps another army.
    fn remade(&self, record: brick_files::Record, seating: Seating) -> Result<Self, Problem> {
        let made = match self.seed.filter(|_| record.steps.is_empty()) {
            Some(seed) => Self::new(record, seating.players, Box::new(seed.dice_after(0)))?,
            None => Self::resume(record, seating.clone())?,
        };
        Ok(Self { seating, seed: self.seed, version: self.version + 1, ..made })
    }
}
