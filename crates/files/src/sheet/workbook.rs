//! xlsx. A workbook is a zip archive, so its size says little about what it holds.

use std::io::{Cursor, Read};

use brick_text::{Args, Lang, Problem, Text};
use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use zip::ZipArchive;

use super::header::{Vocabulary, no_header};
use super::{Cell, Row, worksheet};
use crate::MOST_BYTES;
use crate::input::{clipped, problem};

/// The most profiles unpack to under a megabyte.
const MOST_UNPACKED: u64 = 4 << 20;
/// Each costs the reader far more than its few bytes. The most profiles need half as many.
const MOST_TAGS: usize = 200_000;
const MOST_PARTS: usize = 200;
const MOST_SHEETS: usize = 10;

pub(super) type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

/// What a zip or XML reader says of it would help nobody.
pub(super) fn damaged<E>(_: E) -> Problem {
    problem("not-a-workbook", &Args::new())
}

pub(super) fn too_large() -> Problem {
    let args = Args::new().count("megabytes", MOST_UNPACKED as usize >> 20);
    let args =
        args.count("tags", MOST_TAGS).count("parts", MOST_PARTS).count("sheets", MOST_SHEETS);
    problem("workbook-too-large", &args.count("text", MOST_BYTES >> 20))
}

/// The rows of the one visible sheet that has a header.
pub(super) fn read(bytes: &[u8], vocabulary: &Vocabulary) -> Result<Vec<Row>, Problem> {
    check_unpacked(bytes)?;
    let uncalculated = awaits_calculation(bytes);
    let mut book = Book::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = book.sheets_metadata().iter();
    let shown = sheets.filter(|it| it.visible == SheetVisible::Visible);
    let names: Vec<_> =
        shown.filter(|it| it.typ == SheetType::WorkSheet).map(|it| it.name.clone()).collect();
    if names.len() > MOST_SHEETS {
        return Err(too_large());
    }
    let mut tables = Vec::new();
    for name in names {
        let rows = worksheet::read(&mut book, &name, uncalculated)?;
        tables.extend(vocabulary.header(&rows).map(|header| (header.known, name, rows)));
    }
    // One heading alone may be chance, on a sheet of notes.
    let enough = tables.iter().map(|it| it.0).max().ok_or_else(no_header)?.min(2);
    tables.retain(|it| it.0 >= enough);
    if let [(1.., first, _), (_, second, _), ..] = &tables[..] {
        let args = Args::new().word("first", clipped(first)).word("second", clipped(second));
        return Err(problem("several-sheets", &args));
    }
    Ok(tables.swap_remove(0).2)
}

/// A program that writes formulas and cannot work them out asks the next one to, by this mark.
fn awaits_calculation(bytes: &[u8]) -> bool {
    let settings = ZipArchive::new(Cursor::new(bytes))
        .ok()
        .and_then(|mut it| std::io::read_to_string(it.by_name("xl/workbook.xml").ok()?).ok());
    let marks = ["fullCalcOnLoad=\"1\"", "fullCalcOnLoad=\"true\""];
    settings.is_some_and(|it| marks.iter().any(|mark| it.contains(mark)))
}

/// Unpacks every part first, since the sizes that an archive declares may be false.
fn check_unpacked(bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_PARTS {
        return Err(too_large());
    }
    let (mut room, mut tags) = (MOST_UNPACKED, 0);
    for index in 0..archive.len() {
        let (part, mut unpacked) = (archive.by_index(index).map_err(damaged)?, Vec::new());
        let size = part.take(room + 1).read_to_end(&mut unpacked).map_err(damaged)?;
        room = room.checked_sub(size as u64).ok_or_else(too_large)?;
        tags += unpacked.iter().filter(|&&it| it == b'<').count();
    }
    if tags > MOST_TAGS { Err(too_large()) } else { Ok(()) }
}

/// Words go in cells of the text type, which stay text even when they are edited.
pub(super) fn write(name: &Text, rows: &[Vec<Cell>], lang: Lang) -> Result<Vec<u8>, XlsxError> {
    let text = Format::new().set_num_format("@");
    let heading = text.clone().set_bold().set_background_color(0xf7c53b);
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name(name.get(lang))?;
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            let format = if row == 0 { &heading } else { &text };
            match cell {
                Cell::Empty => continue,
                Cell::Number(number) => sheet.write_number(row, column, *number)?,
                Cell::Words(it) => {
                    sheet.write_string_with_format(row, column, it.get(lang), format)?
                }
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    book.save_to_buffer()
}
