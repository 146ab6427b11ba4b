//! Profiles as a spreadsheet: a row to a profile, in CSV or xlsx.

mod asides;
mod cells;
mod columns;
mod delimited;
mod header;
mod import;
mod lists;
mod matching;
mod naming;
mod rows;
mod values;
mod workbook;
mod worksheet;

pub use columns::profile_fields;
pub use delimited::guarded;
pub use import::{Import, ImportedProfile, SheetChoices};
pub use matching::{SheetColumn, sheet_headings};

use brick_text::{Args, Lang, Problem, Text, phrase};
use serde::Deserialize;

pub use columns::Cell;
pub(crate) use columns::{COLUMNS, labels};
use header::Vocabulary;

use crate::input::{check_size, problem};
use crate::{Encoding, MOST_BYTES, NamedProfile, Rules, decode};

/// Twice what the most profiles need, with a title and gaps.
const MOST_ROWS: usize = 2000;
const MOST_COLUMNS: usize = 100;

/// A row that is not empty, with its line in a CSV file or its number in a workbook.
struct Row {
    line: usize,
    cells: Vec<String>,
    /// The column of each cell that is no number or text, and its refusal should it be read.
    odd: Vec<(usize, &'static str)>,
}

impl Row {
    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |it| it.trim())
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|it| it.trim()).filter(|it| !it.is_empty())
    }
}

/// A kind of spreadsheet file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SheetFormat {
    /// Delimited text, as Excel expects it in the chosen language.
    Csv,
    /// An Excel workbook.
    Xlsx,
}

fn rows_of(
    bytes: &[u8],
    legacy: Option<&'static Encoding>,
    vocabulary: &Vocabulary,
) -> Result<Vec<Row>, Problem> {
    check_size(bytes, MOST_BYTES)?;
    match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes, vocabulary),
        // Both the old format and a workbook with a password.
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(problem("old-workbook", &Args::new())),
        _ => delimited::read(decode(bytes, MOST_BYTES, legacy)?, vocabulary),
    }
}

/// A ruleset's profiles with every value filled in, under headings in one language.
pub fn export_profiles(rules: &Rules, format: SheetFormat, lang: Lang) -> Result<Vec<u8>, Problem> {
    let naming = columns::NAMING.into_iter().filter(|&path| path != "name");
    let paths = naming.chain(COLUMNS.iter().map(|it| it.path));
    let header = paths.map(|path| Cell::Words(columns::heading(path))).collect();
    let rows: Vec<_> = [header].into_iter().chain(rules.profiles().iter().map(row_of)).collect();
    let written = match format {
        SheetFormat::Csv => delimited::write(&rows, lang).map_err(|it| it.to_string()),
        SheetFormat::Xlsx => {
            workbook::write(&phrase("sheet-name"), &rows, lang).map_err(|it| it.to_string())
        }
    };
    written.map_err(unwritten)
}

/// Any table, as a spreadsheet of that language opens it. Words in it stay words.
pub fn csv_table(rows: &[Vec<Cell>], lang: Lang) -> Result<String, Problem> {
    let written = delimited::write(rows, lang).and_then(|it| Ok(String::from_utf8(it)?));
    written.map_err(|it| unwritten(it.to_string()))
}

/// The same as a workbook of one sheet, in which no program can take words for anything else.
pub fn xlsx_table(name: &Text, rows: &[Vec<Cell>], lang: Lang) -> Result<Vec<u8>, Problem> {
    workbook::write(name, rows, lang).map_err(|it| unwritten(it.to_string()))
}

fn unwritten(detail: String) -> Problem {
    problem("sheet-not-written", &Args::new().word("detail", detail))
}

fn row_of(NamedProfile { profile, name, lore }: &NamedProfile) -> Vec<Cell> {
    let naming = [&name.id, &name.name.en, &name.name.ru, &name.look];
    let naming = naming.into_iter().map(|it| Cell::Words(Text::same(it)));
    naming.chain(COLUMNS.iter().map(|it| (it.cell)(profile, lore))).collect()
}

fn problem_at(line: usize, code: &str, args: &Args) -> Problem {
    Problem { line: Some(line), ..problem(code, args) }
}

/// Refuses a cell beyond the limits. `rows` counts those that are not empty, its own too.
fn check_extent(line: usize, rows: usize, columns: usize) -> Result<(), Problem> {
    if rows <= MOST_ROWS && columns <= MOST_COLUMNS {
        return Ok(());
    }
    let args = Args::new().count("rows", MOST_ROWS).count("columns", MOST_COLUMNS);
    Err(problem_at(line, "table-too-large", &args))
}

/// As spreadsheets call it: A, B, … AA.
fn column_letters(index: usize) -> String {
    rust_xlsxwriter::utility::column_number_to_name(index.min(MOST_COLUMNS) as u16)
}
