//! Tables of profiles. A workbook is given unpacked, since hardly a change to a zip archive would
//! get past its checksums.

use std::io::{Cursor, Read, Write};

use brick_files::{Import, Rules, SheetChoices, SheetFormat, builtin, export_profiles};
use brick_text::Lang;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::seeds::{SAMPLES, found, sample};
use crate::using::accepted;

/// Comes before each part's name, which has a line to itself.
const PART: char = '\u{c}';

fn exports(format: SheetFormat) -> Vec<Vec<u8>> {
    let rules = Rules::read(sample("ruleset.toml").as_bytes()).unwrap();
    Lang::BOTH.map(|lang| export_profiles(&rules, format, lang).unwrap()).into()
}

pub(crate) fn tables() -> Vec<Vec<u8>> {
    [found(SAMPLES, ".csv"), exports(SheetFormat::Csv)].concat()
}

pub(crate) fn table(bytes: &[u8]) -> bool {
    let import = |bytes: &[u8]| {
        let table = Import::read(bytes, &builtin().rules, &SheetChoices::default())?.table?;
        Rules::read(table.to_toml().as_bytes()).map(|rules| (table, rules))
    };
    let Some((table, rules)) = accepted(import(bytes)) else { return false };
    let format = if bytes.len().is_multiple_of(16) { SheetFormat::Xlsx } else { SheetFormat::Csv };
    let exported = export_profiles(&rules, format, Lang::BOTH[bytes.len() / 16 % 2]).unwrap();
    assert_eq!(import(&exported).unwrap().1.profiles(), rules.profiles());
    if format == SheetFormat::Xlsx {
        accepted(table.laid_over(None));
    }
    true
}

pub(crate) fn workbooks() -> Vec<Vec<u8>> {
    let packed = [found(SAMPLES, ".xlsx"), exports(SheetFormat::Xlsx)].concat();
    packed.iter().map(|it| unpacked(it).into_bytes()).chain(packed.last().cloned()).collect()
}

pub(crate) fn workbook(bytes: &[u8]) -> bool {
    if bytes.starts_with(b"PK") {
        return table(bytes);
    }
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for part in bytes.split(|&it| char::from(it) == PART).skip(1) {
        let mut halves = part.splitn(2, |&it| it == b'\n');
        let name = String::from_utf8_lossy(halves.next().unwrap_or_default());
        if archive.start_file(name, stored).is_ok() {
            archive.write_all(halves.next().unwrap_or_default()).unwrap();
        }
    }
    archive.finish().is_ok_and(|packed| table(packed.get_ref()))
}

/// A row or a string to a line, and without the parts that are never read.
fn unpacked(bytes: &[u8]) -> String {
    let (mut archive, mut text) = (ZipArchive::new(Cursor::new(bytes)).unwrap(), String::new());
    let names: Vec<_> = archive.file_names().map(|it| it.unwrap().to_string()).collect();
    for name in names.iter().filter(|it| !it.contains("theme") && !it.starts_with("docProps")) {
        text += &format!("{PART}{name}\n");
        archive.by_name(name).unwrap().read_to_string(&mut text).unwrap();
    }
    ["<row", "<si>", "<sheet "]
        .iter()
        .fold(text, |text, tag| text.replace(tag, &format!("\n{tag}")))
}
