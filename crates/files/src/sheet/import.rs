//! What a table would do to a ruleset.

use std::collections::{BTreeMap, BTreeSet};

use brick_text::{Args, Problem, Text};
use serde::Deserialize;

use super::cells::name_of_look;
use super::columns::heading;
use super::header::{Vocabulary, no_header};
use super::matching::Matching;
use super::rows::Reader;
use super::{COLUMNS, Row, SheetColumn, asides, problem_at, rows_of};
use crate::input::{Value, clipped};
use crate::roster::MOST_PROFILES;
use crate::{Difference, Doc, Encoding, NamedProfile, Rules};

/// What a person has said of his table, having seen how it is read.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SheetChoices {
    /// The path that a column gives, by its index, whatever its heading; `notes` passes it over.
    pub columns: BTreeMap<usize, String>,
    /// The lines of rows to pass over.
    pub skipped: BTreeSet<usize>,
    /// That of a CSV file which is not Unicode.
    #[serde(skip)]
    pub encoding: Option<&'static Encoding>,
}

/// A table of profiles, read under a ruleset.
#[derive(Debug)]
pub struct Import {
    /// How each column is read.
    pub columns: Vec<SheetColumn>,
    /// The profiles of the rows that have no fault.
    pub profiles: Vec<ImportedProfile>,
    /// The lines of the rows that have one.
    pub faulty: Vec<usize>,
    /// The columns and rows that are not read, each with the reason.
    pub passed_over: Vec<Problem>,
    /// A ruleset that holds only the table's profiles, each whole.
    pub table: Result<Doc, Vec<Problem>>,
}

/// What one row makes.
#[derive(Debug)]
pub struct ImportedProfile {
    /// The row's line.
    pub line: usize,
    /// The ruleset's profile that it changes; none if it adds one.
    pub before: Option<NamedProfile>,
    /// The profile as it will be.
    pub after: NamedProfile,
}

impl Import {
    /// Reads CSV or xlsx; the content decides which. It fails only if there is no table to show.
    pub fn read(bytes: &[u8], rules: &Rules, choices: &SheetChoices) -> Result<Self, Vec<Problem>> {
        let vocabulary = Vocabulary::new();
        let all = rows_of(bytes, choices.encoding, &vocabulary).map_err(|it| vec![it])?;
        let found = vocabulary.header(&all).ok_or_else(|| vec![no_header()])?;
        let (header, rows) = (&all[found.index], &all[found.index + 1..]);
        let (skipped, mut rows): (Vec<_>, Vec<_>) =
            rows.iter().partition(|it| choices.skipped.contains(&it.line));
        let Matching { columns, mut passed_over, mut faults } =
            Matching::of(header, &rows, &vocabulary, choices);
        if found.known == 0 && choices.columns.is_empty() {
            faults = vec![no_header()];
        }
        if let Some(turned) = asides::on_its_side(header, &rows, &columns, &vocabulary) {
            return Err(vec![turned]);
        }
        if !faults.is_empty() {
            return Ok(Self::refused(columns, passed_over, faults));
        }
        passed_over.extend(skipped.iter().map(|row| passed(row, "passed-by-choice")));
        let mut reader = Reader::new(&columns, rules);
        rows.retain(|row| {
            let reason = asides::reason(row, header, &columns, reader.knows(row));
            passed_over.extend(reason.map(|code| passed(row, code)));
            reason.is_none()
        });
        passed_over.sort_by_key(|it| it.line);
        if rows.is_empty() || rows.len() > MOST_PROFILES {
            let code = if rows.is_empty() { "no-profiles" } else { "too-many-profiles" };
            let args = Args::new().count("count", rows.len()).count("most", MOST_PROFILES);
            return Ok(Self::refused(
                columns,
                passed_over,
                vec![problem_at(header.line, code, &args)],
            ));
        }
        let (mut profiles, mut keyed, mut faulty) = (Vec::new(), Vec::new(), Vec::new());
        for row in rows {
            let Some((profile, node)) = reader.read(row) else {
                faulty.push(row.line);
                continue;
            };
            keyed.push((profile.after.name.id.clone(), node));
            profiles.push(profile);
        }
        let table = reader.faults.verdict(Some(Value::Table(keyed).into())).map(Doc::of_profiles);
        Ok(Self { columns, profiles, faulty, passed_over, table })
    }

    fn refused(columns: Vec<SheetColumn>, passed_over: Vec<Problem>, faults: Vec<Problem>) -> Self {
        Self { columns, profiles: Vec::new(), faulty: Vec::new(), passed_over, table: Err(faults) }
    }
}

fn passed(row: &Row, code: &str) -> Problem {
    let words = clipped(row.filled().next().unwrap_or_default());
    problem_at(row.line, code, &Args::new().word("words", words))
}

impl ImportedProfile {
    /// Each value that the row changes, with the old one as the usual.
    pub fn changes(&self) -> Vec<Difference> {
        let Some(before) = &self.before else { return Vec::new() };
        let shown = |NamedProfile { profile, name, lore }: &NamedProfile| -> Vec<_> {
            let naming = [("name.en", &name.name.en), ("name.ru", &name.name.ru)];
            let naming = naming.map(|(path, words)| (path, Text::same(words)));
            let look = ("look", name_of_look(&name.look));
            let numbers = COLUMNS.iter().map(|it| (it.path, (it.cell)(profile, lore).words()));
            naming.into_iter().chain([look]).chain(numbers).collect()
        };
        let pairs = shown(before).into_iter().zip(shown(&self.after));
        let changed = pairs.filter(|(old, new)| old != new).map(|((path, old), (_, value))| {
            Difference { label: heading(path), rule: None, usual: Some(old), value }
        });
        changed.collect()
    }
}
