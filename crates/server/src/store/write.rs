//! What is written when a battle changes.

use std::time::{SystemTime, UNIX_EPOCH};

use brick_game::{BattleProgress, Clocks, Game, Revision, Seating};
use brick_rules::Battle;
use rusqlite::{Connection, params};
use serde::Serialize;

/// Rows ready to be written. They are made beforehand, so the writer spends its time on the disk.
pub(crate) struct Write {
    id: String,
    /// None erases the battle.
    head: Option<Head>,
    seats: Option<Seating>,
    opening: Option<Opening>,
    /// How many stored steps stay; `steps` follow them.
    kept: usize,
    steps: Vec<String>,
}

struct Head {
    version: u32,
    hurried: String,
    progress: String,
    clocks: Option<String>,
}

impl Head {
    fn new(version: u32, hurried: [bool; 2], battle: &Battle, clocks: Option<Clocks>) -> Self {
        let (hurried, progress) = (json(&hurried), json(&BattleProgress::of(battle)));
        Self { version, hurried, progress, clocks: clocks.as_ref().map(json) }
    }
}

struct Opening {
    names: String,
    setup: String,
    dice: String,
    seed: Option<[u8; 32]>,
}

impl Write {
    pub(crate) fn erasure(id: &str) -> Self {
        Self { id: id.into(), head: None, seats: None, opening: None, kept: 0, steps: Vec::new() }
    }

    /// `seating` is the seating as it is to be, if that changes too.
    pub(crate) fn revision(
        id: &str,
        revision: &Revision,
        seating: Option<&Seating>,
        clocks: Option<Clocks>,
    ) -> Self {
        let head = Some(Head::new(revision.version, revision.hurried, &revision.battle, clocks));
        let steps = revision.steps.iter().map(json).collect();
        Self { head, seats: seating.cloned(), kept: revision.kept, steps, ..Self::erasure(id) }
    }

    /// The seating as it is to be, and nothing of the record.
    pub(crate) fn seats(id: &str, game: &Game, seating: &Seating) -> Self {
        Self { seats: Some(seating.clone()), ..Self::clocks(id, game, game.clocks) }
    }

    /// Likewise the clocks.
    pub(crate) fn clocks(id: &str, game: &Game, clocks: Option<Clocks>) -> Self {
        let head = Some(Head::new(game.version, game.hurried, &game.battle, clocks));
        Self { head, kept: game.record.steps.len(), ..Self::erasure(id) }
    }

    pub(crate) fn whole(id: &str, game: &Game) -> Self {
        let opening = Opening {
            names: json(&game.record.names),
            setup: json(&game.record.setup),
            dice: json(&game.record.dice),
            seed: game.seed.map(|seed| seed.0),
        };
        let steps = game.record.steps.iter().map(json).collect();
        Self { opening: Some(opening), kept: 0, steps, ..Self::seats(id, game, &game.seating) }
    }

    pub(super) fn apply(&self, database: &Connection) -> rusqlite::Result<()> {
        let run = |sql, params: &[&dyn rusqlite::ToSql]| {
            database.prepare_cached(sql)?.execute(params).map(drop)
        };
        let id = &self.id;
        let Some(Head { version, hurried, progress, clocks }) = &self.head else {
            return run("DELETE FROM battles WHERE id = ?", params![id]);
        };
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        if let Some(seating) = &self.seats {
            let [host, guest] = [seating.host, seating.guest].map(|key| key.map(|key| key.0));
            run(
                "INSERT INTO battles VALUES (?1, ?2, ?3, ?4, ?5, 0, '', '', 0, NULL)
                 ON CONFLICT DO UPDATE SET host = ?2, guest = ?3, seating = ?5",
                params![id, host, guest, seating.is_online(), json(seating)],
            )?;
        }
        run(
            "UPDATE battles SET version = ?, hurried = ?, progress = ?, updated = ?, clocks = ?
             WHERE id = ?",
            params![version, hurried, progress, now as i64, clocks, id],
        )?;
        if let Some(Opening { names, setup, dice, seed }) = &self.opening {
            let row = params![id, names, setup, dice, seed];
            run("INSERT OR REPLACE INTO openings VALUES (?, ?, ?, ?, ?)", row)?;
        }
        let kept = self.kept as i64;
        run("DELETE FROM steps WHERE battle = ? AND number >= ?", params![id, kept])?;
        for (number, step) in (kept..).zip(&self.steps) {
            run("INSERT INTO steps VALUES (?, ?, ?)", params![id, number, step])?;
        }
        Ok(())
    }
}

/// JSON escapes NUL, at which SQLite's functions would take a text to end.
pub(super) fn json(part: &impl Serialize) -> String {
    serde_json::to_string(part).expect("a game has no map with unusual keys")
}
