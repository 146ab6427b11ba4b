//! Bytes to text. Nothing is guessed: a file is UTF-8, has a byte order mark, or is refused.

use brick_text::{Args, Problem, Text, say};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::{Lines, clipped, problem};

/// What a refusal offers to choose from.
const LIKELY: [&Encoding; 4] = [WINDOWS_1251, WINDOWS_1252, UTF_16LE, UTF_16BE];

pub(crate) fn check_size(bytes: &[u8], most: usize) -> Result<(), Problem> {
    if bytes.len() > most {
        return Err(problem("too-large", &Args::new().count("megabytes", most >> 20)));
    }
    Ok(())
}

/// The text of a file of at most `most` bytes, with plain line ends.
pub fn decode(bytes: &[u8], most: usize) -> Result<String, Problem> {
    check_size(bytes, most)?;
    decode_as(bytes, UTF_8).map_err(|damage| match offers(bytes) {
        offers if offers.is_empty() => damage,
        offers => {
            let args = Args::new().text("offers", Text::joined(&offers, "; "));
            Problem { line: damage.line, ..problem("unknown-encoding", &args) }
        }
    })
}

/// The same in an encoding that somebody has named, which a byte order mark overrules.
pub fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Problem> {
    let (text, _, damaged) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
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

/// The flag for each encoding in which the file is text at all, with a word as that one reads it.
fn offers(bytes: &[u8]) -> Vec<Text> {
    let offer = |encoding: &'static Encoding| {
        let text = decode_as(bytes, encoding).ok()?;
        let words = text.split(|it: char| it.is_ascii() && !it.is_ascii_alphabetic());
        let word = words.filter(|it| !it.is_empty()).min_by_key(|it| it.is_ascii())?;
        let args = Args::new().word("label", encoding.name().to_lowercase());
        let legible = text.contains(|it: char| it.is_ascii())
            && !text.contains(|it: char| it.is_ascii_control() && !it.is_whitespace());
        legible.then(|| say("file-encoding-offer", &args.word("word", clipped(word))))
    };
    LIKELY.into_iter().filter_map(offer).collect()
}
