//! An event as anyone who has its address may see it.

use brick_game::{ArmyLimits, Key, Name};
use brick_text::{Problem, Text};
use serde::Serialize;
use ts_rs::TS;

use crate::event::{Event, Round, System};
use crate::standings::Standing;

#[derive(Serialize, TS)]
pub struct EventView {
    name: Name,
    mission: Text,
    limits: ArmyLimits,
    system: System,
    minutes: Option<u32>,
    paused: bool,
    over: bool,
    /// Why the next round cannot be paired yet.
    hindrance: Option<Problem>,
    players: Vec<EventPlayer>,
    rounds: Vec<Round>,
    standings: Vec<Standing>,
    /// The player whose seat was shown.
    you: Option<usize>,
}

#[derive(Serialize, TS)]
struct EventPlayer {
    name: Name,
    army: Text,
    has_phone: bool,
    dropped: bool,
}

impl Event {
    pub fn view(&self, key: Key) -> EventView {
        let players = self.entrants.iter().map(|it| EventPlayer {
            name: it.name.clone(),
            army: it.army_name.clone(),
            has_phone: it.has_phone,
            dropped: it.dropped,
        });
        EventView {
            name: self.name.clone(),
            mission: self.mission.clone(),
            limits: self.limits,
            system: self.system,
            minutes: self.minutes,
            paused: self.paused,
            over: self.is_over(),
            hindrance: self.check_pairing().err(),
            players: players.collect(),
            rounds: self.rounds.clone(),
            standings: self.standings(),
            you: self.holder(key),
        }
    }
}
