//! Looking for damage, without writing.

use brick_text::{Problem, phrase};
use rusqlite::Connection;
use rusqlite::types::ValueRef;

use super::Folder;
use super::faults::damage;
use super::folder::size_of;
use super::log::Log;

/// The size of every SQLite database is a multiple of this.
const SECTOR: u64 = 512;

impl Folder {
    /// What must be seen before SQLite opens anything: it takes an empty file for a new database and
    /// deletes its log, and it drops the end of a damaged log. No server may be writing.
    pub(super) fn check_files(&self) -> Result<(), Problem> {
        let (size, was_there) = (size_of(&self.database()), self.database().exists());
        let cause = if size == 0 && (size_of(&self.log()) > 0 || was_there && self.has_seal()) {
            "damage-gone"
        } else if !size.is_multiple_of(SECTOR) {
            "damage-cut"
        } else if Log::read(&self.log()).map_err(|it| self.unusable(&it))?.is_damaged() {
            "damage-log"
        } else {
            return Ok(());
        };
        Err(self.damaged(phrase(cause)))
    }

    /// Refuses a database that says it has more pages than its files could hold.
    pub(super) fn check_size(&self, database: &Connection) -> Result<(), Problem> {
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let size: i64 =
            database.query_row(size, [], |row| row.get(0)).map_err(|it| self.fault(&it))?;
        if size.unsigned_abs() > size_of(&self.database()) + size_of(&self.log()) {
            return Err(self.damaged(phrase("damage-cut")));
        }
        Ok(())
    }
}

/// Reads every page that is in use.
pub(super) fn check_pages(database: &Connection) -> rusqlite::Result<()> {
    let verdict: String = database.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(damage());
    }
    // That checks no text, and the last page of a long one has nothing else.
    let mut tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?;
    for table in tables.query_map([], |row| row.get::<_, String>(0))? {
        let name = table?.replace('"', "\"\"");
        let mut all = database.prepare(&format!("SELECT * FROM \"{name}\""))?;
        let (columns, mut rows) = (all.column_count(), all.query([])?);
        while let Some(row) = rows.next()? {
            (0..columns).try_for_each(|column| check_text(row.get_ref(column)?))?;
        }
    }
    Ok(())
}

/// No program stores a NUL or broken UTF-8 as text here, so it was the disk.
pub(super) fn check_text(value: ValueRef) -> rusqlite::Result<()> {
    match value {
        ValueRef::Text(text) if text.contains(&0) || str::from_utf8(text).is_err() => Err(damage()),
        _ => Ok(()),
    }
}
