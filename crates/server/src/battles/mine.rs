//! A player's own battles.

use std::collections::HashMap;

use brick_game::{Entry, Key, Listed, Listing, Secret};
use brick_text::Problem;
use serde::Deserialize;
use ts_rs::TS;

use super::Battles;
use crate::store::Besides;

const PAGE: u32 = 200;

/// A request for the battles of some seats.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct MyBattlesWanted {
    seats: Vec<Secret>,
    /// The ids of battles in which one of the seats may be a spare, which no index finds.
    #[ts(optional)]
    battles: Option<Vec<String>>,
    /// How many of the latest to pass over.
    #[ts(optional)]
    skip: Option<u32>,
}

impl MyBattlesWanted {
    /// With `every_local`, a browser that has forgotten its seats loses nothing.
    pub(crate) async fn list(
        self,
        battles: &Battles,
        every_local: bool,
    ) -> Result<Listing, Problem> {
        battles
            .resources
            .read(move |reader| {
                let mut held: HashMap<_, _> =
                    self.seats.into_iter().map(|it| (it.key(), it)).collect();
                let mut spared = reader.local_hosts(&self.battles.unwrap_or_default())?;
                spared.retain(|host| held.contains_key(&host.spare().key()));
                for host in spared {
                    held.entry(host).or_insert_with(|| host.spare());
                }
                let page = (self.skip.unwrap_or(0), PAGE);
                let besides = if every_local { Besides::Local } else { Besides::None };
                let (entries, more) = reader.list(held.keys().copied(), besides, page)?;
                let shown = entries.into_iter().filter_map(|it| listed(it, &held));
                Ok(Listing { battles: shown.collect(), more })
            })
            .await
    }
}

fn listed(entry: Entry, held: &HashMap<Key, Secret>) -> Option<Listed> {
    let seating = &entry.seating;
    let mut keys = [seating.host, seating.guest].into_iter().flatten();
    let own = keys.find_map(|key| Some((key, held.get(&key)?.clone())));
    let spare = || seating.host.filter(|_| !seating.is_online()).map(|key| (key, key.spare()));
    let (key, seat) = own.or_else(spare)?;
    Some(entry.listed(key, seat))
}
