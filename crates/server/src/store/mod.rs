//! Battles on disk, in SQLite.

mod backup;
mod database;
mod reader;
mod write;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use brick_rules::{Battle, Outcome, Phase, Side};
use brick_text::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use backup::{Backup, backup};
pub(crate) use database::Folder;
pub(crate) use reader::{Entry, Reader};
pub(crate) use write::Write;
use writer::Writer;

/// The fields close in this order: the writer last, to fold the log into the database.
pub(crate) struct Store {
    reader: Mutex<Reader>,
    writer: Writer,
    _lock: File,
}

impl Store {
    /// Opens a data folder for this process alone, and creates it if it is new.
    pub(crate) fn open(data: Option<&Path>, most_bytes: u64) -> Result<Self, Problem> {
        let folder = Folder::at(data)?;
        let lock = folder.claim()?;
        let writer = Writer::start(folder.open_to_write(most_bytes)?)?;
        Ok(Self { reader: Mutex::new(Reader(folder.open_to_read()?)), writer, _lock: lock })
    }

    /// Reading blocks, so it belongs in a pool.
    pub(crate) fn reader(&self) -> MutexGuard<'_, Reader> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) async fn write(&self, writes: Vec<Write>) -> Result<(), Problem> {
        self.writer.write(writes).await
    }
}

/// How far a battle has got. It is stored, so that a list need replay nothing.
#[derive(Debug, Serialize, Deserialize, TS)]
pub(crate) struct Progress {
    /// 0 during deployment.
    round: u8,
    turn: Option<Side>,
    score: [u32; 2],
    outcome: Option<Outcome>,
}

impl Progress {
    fn of(battle: &Battle) -> Self {
        Self {
            round: battle.round(),
            turn: battle.turn(),
            score: Side::BOTH.map(|side| battle.score(side)),
            outcome: if let Phase::Over(outcome) = battle.phase() { Some(outcome) } else { None },
        }
    }
}
