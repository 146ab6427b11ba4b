//! Getting the battles out of a damaged database, which is only read, and never by SQLite.

mod mend;
mod pages;
mod rows;

use std::collections::HashMap;
use std::path::Path;

use brick_text::{Problem, Text};
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, params_from_iter};

use self::pages::Pages;
use self::rows::{BELONGING, EVENT, Row, each_row};
use super::database::{APPLICATION_ID, migrate};
use super::faults::{at_path, because, system_fault};
use super::folder::create_private;
use super::log::word;
use super::{Folder, Reader};

/// What [`Folder::salvage`] got out. The lists are of ids.
#[derive(Debug, Default, PartialEq)]
pub struct Salvaged {
    /// How many battles the new database has.
    pub battles: usize,
    /// How many of the owner's files, events, passed lessons and settings it has.
    pub belongings: usize,
    /// The battles that lost their last steps.
    pub shortened: Vec<String>,
    /// Those that lost their seats, and are now local.
    pub unseated: Vec<String>,
    /// Those of which there is only a trace.
    pub lost: Vec<String>,
}

impl Folder {
    /// Makes a new database of every battle that can still be read, with its id, seats and dice,
    /// and of the owner's belongings and events.
    pub fn salvage(&self, to: &Path) -> Result<Salvaged, Problem> {
        self.check_has_database()?;
        if self.is_claimed() {
            return Err(at_path("data-in-use", self.path(), Text::default()));
        }
        let pages = Pages::of(self).map_err(|it| self.unusable(&it))?;
        if let Some(header) = pages.header().filter(|it| word(it, 68) as i32 == APPLICATION_ID) {
            self.check_version(word(&header, 60) as i32)?;
        }
        create_private(to).map_err(|it| system_fault("backup-failed", to, &it))?;
        let salvaged = fill(to, &pages).map_err(|it| because("backup-failed", &it))?;
        if salvaged.battles + salvaged.belongings == 0 {
            return Err(at_path("nothing-to-salvage", &self.database(), Text::default()));
        }
        Ok(salvaged)
    }
}

fn fill(to: &Path, pages: &Pages) -> rusqlite::Result<Salvaged> {
    let mut database = Connection::open(to)?;
    migrate(&mut database)?;
    // Rows come in any order, and some without their battle.
    database.execute_batch("PRAGMA foreign_keys = OFF; BEGIN")?;
    let mut lengths = HashMap::new();
    each_row(pages, |row| match row {
        Row::OfTable(values) => insert(&database, &values),
        Row::OfIndex(entry) => {
            // The index of steps knows how long a battle was, even if its last steps are gone.
            if let [Value::Text(id), Value::Integer(number), _rowid] = &entry[..] {
                let length: &mut i64 = lengths.entry(id.clone()).or_default();
                *length = number.saturating_add(1).max(*length);
            }
            Ok(())
        }
    })?;
    let reader = Reader(database);
    let kept = reader
        .ids("SELECT id FROM belongings WHERE value NOTNULL UNION ALL SELECT id FROM events")?;
    let salvaged = Salvaged { belongings: kept.len(), ..mend::all(&reader, &lengths)? };
    reader.0.execute_batch("COMMIT")?;
    Ok(salvaged)
}

/// A row's table is told by its width. Of two with one key the first stays, or the later revision
/// of a belonging or an event. A misfit is dropped.
fn insert(database: &Connection, values: &[Value]) -> rusqlite::Result<()> {
    let insert = match values.len() {
        // A row that was written before there were clocks has no place for them.
        9 => "INSERT INTO battles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
        10 => "INSERT INTO battles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        EVENT => {
            "INSERT INTO events VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET revision = ?2, event = ?5 WHERE revision < ?2"
        }
        5 => "INSERT INTO openings VALUES (?, ?, ?, ?, ?)",
        BELONGING => {
            "INSERT INTO belongings VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET value = ?3, revision = ?4 WHERE revision < ?4"
        }
        3 => "INSERT INTO steps VALUES (?, ?, ?)",
        _ => return Ok(()),
    };
    match database.prepare_cached(insert)?.execute(params_from_iter(values)) {
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::ConstraintViolation) => {
            Err(error)
        }
        _ => Ok(()),
    }
}
