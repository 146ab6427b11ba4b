//! Reading battles back.

use brick_files::{Record, Seed};
use brick_game::{Entry, Game, Key};
use brick_text::Problem;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;

use super::check::check_text;
use super::faults::{because, failure};

pub(crate) struct Reader(pub(super) Connection);

/// Which battles a list has besides those of its keys.
#[derive(Clone, Copy)]
pub(crate) enum Besides {
    None = 0,
    Local = 1,
    All = 2,
}

impl Reader {
    pub(crate) fn count(&self) -> Result<usize, Problem> {
        let count =
            self.0.query_row("SELECT count(*) FROM battles", [], |row| row.get::<_, u32>(0));
        count.map(|count| count as usize).map_err(|error| failure(&error))
    }

    pub(super) fn ids(&self, query: &str) -> rusqlite::Result<Vec<String>> {
        self.0.prepare(query)?.query_map([], |row| row.get(0))?.collect()
    }

    /// Whether a battle is there, and none of its players has deleted it.
    pub(crate) fn is_kept_by_all(&self, id: &str) -> Result<bool, Problem> {
        let query = self.0.prepare_cached(
            "SELECT 1 FROM battles WHERE id = ? AND host NOTNULL AND (guest NOTNULL OR NOT online)",
        );
        query.and_then(|mut query| query.exists([id])).map_err(|error| failure(&error))
    }

    /// Whether an online battle that is not over rolls the dice of this commitment.
    pub(crate) fn is_contested(&self, commitment: &str) -> Result<bool, Problem> {
        let query = self.0.prepare_cached(
            "SELECT 1 FROM openings JOIN battles ON battle = id
             WHERE iif(json_valid(dice), dice ->> '$[#-1].commitment', NULL) = lower(?)
             AND online AND progress ->> 'turn' NOTNULL",
        );
        query.and_then(|mut query| query.exists([commitment])).map_err(|error| failure(&error))
    }

    pub(crate) fn game(&self, id: &str) -> Result<Option<Game>, Problem> {
        let unreadable = |error| match error {
            Error::SqliteFailure(..) => failure(&error),
            _ => because("battle-damaged", &error),
        };
        let head =
            "SELECT setup, names, dice, seating, version, hurried, seed, coalesce(clocks, 'null')
                    FROM battles JOIN openings ON battle = id WHERE id = ?";
        let found = self.0.prepare_cached(head).and_then(|mut query| {
            query.query_row([id], |row| {
                let (setup, names, dice) = (json(row, 0)?, json(row, 1)?, json(row, 2)?);
                let record = Record { setup, names, dice, steps: self.steps(id)?, play: None };
                let seed = row.get::<_, Option<[u8; 32]>>(6)?.map(Seed);
                Ok((record, json(row, 3)?, row.get(4)?, json(row, 5)?, seed, json(row, 7)?))
            })
        });
        let Some((record, seating, version, hurried, seed, clocks)) =
            found.optional().map_err(unreadable)?
        else {
            return Ok(None);
        };
        Ok(Some(Game { version, hurried, seed, clocks, ..Game::resume(record, seating)? }))
    }

    fn steps(&self, id: &str) -> rusqlite::Result<Vec<brick_files::Step>> {
        let all = "SELECT step FROM steps WHERE battle = ? ORDER BY number";
        self.0.prepare_cached(all)?.query_map([id], |row| json(row, 0))?.collect()
    }

    /// The hosts of those of these battles that are local.
    pub(crate) fn local_hosts(&self, ids: &[String]) -> Result<Vec<Key>, Problem> {
        let hosts = "SELECT host FROM battles
                     WHERE id IN (SELECT value FROM json_each(?)) AND NOT online";
        let found = self.0.prepare_cached(hosts).and_then(|mut query| {
            let ids = serde_json::json!(ids).to_string();
            let rows = query.query_map([ids], |row| Ok(row.get(0).ok().map(Key)))?;
            rows.filter_map(Result::transpose).collect()
        });
        found.map_err(|error| failure(&error))
    }

    /// A page of the battles that have one of these keys, and of those `besides`; latest first.
    /// With it comes whether another page follows.
    pub(crate) fn list(
        &self,
        keys: impl Iterator<Item = Key>,
        besides: Besides,
        (skip, most): (u32, u32),
    ) -> Result<(Vec<Entry>, bool), Problem> {
        let keys = serde_json::json!(keys.collect::<Vec<_>>()).to_string();
        let page = "WITH keys AS (SELECT unhex(value) FROM json_each(?1)), page AS (
                        SELECT id, seating, progress, updated FROM battles
                        WHERE host IN keys OR guest IN keys OR rowid IN (
                            SELECT rowid FROM battles WHERE ?2 AND ?2 > online)
                        ORDER BY updated DESC, id LIMIT ?3 OFFSET ?4)
                    SELECT id, names, seating, progress, updated / 1000
                    FROM page JOIN openings ON battle = id ORDER BY updated DESC, id";
        let entry = |row: &Row| -> rusqlite::Result<Entry> {
            let (names, seating, progress) = (json(row, 1)?, json(row, 2)?, json(row, 3)?);
            Ok(Entry { id: row.get(0)?, names, seating, progress, updated: row.get(4)? })
        };
        let listed = self.0.prepare_cached(page).and_then(|mut query| {
            // One unreadable battle must not hide the rest.
            let rows = query
                .query_map(params![keys, besides as u8, most + 1, skip], |row| Ok(entry(row).ok()));
            rows?.filter_map(Result::transpose).collect()
        });
        let mut entries: Vec<_> = listed.map_err(|error| failure(&error))?;
        let more = entries.len() > most as usize;
        entries.truncate(most as usize);
        Ok((entries, more))
    }
}

pub(super) fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    check_text(row.get_ref(column)?)?;
    let parsed = serde_json::from_str(row.get_ref(column)?.as_str()?);
    parsed.map_err(|error| Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}
