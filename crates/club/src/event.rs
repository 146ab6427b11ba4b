//! All that is kept of an event. It is stored as JSON, so a change to it needs a migration.

use brick_game::{ArmyLimits, Content, Key, Name};
use brick_rules::Side;
use brick_text::Text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Players are named everywhere by their places in `entrants`, which nobody ever leaves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    pub name: Name,
    /// What its scenario is called.
    pub mission: Text,
    /// Those that an army must keep to on either side.
    pub limits: ArmyLimits,
    pub system: System,
    /// Each side's time in a battle, if there are clocks.
    pub minutes: Option<u32>,
    /// Whether its games are at real tables, unless the organiser moves one.
    pub real_tables: bool,
    pub paused: bool,
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
}

/// How players are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "PairingSystem")]
pub enum System {
    /// Those with like points meet. It is over after so many rounds, unless another is paired.
    Swiss { rounds: u8 },
    /// Everyone meets everyone.
    RoundRobin,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Name,
    /// Of the secret that is his seat, here and in each of his battles.
    pub key: Key,
    /// False for one whom the organiser wrote in, until he is given a seat.
    pub has_phone: bool,
    pub army: Content,
    pub army_name: Text,
    pub dropped: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(rename = "EventRound")]
pub struct Round {
    pub tables: Vec<Table>,
    /// Those who were there and had no opponent.
    pub byes: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "EventTable")]
pub struct Table {
    /// Red and blue.
    pub players: [usize; 2],
    /// The id of its battle on screen.
    pub battle: String,
    /// Whether it is played with real bricks, and that battle left alone.
    pub real: bool,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GameResult {
    /// None for a draw.
    pub winner: Option<Side>,
    /// Red's and blue's.
    pub score: [u32; 2],
}

impl Event {
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.rounds.iter().flat_map(|it| &it.tables)
    }

    /// Those of the latest round.
    pub fn current(&self) -> &[Table] {
        self.rounds.last().map_or(&[], |it| &it.tables)
    }

    pub fn holder(&self, key: Key) -> Option<usize> {
        self.entrants.iter().position(|it| it.key == key)
    }

    /// Those who have not dropped out.
    pub fn present(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&it| !self.entrants[it].dropped).collect()
    }

    /// Whether a table's clocks should stand still.
    pub const fn is_halted(&self, table: &Table) -> bool {
        self.paused || table.real || table.result.is_some()
    }

    /// Gives the latest round's tables that have no result the ones that their battles came to.
    pub fn take_results(&mut self, of: impl Fn(&str) -> Option<GameResult>) {
        let tables = self.rounds.last_mut().into_iter().flat_map(|it| &mut it.tables);
        tables
            .filter(|it| !it.real)
            .for_each(|it| it.result = it.result.or_else(|| of(&it.battle)));
    }

    pub(crate) fn has_played(&self, player: usize) -> bool {
        self.tables().any(|it| it.players.contains(&player))
            || self.rounds.iter().any(|it| it.byes.contains(&player))
    }
}
