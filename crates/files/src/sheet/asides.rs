//! The rows of a table that are no figures: headings, footnotes and totals.

use brick_text::{Args, Problem};

use super::cells::{is_dash, is_number};
use super::columns::{NOTES, is_naming};
use super::header::Vocabulary;
use super::{Row, SheetColumn, problem_at};
use crate::input::{clipped, folded};

const TOTALS: &[&str] = &[
    "total",
    "totals",
    "subtotal",
    "sum",
    "average",
    "avg",
    "median",
    "minimum",
    "maximum",
    "итого",
    "итог",
    "итоги",
    "подытог",
    "всего",
    "сумма",
    "среднее",
    "среднем",
    "медиана",
    "минимум",
    "максимум",
];

/// Why a row is passed over, as the code of the message that says so.
pub(super) fn reason(
    row: &Row,
    header: &Row,
    columns: &[SheetColumn],
    is_known: bool,
) -> Option<&'static str> {
    let read = columns.iter().filter_map(|it| Some((it.path.filter(|&it| it != NOTES)?, it.index)));
    let (naming, stating): (Vec<_>, Vec<_>) = read.partition(|it| is_naming(it.0));
    let filled = |columns: &[(&'static str, usize)]| -> Vec<_> {
        let cells = columns.iter().map(|&(path, index)| (path, row.cell(index), index));
        cells.filter(|it| !it.1.is_empty()).collect()
    };
    let (names, values) = (filled(&naming), filled(&stating));
    let repeats = |&(_, typed, index): &(_, &str, _)| folded(typed) == folded(header.cell(index));
    // No row of totals has a role.
    let is_total = match names.len() {
        0 => row.filled().any(is_total),
        _ => names.iter().all(|it| is_total(it.1)) && values.iter().all(|it| it.0 != "role"),
    };
    let is_heading = match (names.len(), values.len()) {
        (0, _) => !values.iter().any(|it| is_number(it.1)),
        // A key together with a name is a plain warrior, or a new name for somebody.
        (count, 0) => count == 1 && !stating.is_empty() || names.iter().all(repeats),
        // A dash takes something from a known profile, and only fills a heading's row.
        (1, _) if !is_known && values.iter().all(|it| is_dash(it.1)) => true,
        _ => values.iter().all(repeats),
    };
    if is_total {
        Some("passed-total")
    } else {
        (is_heading || is_footnote(row) || is_rule(row)).then_some("passed-row")
    }
}

/// Refuses a table with a column to each profile, whose headings would be read as figures.
pub(super) fn on_its_side(
    header: &Row,
    rows: &[&Row],
    columns: &[SheetColumn],
    vocabulary: &Vocabulary,
) -> Option<Problem> {
    let states = |path: &str| path != NOTES && !is_naming(path);
    let first = columns.first()?.index;
    let headings = rows.iter().filter_map(|it| vocabulary.path(it.cell(first)));
    let is_turned = !columns.iter().filter_map(|it| it.path).any(states)
        && headings.filter(|it| states(it)).count() > 1;
    is_turned.then(|| problem_at(header.line, "table-on-its-side", &Args::new()))
}

fn is_total(typed: &str) -> bool {
    let typed = folded(&clipped(typed));
    let mut words = typed.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    [words.next(), words.next_back()].iter().flatten().any(|it| TOTALS.contains(it))
}

/// Its own commas may have spread it over several cells.
pub(super) fn is_footnote(row: &Row) -> bool {
    let is_marked = |first: &str| {
        let label = first.split_once(':').map(|it| folded(it.0)).unwrap_or_default();
        first.starts_with(['*', '†', '‡', '#', '¹', '²', '³'])
            || ["note", "notes", "source", "примечание", "источник"].contains(&label.as_str())
    };
    let is_value = |it: &str| is_number(it) && !it.contains(char::is_whitespace);
    row.filled().next().is_some_and(is_marked) && !row.filled().skip(1).any(is_value)
}

/// A line drawn across the table.
fn is_rule(row: &Row) -> bool {
    row.filled().all(|cell| cell.chars().all(|it| "-–—=_:+ ".contains(it)))
}
