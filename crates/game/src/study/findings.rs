//! Playing a study, and writing everything that can be asked for afterwards.

use std::sync::Arc;

use brick_lab::{Control, Workers};
use brick_report::{Csv, Report};
use brick_text::{Lang, Problem, Text};

use super::question::PreparedStudy;
use crate::problem::caused;

/// A finished study's files. They are written once, so a download costs neither time nor memory.
pub struct Findings {
    pub battles: u64,
    files: Vec<File>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub mime: &'static str,
    pub bytes: Arc<[u8]>,
}

impl File {
    fn new(name: String, mime: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name, mime, bytes: bytes.into().into() }
    }
}

impl Findings {
    /// Blocks until the study ends or is cancelled. The report's links lead to `game`.
    pub fn of(
        PreparedStudy { study, seeds }: &PreparedStudy,
        workers: &Workers,
        control: &Control,
        game: &str,
    ) -> Result<Self, Problem> {
        let mut tables = Lang::BOTH.map(|lang| Csv::new(Vec::new(), study, lang));
        let results = study.run(0..*seeds, workers, control, &mut |row| {
            tables.iter_mut().for_each(|table| table.row(row));
        })?;
        workers.install(|| {
            let report = Report::new(&results, game, control.until_cancelled());
            let body = serde_json::to_vec(&Text::each(|lang| report.body(lang)));
            let body = body.map_err(|it| caused("failed", it))?;
            let mut files = vec![File::new("report.json".into(), "application/json", body)];
            for (lang, table) in Lang::BOTH.into_iter().zip(tables) {
                let (code, rows) =
                    (lang.code(), table.finish().map_err(|it| caused("failed", it))?);
                let page = report.page(lang);
                files.extend([
                    File::new(format!("report-{code}.html"), "text/html; charset=utf-8", page),
                    File::new(format!("battles-{code}.csv"), "text/csv; charset=utf-8", rows),
                ]);
            }
            Ok(Self { battles: results.battles(), files })
        })
    }

    pub fn file(&self, name: &str) -> Option<File> {
        self.files.iter().find(|file| file.name == name).cloned()
    }

    pub fn size(&self) -> usize {
        self.files.iter().map(|file| file.bytes.len()).sum()
    }
}
