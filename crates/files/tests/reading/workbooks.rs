//! Profiles in xlsx.

use std::io::{Cursor, Read, Write};

use brick_files::{SheetFormat, export_profiles};
use brick_text::Lang;
use rust_xlsxwriter::{Format, Formula, Workbook, XlsxError};
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::*;
use crate::tables::{awkward_rules, import};

const SHEET: &str = "xl/worksheets/sheet1.xml";

/// A title, a header in B3 and one profile, and then whatever `more` does.
fn workbook(more: impl FnOnce(&mut Workbook) -> Result<(), XlsxError>) -> Vec<u8> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write(0, 0, "Мои фигурки").unwrap();
    sheet.write_row(2, 1, ["Скорость", " NAME ", "Скримишер"]).unwrap();
    sheet.write(4, 1, 2.5).unwrap().write(4, 2, "Imp").unwrap().write(4, 3, true).unwrap();
    more(&mut book).unwrap();
    book.save_to_buffer().unwrap()
}

/// The same with one part's text changed.
fn repacked(part: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(workbook(|_| Ok(())))).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let name = old.by_index(index).unwrap().name().unwrap().to_string();
        let text = std::io::read_to_string(old.by_index(index).unwrap()).unwrap();
        new.start_file(&name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        new.write_all(if name == part { change(&text) } else { text }.as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn the_table_is_found_under_a_title_among_other_sheets() {
    let expected = json!({ "imp": { "name": "Imp", "speed": 2.5, "skirmisher": true } });
    let with_notes = workbook(|book| {
        book.add_worksheet().write(0, 0, "Name")?;
        book.add_worksheet().set_hidden(true).write_row(0, 0, ["Name", "Speed"]).map(drop)
    });
    let calculated = repacked(SHEET, |it| edited(it, "<v>2.5", "<f>5/2</f><v>2.5"));
    let declared_huge = repacked(SHEET, |it| edited(it, "A1:D5", "A1:XFD1048576"));
    for file in [with_notes, calculated, declared_huge] {
        assert_eq!(import(file), Ok(expected.clone()));
    }
}

#[test]
fn what_a_workbook_leaves_unclear_is_named() {
    let two = workbook(|it| it.add_worksheet().write_row(0, 0, ["Name", "Speed"]).map(drop));
    assert_refused(import(two), "several-sheets", None, &["Sheet1", "Sheet2"]);
    let date = Format::new().set_num_format("d-mmm");
    let dated =
        workbook(|it| it.worksheet_from_index(0)?.write_with_format(4, 1, 46144, &date).map(drop));
    assert_refused(import(dated), "cell-is-date", Some(5), &["B5"]);
    let uncalculated = repacked(SHEET, |it| edited(it, "<v>2.5</v>", "<f>5/2</f>"));
    assert_refused(import(uncalculated), "cell-without-value", Some(5), &["B5"]);
    let negative = repacked(SHEET, |it| edited(it, "2.5", "-2"));
    assert_refused(import(negative), "out-of-range", Some(5), &["Скорость"]);
    assert_refused(import(&workbook(|_| Ok(()))[..2000]), "not-a-workbook", None, &[]);
    assert_refused(import([0xd0, 0xcf, 0x11, 0xe0, 0]), "old-workbook", None, &["xls"]);
}

#[test]
fn a_formula_counts_as_its_result_and_is_refused_without_one() {
    let costing = |formula: Formula| {
        workbook(|it| {
            it.worksheet_from_index(0)?.write(2, 4, "Cost")?.write(4, 4, formula).map(drop)
        })
    };
    let formula = || Formula::new("=50*1.1");
    assert_eq!(
        import(costing(formula().set_result("55.00000000000001"))).unwrap()["imp"]["points"],
        55
    );
    assert_refused(import(costing(formula())), "cell-without-value", Some(5), &["E5"]);
}

#[test]
fn a_merged_cell_serves_each_of_its_rows_and_odd_cells_count_only_where_they_are_read() {
    let file = workbook(|book| {
        let (sheet, plain) = (book.worksheet_from_index(0)?, Format::new());
        sheet.write_row(2, 4, ["Role", "Notes"])?.write(5, 2, "Elf")?;
        sheet.merge_range(3, 2, 3, 4, "Heroes", &plain)?.merge_range(4, 4, 5, 4, "hero", &plain)?;
        sheet.write_with_format(4, 5, 46144, &Format::new().set_num_format("d-mmm"))?;
        sheet.write(6, 2, "Total")?.write(6, 1, Formula::new("=SUM(B5:B6)")).map(drop)
    });
    let expected = json!({
        "imp": { "name": "Imp", "role": "hero", "speed": 2.5, "skirmisher": true },
        "elf": { "name": "Elf", "role": "hero" },
    });
    assert_eq!(import(file), Ok(expected));
}

#[test]
fn a_small_workbook_that_holds_too_much_is_refused() {
    let mut bomb = repacked("xl/sharedStrings.xml", |it| edited(it, "Imp", &"a".repeat(5 << 20)));
    assert!(bomb.len() < 100_000);
    assert_refused(import(&bomb), "workbook-too-large", None, &["4"]);
    // The same, with every size in its directory declared as 100 bytes.
    let entries: Vec<_> =
        (0..bomb.len()).filter(|&it| bomb[it..].starts_with(b"PK\x01\x02")).collect();
    entries.iter().for_each(|it| bomb[it + 24..it + 28].copy_from_slice(&100_u32.to_le_bytes()));
    assert!(faults(import(&bomb))[0].0.contains("workbook"));

    let styles = "<xf/>".repeat(200_000) + "</cellXfs>";
    let styled = repacked("xl/styles.xml", |it| edited(it, "</cellXfs>", &styles));
    assert_refused(import(styled), "workbook-too-large", None, &["200000"]);
    let far = workbook(|it| it.worksheet_from_index(0)?.write(1_048_575, 16_383, 1).map(drop));
    assert_refused(import(far), "table-too-large", Some(1_048_576), &["100"]);
    let long = "a".repeat(30_000);
    let shared =
        workbook(|it| it.worksheet_from_index(0)?.write_column(5, 2, [&long; 99]).map(drop));
    assert_refused(import(shared), "workbook-too-large", None, &[]);
}

#[test]
fn a_cell_at_an_impossible_address_is_refused() {
    for address in ["B4294967296", "ZZZZZZZZZZZZZZ5", "B0", "B99999999999999999999", "5"] {
        let file = repacked(SHEET, |it| edited(it, "r=\"B5\"", &format!("r=\"{address}\"")));
        assert!(import(file).is_err(), "{address}");
    }
}

#[test]
fn an_exported_workbook_has_no_formula() {
    let file = export_profiles(&awkward_rules(), SheetFormat::Xlsx, Lang::En).unwrap();
    let (mut archive, mut sheet) = (ZipArchive::new(Cursor::new(file)).unwrap(), String::new());
    archive.by_name(SHEET).unwrap().read_to_string(&mut sheet).unwrap();
    assert!(sheet.contains("t=\"s\"") && !sheet.contains("<f"), "{sheet}");
}
