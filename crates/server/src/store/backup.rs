//! A copy of the database, made while a server may be writing to it.

use std::path::Path;

use brick_text::{Args, Problem, phrase, say};
use rusqlite::Connection;

use super::check::check_pages;
use super::faults::{because, is_damage, system_fault};
use super::folder::{create_private, size_of};
use super::{Folder, Reader};

impl Folder {
    /// Copies the database as it is at one moment to a new file, and counts its battles. It succeeds
    /// only if the database is sound and every battle of the copy opens.
    pub fn backup(&self, to: &Path) -> Result<usize, Problem> {
        self.check_has_database()?;
        if size_of(&self.database()) == 0 {
            return Err(self.damaged(phrase("damage-gone")));
        }
        if !self.is_claimed() {
            self.check_files()?;
        }
        let database = self.open_to_read()?;
        check_pages(&database).map_err(|it| self.fault(&it))?;
        create_private(to).map_err(|it| system_fault("backup-failed", to, &it))?;
        let failed =
            |it| if is_damage(&it) { self.fault(&it) } else { because("backup-failed", &it) };
        // It reads in one transaction, log included, and accepts a file that exists if it is empty.
        let name = to.as_os_str().as_encoded_bytes();
        database.execute("VACUUM INTO CAST(? AS TEXT)", [name]).map_err(failed)?;
        let copy = Reader(Connection::open(to).map_err(failed)?);
        let ids = copy.ids("SELECT id FROM battles").map_err(failed)?;
        match ids.iter().find(|id| !matches!(copy.game(id), Ok(Some(_)))) {
            Some(id) => Err(self.damaged(say("damage-battle", &Args::new().word("id", id)))),
            None => Ok(ids.len()),
        }
    }
}
