//! All that can be asked for of a finished study.

use std::collections::BTreeMap;

use brick_lab::{Results, Row, Study};
use brick_report::{Csv, Report};
use brick_text::{Lang, Problem, Text};

use crate::problem::{caused, to_json};

/// Texts by their names under `/api/studies/ID/`.
pub type Files = BTreeMap<String, String>;

/// The CSV of a study's battles in each language.
pub struct Tables([Csv<Vec<u8>>; 2]);

impl Tables {
    /// Only those from seed 0 have headings, so that the tables of a study's parts join up.
    pub fn new(study: &Study, first_seed: u64) -> Self {
        let table = if first_seed == 0 { Csv::new } else { Csv::continued };
        Self(Lang::BOTH.map(|lang| table(Vec::new(), study, lang)))
    }

    pub fn add(&mut self, row: &Row) {
        self.0.iter_mut().for_each(|table| table.row(row));
    }

    pub fn finish(self) -> Result<Files, Problem> {
        let file = |(lang, table): (Lang, Csv<Vec<u8>>)| {
            let bytes = table.finish().map_err(|it| caused("failed", it))?;
            let text = String::from_utf8(bytes).map_err(|it| caused("failed", it))?;
            Ok((format!("battles-{}.csv", lang.code()), text))
        };
        Lang::BOTH.into_iter().zip(self.0).map(file).collect()
    }
}

/// The report in each form and language. Its links lead to `game`, and its battles to watch are
/// played again for as long as `go_on` says to.
pub fn reports(
    results: &Results,
    game: &str,
    go_on: impl Fn() -> bool + Sync,
) -> Result<Files, Problem> {
    let report = Report::new(results, game, go_on);
    let body = ("report.json".to_owned(), to_json(&Text::each(|lang| report.body(lang)))?);
    let pages = Lang::BOTH.map(|lang| (format!("report-{}.html", lang.code()), report.page(lang)));
    Ok(pages.into_iter().chain([body]).collect())
}
