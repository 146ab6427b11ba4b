//! A club's events.

use std::collections::HashMap;

use brick_club::{Event, GameResult};
use brick_game::{BattleProgress, Muster};
use brick_text::Problem;
use rusqlite::{OptionalExtension, params};
use serde::Serialize;
use ts_rs::TS;

use super::faults::failure;
use super::{Reader, Store, Write, reader, write};

/// An event as a line of the owner's list.
#[derive(Serialize, TS)]
pub(crate) struct ListedEvent {
    id: String,
    name: String,
    /// Unix seconds.
    created: u32,
}

impl Store {
    pub(crate) async fn add_event(
        &self,
        id: &str,
        event: &Event,
        terms: &Muster,
    ) -> Result<(), Problem> {
        let row =
            (id.to_owned(), event.name.as_str().to_owned(), write::json(event), write::json(terms));
        let add = "INSERT INTO events VALUES (?, 0, ?, unixepoch(), ?, ?)";
        self.writer
            .write(move |it| it.execute(add, params![row.0, row.1, row.2, row.3]).map(drop))
            .await
    }

    /// A round and its battles reach the disk together, or not at all.
    pub(crate) async fn change_event(
        &self,
        id: &str,
        event: &Event,
        battles: Vec<Write>,
    ) -> Result<(), Problem> {
        let (id, event) = (id.to_owned(), write::json(event));
        let change = "UPDATE events SET event = ?, revision = revision + 1 WHERE id = ?";
        let apply = move |database: &rusqlite::Connection| {
            database.execute(change, [&event, &id])?;
            battles.iter().try_for_each(|it| it.apply(database))
        };
        self.writer.write(apply).await
    }

    pub(crate) async fn erase_event(&self, id: &str) -> Result<(), Problem> {
        let id = id.to_owned();
        self.writer
            .write(move |it| it.execute("DELETE FROM events WHERE id = ?", [&id]).map(drop))
            .await
    }
}

impl Reader {
    /// The latest first.
    pub(crate) fn events(&self) -> Result<Vec<ListedEvent>, Problem> {
        let all = "SELECT id, name, created FROM events ORDER BY rowid DESC";
        let found = self.0.prepare_cached(all).and_then(|mut query| {
            let rows = query.query_map([], |row| {
                let (id, name, created) = row.try_into()?;
                Ok(ListedEvent { id, name, created })
            });
            rows?.collect()
        });
        found.map_err(|error| failure(&error))
    }

    pub(crate) fn event(&self, id: &str) -> Result<Option<(Event, Muster)>, Problem> {
        let read = |row: &rusqlite::Row| Ok((reader::json(row, 0)?, reader::json(row, 1)?));
        let found = self.0.query_row("SELECT event, terms FROM events WHERE id = ?", [id], read);
        found.optional().map_err(|error| failure(&error))
    }

    pub(crate) fn has_event(&self, id: &str) -> Result<bool, Problem> {
        let query = self.0.prepare_cached("SELECT 1 FROM events WHERE id = ?");
        query.and_then(|mut query| query.exists([id])).map_err(|error| failure(&error))
    }

    /// What those of these battles came to that are over.
    pub(crate) fn results(&self, ids: &[String]) -> Result<HashMap<String, GameResult>, Problem> {
        let all = "SELECT id, progress FROM battles WHERE id IN (SELECT value FROM json_each(?))";
        let found = self.0.prepare_cached(all).and_then(|mut query| {
            let rows = query.query_map([write::json(&ids)], |row| {
                let (id, BattleProgress { outcome, score, .. }) =
                    (row.get(0)?, reader::json(row, 1)?);
                Ok(outcome.map(|it| (id, GameResult { winner: it.winner, score })))
            });
            rows?.filter_map(Result::transpose).collect()
        });
        found.map_err(|error| failure(&error))
    }
}
