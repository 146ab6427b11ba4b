//! A guest takes his seat, at once or when the host has accepted his own figures.

use brick_files::Start;
use brick_game::problem::{Refused, refusal};
use brick_game::{Content, Key, Name, Player, Proposal, Seating, Secret, Strangers, new_id};
use serde::Deserialize;
use ts_rs::TS;

use super::{Room, State};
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
    /// What he calls himself.
    #[ts(optional = nullable)]
    name: Option<String>,
}

/// The host's answer to an army with figures of its own.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Consent {
    proposal: String,
    accept: bool,
}

impl Room {
    pub(crate) async fn join(&self, join: Join) -> Result<(), Refused> {
        let refuse = |code| Err(refusal(code).into());
        let mut state = self.live().await?;
        let (seating, guest) = (state.game.seating.clone(), join.seat.key());
        if seating.invitation != Some(join.invite.key()) {
            return refuse("bad-invitation");
        }
        if !seating.waiting {
            return if seating.guest == Some(guest) { Ok(()) } else { refuse("seat-taken") };
        }
        // Others may have seen the invitation, so it will not do for a seat.
        if !join.seat.is_strong() || [seating.host, seating.invitation].contains(&Some(guest)) {
            return refuse("weak-seat");
        }
        let name = Name::if_typed(join.name.as_deref())?;
        let Some(army) = join.army.filter(|_| seating.muster.is_some()) else {
            return self.seat_guest(&mut state, (guest, name), None).await;
        };
        let (start, strangers) = self.muster_with(&seating, army.clone()).await?;
        if strangers.profiles.is_empty() {
            return self.seat_guest(&mut state, (guest, name), Some(start)).await;
        }
        if !seating.own_figures {
            return Err(strangers.problems().into());
        }
        if let Some(same) =
            seating.proposal.as_ref().filter(|it| it.guest == guest && it.army == army)
        {
            return refuse(if same.declined { "figures-declined" } else { "awaiting-host" });
        }
        let proposal = Some(Proposal { id: new_id()?, guest, name, army, declined: false });
        self.reseat(&mut state, Seating { proposal, ..seating }).await?;
        self.tell_afresh();
        refuse("awaiting-host")
    }

    pub(crate) async fn consent(&self, seat: &Secret, answer: Consent) -> Result<(), Refused> {
        let mut state = self.live().await?;
        let mut seating = state.game.seating.clone();
        if seating.host != Some(seat.key()) {
            return Err(refusal("only-watching").into());
        }
        let seen = seating.proposal.take().filter(|it| it.id == answer.proposal && !it.declined);
        let seen = seen.ok_or_else(|| refusal("proposal-changed"))?;
        if answer.accept {
            let (start, _) = self.muster_with(&seating, seen.army).await?;
            return self.seat_guest(&mut state, (seen.guest, seen.name), Some(start)).await;
        }
        seating.proposal = Some(Proposal { declined: true, ..seen });
        self.reseat(&mut state, seating).await?;
        self.tell_afresh();
        Ok(())
    }

    async fn muster_with(
        &self,
        seating: &Seating,
        army: Content,
    ) -> Result<(Start, Strangers), Refused> {
        let place = seating.muster.clone().zip(seating.sides_of(Player::Guest).next());
        let (muster, side) = place.ok_or_else(|| refusal("seat-taken"))?;
        let pool = self.resources.pools.for_mustering(muster.has_files() || army.id().is_none());
        let read = move || -> Result<_, Refused> {
            let strangers = muster.strangers(side, &army)?;
            Ok((muster.with(side, army).start()?, strangers))
        };
        pool.run(read).await?
    }

    async fn seat_guest(
        &self,
        state: &mut State,
        (guest, name): (Key, Option<Name>),
        anew: Option<Start>,
    ) -> Result<(), Refused> {
        let (guest, before) = (Some(guest), state.game.seating.clone());
        let mut seated = Seating { guest, waiting: false, muster: None, proposal: None, ..before };
        seated.introduce(Player::Guest, name);
        let joined = state.game.joined(seated, anew)?;
        self.save(vec![Write::whole(&self.id, &joined)]).await?;
        state.game = joined;
        self.tell_afresh();
        Ok(())
    }
}
