//! The owner finds a battle, and issues a seat of it again.

use brick_game::problem::refusal;
use brick_game::{Created, Entry, Name, Player, Secret};
use brick_rules::Side;
use brick_text::{Problem, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Battles;
use crate::store::Besides;

const PAGE: u32 = 20;

/// A request for all the battles of a server.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct AllBattlesWanted {
    /// How many of the latest to pass over.
    skip: u32,
}

/// Battles, latest change first, with none of their secrets.
#[derive(Serialize, TS)]
pub(crate) struct AllBattles {
    battles: Vec<Registered>,
    more: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct Registered {
    id: String,
    title: Text,
    sides: [Text; 2],
    players: [Player; 2],
    people: [Option<Name>; 2],
    /// Whether a person holds red's seat, and blue's.
    held: [bool; 2],
    /// Unix seconds.
    updated: u32,
}

/// A request for a new secret to a side's seat.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct LostSeat {
    side: Side,
}

impl AllBattlesWanted {
    pub(crate) async fn list(self, battles: &Battles) -> Result<AllBattles, Problem> {
        let page = (self.skip, PAGE);
        let (entries, more) =
            battles.resources.read(move |it| it.list([].into_iter(), Besides::All, page)).await?;
        let shown = |Entry { id, names, seating, updated, .. }| Registered {
            id,
            sides: Side::BOTH.map(|side| names.side(side)),
            title: names.title,
            players: seating.players,
            people: seating.people.clone(),
            held: Side::BOTH.map(|side| seating.key_for(side).is_some()),
            updated,
        };
        Ok(AllBattles { battles: entries.into_iter().map(shown).collect(), more })
    }
}

impl LostSeat {
    /// The old secret stops working, here and in the rematches that followed.
    pub(crate) async fn issue(self, battles: &Battles, id: String) -> Result<Created, Problem> {
        let (room, seat) = (battles.room(&id).await?, Secret::new()?);
        let seating = room.game().await.seating.clone();
        battles.resources.check_no_event(seating.event.clone()).await?;
        let lost = seating.key_for(self.side).ok_or_else(|| refusal("no-seat-to-issue"))?;
        let mut next = room.replace_seat(lost, &seat).await?;
        while let Some(rematch) = next {
            // It may be deleted by now, and the new seat must be told all the same.
            let Ok(room) = battles.room(&rematch).await else { break };
            next = room.replace_seat(lost, &seat).await.unwrap_or(None);
        }
        Ok(Created { id, seat, invite: None })
    }
}
