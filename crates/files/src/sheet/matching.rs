//! What each column of a table is read as.

use brick_text::{Args, Problem, Text};
use serde::Serialize;
use ts_rs::TS;

use super::cells::is_number;
use super::columns::{NOTES, heading, is_naming, paths};
use super::header::Vocabulary;
use super::{Row, SheetChoices, column_letters, problem_at};
use crate::input::clipped;

/// A column of a person's table that has anything in it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SheetColumn {
    /// From 0.
    pub index: usize,
    /// As spreadsheets call it.
    pub letters: String,
    /// As he wrote it.
    pub heading: String,
    /// Its first few values.
    pub samples: Vec<String>,
    /// The profile's key that it gives, or `notes` if it is passed over. None while that is unclear.
    pub path: Option<&'static str>,
}

/// The paths that a column may be matched with, and their headings.
pub fn sheet_headings() -> Vec<(&'static str, Text)> {
    paths().filter(|&it| it != NOTES).map(|it| (it, heading(it))).collect()
}

#[derive(Default)]
pub(super) struct Matching {
    pub columns: Vec<SheetColumn>,
    pub passed_over: Vec<Problem>,
    pub faults: Vec<Problem>,
}

impl Matching {
    pub(super) fn of(
        header: &Row,
        rows: &[&Row],
        vocabulary: &Vocabulary,
        choices: &SheetChoices,
    ) -> Self {
        let width = rows.iter().map(|it| it.cells.len()).fold(header.cells.len(), usize::max);
        let column = |index| {
            let values = rows.iter().map(|it| it.cell(index)).filter(|it| !it.is_empty());
            let samples: Vec<_> = values.take(3).map(clipped).collect();
            let heading = clipped(header.cell(index));
            let path = match choices.columns.get(&index) {
                Some(chosen) => paths().find(|it| it == chosen),
                None => vocabulary.path(&heading),
            };
            let is_empty = heading.is_empty() && samples.is_empty();
            let letters = column_letters(index);
            (!is_empty).then_some(SheetColumn { index, letters, heading, samples, path })
        };
        let mut matching = Self::default();
        let columns: Vec<_> = (0..width).filter_map(column).collect();
        for column in &columns {
            let path = matching.judge(column, &columns, header.line, rows, vocabulary);
            matching.columns.push(SheetColumn { path, ..column.clone() });
        }
        if !columns.iter().filter_map(|it| it.path).any(is_naming) && matching.faults.is_empty() {
            matching.faults.push(problem_at(header.line, "no-name-column", &Args::new()));
        }
        matching
    }

    /// An unknown column is passed over, unless it looks like one of ours gone astray.
    fn judge(
        &mut self,
        column: &SheetColumn,
        all: &[SheetColumn],
        line: usize,
        rows: &[&Row],
        vocabulary: &Vocabulary,
    ) -> Option<&'static str> {
        let args = Args::new().word("heading", &column.heading).word("column", &column.letters);
        if let Some(path) = column.path {
            let first = all.iter().find(|it| it.path == column.path).unwrap_or(column);
            if path != NOTES && first.index < column.index {
                let args = args.word("first", &first.letters);
                self.faults.push(problem_at(line, "duplicate-heading", &args));
            }
            return Some(path);
        }
        let taken = || all.iter().filter_map(|it| it.path);
        let lacks = |path: &str| !taken().any(|it| it == path || is_naming(it) && path == "key");
        if let Some(meant) = vocabulary.meant(&column.heading, lacks) {
            let args = args.word("meant", meant).text("notes", heading(NOTES));
            self.faults.push(problem_at(line, "unknown-heading", &args));
            return None;
        }
        // A number to the right of every heading may have been pushed out of its own column.
        let is_beyond = all.iter().all(|it| it.index < column.index || it.heading.is_empty());
        if let Some(row) = rows.iter().find(|it| is_beyond && is_number(it.cell(column.index))) {
            let args = args.word("found", format!("\"{}\"", clipped(row.cell(column.index))));
            self.faults.push(problem_at(row.line, "no-heading", &args));
            return None;
        }
        let code = if column.heading.is_empty() { "passed-headless" } else { "passed-column" };
        self.passed_over.push(problem_at(line, code, &args));
        Some(NOTES)
    }
}
