//! Making battles that play on from the rows that were found.

use std::collections::{BTreeSet, HashMap};

use brick_files::{Record, Seed, Step};
use brick_game::{BattleProgress, Clocks, Game, Player, Seating, Secret};
use brick_text::Problem;
use rusqlite::{Connection, Row};

use super::Salvaged;
use crate::store::reader::json;
use crate::store::{Reader, Write};

/// What is left of a battle's row.
struct Head {
    seating: Seating,
    version: u32,
    progress: serde_json::Value,
    clocks: Option<Clocks>,
}

/// `lengths` is how many steps each battle is known to have had.
pub(super) fn all(reader: &Reader, lengths: &HashMap<String, i64>) -> rusqlite::Result<Salvaged> {
    let traces = "SELECT id FROM battles UNION SELECT battle FROM openings
                  UNION SELECT battle FROM steps";
    let ids: BTreeSet<_> = reader.ids(traces)?.into_iter().chain(lengths.keys().cloned()).collect();
    let (database, mut salvaged) = (&reader.0, Salvaged::default());
    for id in ids {
        let (head, last) = (head(database, &id), last_step(database, &id)?);
        let length = lengths.get(&id).copied().unwrap_or(0).max(last.saturating_add(1));
        let Some((record, seed)) = readable_record(database, &id) else {
            erase(database, &id)?;
            salvaged.lost.push(id);
            continue;
        };
        let progress = record.replay().ok().map(|it| serde_json::json!(BattleProgress::of(&it)));
        let is_whole = record.steps.len() as i64 == length
            && head.as_ref().is_none_or(|it| Some(&it.progress) == progress.as_ref());
        let is_seated = head.is_some();
        if !(is_whole && is_seated && matches!(reader.game(&id), Ok(Some(_)))) {
            erase(database, &id)?;
            let Ok(game) = mended(record, seed.filter(|_| is_whole), head) else {
                salvaged.lost.push(id);
                continue;
            };
            Write::whole(&id, &game).apply(database)?;
        }
        salvaged.battles += 1;
        salvaged.shortened.extend((!is_whole).then(|| id.clone()));
        salvaged.unseated.extend((!is_seated).then_some(id));
    }
    Ok(salvaged)
}

fn head(database: &Connection, id: &str) -> Option<Head> {
    let read = |row: &Row| {
        let (seating, progress, clocks) = (json(row, 0)?, json(row, 2)?, json(row, 3)?);
        Ok(Head { seating, version: row.get(1)?, progress, clocks })
    };
    let query =
        "SELECT seating, version, progress, coalesce(clocks, 'null') FROM battles WHERE id = ?";
    database.query_row(query, [id], read).ok()
}

fn last_step(database: &Connection, id: &str) -> rusqlite::Result<i64> {
    let last = "SELECT coalesce(max(number), 0) FROM steps WHERE battle = ?";
    database.query_row(last, [id], |row| row.get(0))
}

/// Up to the first step that is missing or cannot have happened.
fn readable_record(database: &Connection, id: &str) -> Option<(Record, Option<Seed>)> {
    let opening = |row: &Row| {
        let (setup, names, dice) = (json(row, 0)?, json(row, 1)?, json(row, 2)?);
        let seed = row.get::<_, Option<[u8; 32]>>(3)?.map(Seed);
        Ok((Record { setup, names, dice, steps: Vec::new(), play: None }, seed))
    };
    let query = "SELECT setup, names, dice, seed FROM openings WHERE battle = ?";
    let (mut record, seed) = database.query_row(query, [id], opening).ok()?;
    let mut battle = record.replay().ok()?;
    let query = "SELECT step FROM steps WHERE battle = ? AND number = ?";
    let mut query = database.prepare_cached(query).ok()?;
    record.steps = (0_i64..)
        .map_while(|number| query.query_row((id, number), |row| json::<Step>(row, 0)).ok())
        .take_while(|step| step.events.iter().all(|event| battle.replay(event).is_ok()))
        .collect();
    Some((record, seed))
}

/// Without its `seed` a battle goes on as a branch does, with new dice: its players may have seen
/// the old ones.
fn mended(mut record: Record, seed: Option<Seed>, head: Option<Head>) -> Result<Game, Problem> {
    let clocks = head.as_ref().and_then(|it| it.clocks);
    let (seating, version) = match head {
        Some(Head { seating, version, .. }) => (seating, version.saturating_add(1)),
        None => {
            let mut seating = Seating::of([Player::Person; 2]);
            seating.seat_host(&Secret::new()?)?;
            (seating, 0)
        }
    };
    let game = if seed.is_some() {
        Game { seed, ..Game::resume(record, seating)? }
    } else {
        record.cut(record.steps.len());
        Game::with_new_dice(record, seating)?
    };
    Ok(Game { version, clocks, ..game })
}

fn erase(database: &Connection, id: &str) -> rusqlite::Result<()> {
    let rows = ["battles WHERE id", "openings WHERE battle", "steps WHERE battle"];
    rows.iter()
        .try_for_each(|it| database.execute(&format!("DELETE FROM {it} = ?"), [id]).map(drop))
}
