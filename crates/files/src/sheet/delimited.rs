//! CSV, with whichever delimiter it was saved.

use std::cmp::Reverse;
use std::error::Error;

use brick_text::{Args, Lang, Problem};
use csv::{ReaderBuilder, WriterBuilder};

use super::asides::is_footnote;
use super::header::{Header, MOST_ABOVE, Vocabulary, no_header};
use super::{Cell, MOST_COLUMNS, Row, check_extent, problem_at};
use crate::input::{Lines, unpasted};

const DELIMITERS: [u8; 4] = *b"|\t;,";

/// The delimiter is the one that gives the best header, and of two as good the higher.
pub(super) fn read(text: String, vocabulary: &Vocabulary) -> Result<Vec<Row>, Problem> {
    let text = if text.starts_with("```") { unpasted(&text) } else { text };
    let lines = Lines::of(&text);
    let headers = DELIMITERS.into_iter().filter_map(|delimiter| {
        let top: Vec<_> = rows(&text, &lines, delimiter).take(MOST_ABOVE + 1).collect();
        vocabulary.header(&top).map(|header| (header, delimiter))
    });
    // With hardly a heading to go by, it is the one that gives the most columns.
    let merit =
        |it: &Header| (it.known, if it.known < 2 { it.words } else { 0 }, Reverse(it.index));
    let (header, delimiter) = headers.max_by_key(|it| merit(&it.0)).ok_or_else(no_header)?;
    let mut table: Vec<Row> = Vec::new();
    for row in rows(&text, &lines, delimiter) {
        check_extent(row.line, table.len() + 1, row.cells.len())?;
        if let Some(header) = table.get(header.index) {
            check_width(&row, header.cells.len(), delimiter)?;
        }
        table.push(row);
    }
    Ok(table)
}

fn rows<'a>(text: &'a str, lines: &'a Lines, delimiter: u8) -> impl Iterator<Item = Row> + 'a {
    let mut reader = (ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter))
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    std::iter::from_fn(move || {
        // Text in memory, in rows of any length, cannot fail to be read.
        while reader.read_record(&mut record).ok()? {
            let Some(last) = record.iter().rev().position(|it| !it.trim().is_empty()) else {
                continue;
            };
            // A record's position is that of any blank lines before it.
            let start = record.position()?.byte() as usize;
            let blank = text.as_bytes()[start..].iter().take_while(|&&it| it == b'\n').count();
            let kept = if record.len() - last > MOST_COLUMNS { 1 } else { 0 } + MOST_COLUMNS;
            let cells = record.iter().take(kept).map(unguarded).collect();
            return Some(Row { line: lines.at(start + blank), cells, odd: Vec::new() });
        }
        None
    })
}

/// Catches the two slips that would quietly move values to other columns or rows.
fn check_width(row: &Row, width: usize, delimiter: u8) -> Result<(), Problem> {
    let args = Args::new().count("count", row.cells.len()).count("width", width);
    if row.cells.len() > width && delimiter == b',' && !is_footnote(row) {
        return Err(problem_at(row.line, "ambiguous-comma", &args));
    }
    if row.cells.len() < width && row.cells.last().is_some_and(|it| it.contains('\n')) {
        return Err(problem_at(row.line, "open-quote", &args));
    }
    Ok(())
}

/// Excel needs the byte order mark, and in Russian expects semicolons and decimal commas.
pub(super) fn write(rows: &[Vec<Cell>], lang: Lang) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut writer = WriterBuilder::new()
        .delimiter(if lang == Lang::Ru { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.iter().map(|cell| match cell {
            Cell::Empty => String::new(),
            Cell::Number(number) => digits(*number, lang),
            Cell::Words(words) => guarded(words.get(lang)),
        }))?;
    }
    Ok(writer.into_inner()?)
}

fn digits(number: f64, lang: Lang) -> String {
    let digits = number.to_string();
    match digits.split_once('.') {
        Some((whole, part)) if lang == Lang::Ru => {
            // Three digits after a comma could be thousands.
            format!("{whole},{part}{}", if part.len() == 3 { "0" } else { "" })
        }
        _ => digits,
    }
}

/// A spreadsheet that guesses another delimiter starts a cell after any of them.
fn pieces(words: &str) -> impl Iterator<Item = &str> {
    words.split_inclusive([',', ';', '\t', '\n', '\r'])
}

fn needs_guard(piece: &str) -> bool {
    piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '\''])
}

/// Words for a CSV cell, with an apostrophe before whatever could start a formula.
pub fn guarded(words: &str) -> String {
    pieces(words).flat_map(|it| [if needs_guard(it) { "'" } else { "" }, it]).collect()
}

fn unguarded(words: &str) -> String {
    pieces(words)
        .map(|it| it.strip_prefix('\'').filter(|it| needs_guard(it)).unwrap_or(it))
        .collect()
}
