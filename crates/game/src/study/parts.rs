//! A study played in parts, by workers that share nothing but text. Results travel, and are kept,
//! in the form that `merge` reads.

use std::ops::Range;

use brick_lab::{Results, StepwiseRun};
use brick_text::Problem;
use serde::Serialize;
use ts_rs::TS;

use super::files::{Files, Tables, reports};
use super::question::{MOST_BATTLES, NewStudy};
use crate::problem::{Refused, refusal, to_json};
use crate::secret::new_id;

/// A study that has been found sound.
#[derive(Serialize, TS)]
#[ts(rename = "PlannedStudy")]
pub struct Planned {
    id: String,
    seeds: u32,
    battles_per_seed: u32,
}

impl Planned {
    pub fn of(asked: NewStudy) -> Result<Self, Refused> {
        let plan = asked.prepare(MOST_BATTLES)?;
        let (seeds, battles_per_seed) = (plan.seeds as u32, plan.study.battles_per_seed() as u32);
        Ok(Self { id: new_id()?, seeds, battles_per_seed })
    }
}

/// What a range of seeds gave.
#[derive(Serialize, TS)]
#[ts(rename = "StudyPart")]
pub struct Part {
    pub results: String,
    /// What it adds to the end of each table.
    pub files: Files,
}

/// Plays whichever seeds of a study it is given.
pub struct PartPlayer {
    run: StepwiseRun,
    /// The seed to stop before, and the tables so far.
    assigned: Option<(u64, Tables)>,
}

impl PartPlayer {
    pub fn new(asked: NewStudy) -> Result<Self, Refused> {
        Ok(Self { run: StepwiseRun::new(asked.prepare(MOST_BATTLES)?.study)?, assigned: None })
    }

    pub fn assign(&mut self, seeds: Range<u64>) {
        self.run.restart_at(seeds.start);
        self.assigned = Some((seeds.end, Tables::new(self.run.study(), seeds.start)));
    }

    /// Plays one battle, and gives the part if that was its last.
    pub fn play_battle(&mut self) -> Result<Option<Part>, Problem> {
        let (end, mut tables) = self.assigned.take().ok_or_else(|| refusal("no-such-study"))?;
        self.run.play_battle(&mut |row| tables.add(row))?;
        if self.run.next_seed() < end {
            self.assigned = Some((end, tables));
            return Ok(None);
        }
        Ok(Some(Part { results: to_json(&self.run.results())?, files: tables.finish()? }))
    }
}

/// The results of some parts as one.
pub fn merged_results(parts: &[String]) -> Result<String, Refused> {
    let (first, rest) = parts.split_first().ok_or_else(|| refusal("no-such-study"))?;
    let mut all = Results::read(first.as_bytes())?;
    for part in rest {
        all = all.merge(&Results::read(part.as_bytes())?)?;
    }
    Ok(to_json(&all)?)
}

/// The [`reports`] of merged results, with or without the battles to watch.
pub fn reports_of_parts(results: &str, game: &str, with_battles: bool) -> Result<Files, Refused> {
    Ok(reports(&Results::read(results.as_bytes())?, game, || with_battles)?)
}
