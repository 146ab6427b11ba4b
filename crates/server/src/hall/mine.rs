//! A player's own battles.

use std::collections::HashMap;

use brick_rules::Side;
use brick_text::{Problem, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Hall;
use crate::game::Player;
use crate::secret::{Key, Secret};
use crate::store::{Besides, Entry, Progress};

const PAGE: u32 = 200;

/// A request for the battles of some seats.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mine {
    seats: Vec<Secret>,
    /// The ids of battles in which one of the seats may be a spare, which no index finds.
    #[ts(optional)]
    battles: Option<Vec<String>>,
    /// How many of the latest to pass over.
    #[ts(optional)]
    skip: Option<u32>,
}

/// Battles, latest change first.
#[derive(Serialize, TS)]
pub(crate) struct Listing {
    battles: Vec<Listed>,
    more: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct Listed {
    id: String,
    title: Text,
    sides: [Text; 2],
    players: [Player; 2],
    /// The secret to open it with.
    seat: Secret,
    /// The sides that the secret plays.
    seats: Vec<Side>,
    /// Whether its guest has yet to come.
    waiting: bool,
    /// Whether red, and blue, has deleted it.
    left: [bool; 2],
    /// Whether the other player waits for an answer: to his own figures, or to a rematch.
    asked: bool,
    progress: Progress,
    /// Unix seconds.
    updated: u32,
}

impl Mine {
    /// With `every_local`, a browser that has forgotten its seats loses nothing.
    pub(crate) async fn list(self, hall: &Hall, every_local: bool) -> Result<Listing, Problem> {
        hall.venue
            .read(move |reader| {
                let mut held: HashMap<_, _> =
                    self.seats.into_iter().map(|it| (it.key(), it)).collect();
                let mut spared = reader.local_hosts(&self.battles.unwrap_or_default())?;
                spared.retain(|host| held.contains_key(&host.spare().key()));
                for host in spared {
                    held.entry(host).or_insert_with(|| host.spare());
                }
                let page = (self.skip.unwrap_or(0), PAGE + 1);
                let besides = if every_local { Besides::Local } else { Besides::None };
                let entries = reader.list(held.keys().copied(), besides, page)?;
                let more = entries.len() > PAGE as usize;
                let shown = entries.into_iter().take(PAGE as usize);
                Ok(Listing {
                    battles: shown.filter_map(|it| Listed::of(it, &held)).collect(),
                    more,
                })
            })
            .await
    }
}

impl Listed {
    fn of(entry: Entry, held: &HashMap<Key, Secret>) -> Option<Self> {
        let Entry { id, names, seating, progress, updated } = entry;
        let mut keys = [seating.host, seating.guest].into_iter().flatten();
        let own = keys.find_map(|key| Some((key, held.get(&key)?.clone())));
        let spare = || seating.host.filter(|_| !seating.is_online()).map(|key| (key, key.spare()));
        let (key, seat) = own.or_else(spare)?;
        let seats = seating.sides(Some(key));
        let proposed = seating.proposal.as_ref().is_some_and(|it| !it.declined);
        Some(Self {
            asked: proposed || seating.offer.is_some_and(|side| !seats.contains(&side)),
            left: Side::BOTH.map(|side| seating.has_left(side)),
            id,
            sides: Side::BOTH.map(|side| names.side(side)),
            title: names.title,
            players: seating.players,
            seat,
            seats,
            waiting: seating.waiting,
            progress,
            updated,
        })
    }
}
