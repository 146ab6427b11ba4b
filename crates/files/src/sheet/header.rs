//! Finding a table's header, and what its headings mean in either language.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use brick_text::{Args, Lang, Problem};

use super::Row;
use super::cells::{is_number, language_of};
use super::columns::{NOTES, heading, headings, paths};
use crate::input::{clipped, folded, likeness, problem};

/// How many rows of titles and notes may stand above the header.
pub(super) const MOST_ABOVE: usize = 30;

/// One slip in four letters.
const LIKE_ENOUGH: f64 = 0.75;

/// Paths by the plain form of each of their headings.
pub(super) struct Vocabulary(BTreeMap<String, &'static str>);

/// The row that is most like a header.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub index: usize,
    /// How many different headings of ours it has.
    pub known: usize,
    /// How many of its cells are words.
    pub words: usize,
}

/// A heading without its case, its punctuation or its unit.
fn plain(heading: &str) -> String {
    let heading = folded(&clipped(heading));
    let words = heading.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let unit = |word: &str| {
        ["in", "inch", "inches", "pts", "points", "в", "очки", "очков", "очках"].contains(&word)
            || word.starts_with("дюйм")
    };
    let kept = words.enumerate().filter(|&(index, word)| index == 0 || !unit(word));
    kept.map(|it| it.1).collect::<Vec<_>>().join("-")
}

impl Vocabulary {
    pub(super) fn new() -> Self {
        let of_path = |path: &'static str| {
            let all = Lang::BOTH.into_iter().flat_map(move |lang| headings(path, lang));
            all.chain([path.to_owned()]).map(move |heading| (plain(&heading), path))
        };
        Self(paths().flat_map(of_path).collect())
    }

    pub(super) fn path(&self, heading: &str) -> Option<&'static str> {
        self.0.get(&plain(heading)).copied()
    }

    /// The first row with the most headings of ours, and of those the most words.
    pub(super) fn header(&self, rows: &[Row]) -> Option<Header> {
        let scored = rows.iter().take(MOST_ABOVE + 1).enumerate().map(|(index, row)| {
            let paths = row.cells.iter().filter_map(|it| self.path(it));
            let known = paths.filter(|&it| it != NOTES).collect::<BTreeSet<_>>().len();
            let numbers = row.filled().filter(|it| is_number(it)).count();
            // A figure may be called Skirmisher.
            let known = if known == 1 && numbers > 0 { 0 } else { known };
            Header { index, known, words: row.filled().count() - numbers }
        });
        scored.max_by_key(|it| (it.known, it.words, Reverse(it.index)))
    }

    /// The heading that an unknown one may be a slip for, among the paths that the table lacks.
    pub(super) fn meant(&self, typed: &str, lacks: impl Fn(&str) -> bool) -> Option<String> {
        let wrong = plain(typed);
        let holds = |right: &str| format!("-{wrong}-").contains(&format!("-{right}-"));
        let open = self.0.iter().filter(|(_, path)| **path != NOTES && lacks(path));
        let scored = open.map(|(right, path)| (likeness(&wrong, right), holds(right), path));
        let near = scored.filter(|&(like, held, _)| like >= LIKE_ENOUGH || held);
        let (.., path) = near.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(heading(path).get(language_of(typed)).to_owned())
    }
}

pub(super) fn no_header() -> Problem {
    let [name, speed] = ["name", "speed"].map(heading);
    problem("no-header", &Args::new().text("name", name).text("speed", speed))
}
