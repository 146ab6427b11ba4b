//! Battles and the owner's belongings on disk, in SQLite.

mod backup;
mod belongings;
mod check;
mod complaints;
mod database;
mod door;
mod events;
mod faults;
mod folder;
mod health;
mod log;
mod owner;
mod reader;
mod salvage;
mod seal;
#[cfg(test)]
mod tests;
mod write;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex};

use brick_text::{Lang, Problem};

pub(crate) use belongings::Belonging;
pub(crate) use events::ListedEvent;
pub use folder::Folder;
pub(crate) use owner::owner_secret;
pub use owner::running_owner_secret;
pub(crate) use reader::{Besides, Reader};
pub use salvage::Salvaged;
pub(crate) use write::Write;

use crate::limits::Limits;
use crate::lock::lock;
use complaints::Complaints;
use health::Health;
use seal::Seal;
use writer::Writer;

/// The fields close in this order: the writer last, to fold the log into the database.
pub(crate) struct Store {
    reader: Mutex<Reader>,
    writer: Writer,
    health: Arc<Health>,
    _claim: File,
}

impl Store {
    /// Opens a data folder for this process alone, and creates it if it is new. Later trouble is
    /// also told on standard error, in `lang`.
    pub(crate) fn open(data: Option<&Path>, limits: &Limits, lang: Lang) -> Result<Self, Problem> {
        let folder = Folder::at(data)?;
        let claim = folder.claim()?;
        let unchecked = folder.inspect(limits.checked_first_bytes)?;
        folder.set_seal(Seal::Broken);
        let (writing, reading) =
            (folder.open_to_write(limits.database_bytes)?, folder.open_to_read()?);
        let health = Arc::new(Health::new(folder, lang));
        let writer = Writer::start(writing, unchecked, health.clone())?;
        Ok(Self { reader: Mutex::new(Reader(reading)), writer, health, _claim: claim })
    }

    /// It blocks, so it belongs in a pool.
    pub(crate) fn read<T>(
        &self,
        read: impl FnOnce(&Reader) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        read(&lock(&self.reader)).inspect_err(|it| self.health.note(it))
    }

    /// Returns once all of the writes are on disk, or none of them is made.
    pub(crate) async fn write(&self, writes: Vec<Write>) -> Result<(), Problem> {
        self.writer.write(move |database| writes.iter().try_for_each(|it| it.apply(database))).await
    }
}
