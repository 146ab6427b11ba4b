//! The owner's own files and progress, which his browsers copy to and from the database.

use brick_game::problem::refusal;
use brick_text::Problem;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::faults::failure;
use super::{Reader, Store};

const MOST_NAME_BYTES: usize = 200;

/// One of the owner's files, a lesson that he has passed, or a setting.
#[derive(Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Belonging {
    kind: String,
    id: String,
    /// Null once it is deleted.
    value: Option<String>,
    /// Counts its changes. A change names the one that it replaces, or 0 if it is new.
    revision: u32,
}

impl Belonging {
    /// A NUL would be taken for damage at the next start.
    fn is_storable(&self) -> bool {
        let mut texts = [&self.kind, &self.id].into_iter().chain(&self.value);
        self.kind.len() + self.id.len() <= MOST_NAME_BYTES && texts.all(|it| !it.contains('\0'))
    }

    fn apply(&self, database: &Connection) -> rusqlite::Result<()> {
        let change = "INSERT INTO belongings VALUES (?1, ?2, ?3, 1) ON CONFLICT
                      DO UPDATE SET value = ?3, revision = revision + 1 WHERE revision = ?4";
        let Self { kind, id, value, revision } = self;
        database.prepare_cached(change)?.execute(params![kind, id, value, revision]).map(drop)
    }
}

impl Store {
    /// Passes over a change to a revision that is gone: its sender has yet to see what replaced that.
    pub(crate) async fn keep(&self, changes: Vec<Belonging>) -> Result<(), Problem> {
        if !changes.iter().all(Belonging::is_storable) {
            return Err(refusal("bad-belonging"));
        }
        self.writer
            .write(move |database| changes.iter().try_for_each(|it| it.apply(database)))
            .await
    }
}

impl Reader {
    /// All of them, the oldest first.
    pub(crate) fn belongings(&self) -> Result<Vec<Belonging>, Problem> {
        let all = "SELECT kind, id, value, revision FROM belongings ORDER BY rowid";
        let found = self.0.prepare_cached(all).and_then(|mut query| {
            let rows = query.query_map([], |row| {
                let (kind, id, value, revision) = row.try_into()?;
                Ok(Belonging { kind, id, value, revision })
            });
            rows?.collect()
        });
        found.map_err(|error| failure(&error))
    }
}
