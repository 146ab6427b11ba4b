//! No encoding is guessed: a file is Unicode that says so, or somebody names its encoding.

use brick_files::{MOST_BYTES, Scenario, decode};
use encoding_rs::{IBM866, KOI8_R, WINDOWS_1251, WINDOWS_1252};

use crate::forms::utf16;
use crate::support::*;

fn called(name: &str) -> String {
    format!("format = 1\nname = '{name}'\n")
}

#[test]
fn a_legacy_encoding_is_refused_with_the_flag_that_reads_it() {
    for (encoding, name) in [
        (WINDOWS_1251, "Бес"),
        (WINDOWS_1251, "Я"),
        (WINDOWS_1251, "«Ёжики»"),
        (WINDOWS_1252, "Wächter"),
        (WINDOWS_1252, "Rhône"),
    ] {
        let flag = format!("--encoding {}", encoding.name().to_lowercase());
        let file = encoding.encode(&called(name)).0.into_owned();
        assert_refused(scenario(&file), "unknown-encoding", Some(2), &[&flag, name]);
        let message = scenario(&file).unwrap_err().remove(0).message.en;
        assert!(message.contains(&format!("{flag} if it says “{name}”")), "{message}");
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_with_its_own_flag() {
    let little = utf16(&called("Бес"), u16::to_le_bytes);
    assert_refused(scenario(little), "unknown-encoding", Some(1), &["utf-16le", "Бес"]);
    let big = utf16(&called("Imp"), u16::to_be_bytes);
    assert_refused(scenario(big), "unknown-encoding", Some(1), &["utf-16be"]);
}

#[test]
fn a_named_encoding_is_used_unless_the_file_is_unicode() {
    let file = called("Дружина Ёжика");
    let marked = format!("\u{feff}{file}");
    for encoding in [WINDOWS_1251, KOI8_R, IBM866] {
        let old = encoding.encode(&file).0;
        for saved in [&old, file.as_bytes(), marked.as_bytes(), &utf16(&marked, u16::to_le_bytes)] {
            assert_eq!(decode(saved, MOST_BYTES, Some(encoding)).as_ref(), Ok(&file));
        }
    }
}

#[test]
fn a_reader_refuses_what_was_not_decoded() {
    let file = WINDOWS_1251.encode(&called("Бес")).0.into_owned();
    assert_refused(
        Scenario::read(&file, &brick_files::builtin().rules),
        "not-text",
        Some(2),
        &["UTF-8"],
    );
}
