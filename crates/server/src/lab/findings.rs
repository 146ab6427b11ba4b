//! Playing a study on threads, and holding its files.

use std::collections::BTreeMap;

use axum::body::Bytes;
use brick_game::study::{PreparedStudy, Tables, reports};
use brick_lab::{Control, Workers};
use brick_text::Problem;

/// A finished study's files. They are written once, so a download costs neither time nor memory.
pub(super) struct Findings {
    pub battles: u64,
    files: BTreeMap<String, Bytes>,
}

impl Findings {
    /// Blocks until the study ends or is cancelled. The report's links lead to `game`.
    pub(super) fn of(
        PreparedStudy { study, seeds }: &PreparedStudy,
        workers: &Workers,
        control: &Control,
        game: &str,
    ) -> Result<Self, Problem> {
        let mut tables = Tables::new(study, 0);
        let results = study.run(0..*seeds, workers, control, &mut |row| tables.add(row))?;
        let reports = workers.install(|| reports(&results, game, control.until_cancelled()))?;
        let files = reports.into_iter().chain(tables.finish()?);
        // A copy has no spare room, so `size` is the memory that it takes.
        let files = files.map(|(name, text)| (name, Bytes::copy_from_slice(text.as_bytes())));
        Ok(Self { battles: results.battles(), files: files.collect() })
    }

    pub(super) fn file(&self, name: &str) -> Option<Bytes> {
        self.files.get(name).cloned()
    }

    pub(super) fn size(&self) -> usize {
        self.files.values().map(Bytes::len).sum()
    }
}
