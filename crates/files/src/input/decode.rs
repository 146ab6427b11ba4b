//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use brick_text::{Args, Problem};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::{Lines, problem};

const ENOUGH_LETTERS: usize = 12;

pub(crate) fn check_size(bytes: &[u8], most: usize) -> Result<(), Problem> {
    if bytes.len() > most {
        return Err(problem("too-large", &Args::new().count("megabytes", most >> 20)));
    }
    Ok(())
}

/// The text of a file of at most `most` bytes, with plain line ends.
pub fn decode(bytes: &[u8], most: usize) -> Result<String, Problem> {
    check_size(bytes, most)?;
    let (text, _, damaged) = encoding_of(bytes).decode(bytes);
    let text: Cow<str> = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    };
    // Some tools add a second byte order mark, or pad the end.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    match text.find(|it| it == '\0' || (damaged && it == char::REPLACEMENT_CHARACTER)) {
        None if text.trim().is_empty() => Err(problem("empty-file", &Args::new())),
        None => Ok(text.to_owned()),
        Some(offset) => {
            let line = Some(Lines::of(text).at(offset));
            Err(Problem { line, ..problem("not-text", &Args::new()) })
        }
    }
}

/// A guess, which a byte order mark overrules.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, one byte of a Latin letter is 0, and one of a Cyrillic letter is 4.
    match bytes {
        [1..=255, 0 | 4, ..] => return UTF_16LE,
        [0 | 4, 1..=255, ..] => return UTF_16BE,
        _ => {}
    }
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|it| !it.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    // UTF-8 with a damaged byte is refused, not garbled as some other encoding.
    if sound >= broken {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(b"ru"), Utf8Detection::Deny);
    // A short name cannot tell one Cyrillic encoding from another, so it gets the usual one.
    if guess == WINDOWS_1252 || broken >= ENOUGH_LETTERS { guess } else { WINDOWS_1251 }
}
