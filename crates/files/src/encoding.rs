//! A person's file to text. Nothing is guessed: it is UTF-8, has a byte order mark, has its
//! encoding named, or is refused. No reader calls this, so that a build which opens no files
//! carries no encoding's tables.

use brick_text::{Args, Problem, Text, say};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use crate::input::{check_size, clipped, plain_text, problem};

/// What a refusal offers to choose from.
const LIKELY: [&Encoding; 4] = [WINDOWS_1251, WINDOWS_1252, UTF_16LE, UTF_16BE];

/// The text of a file of at most `most` bytes. `legacy` serves only if it is not Unicode: a command
/// may read a ruleset in UTF-8 beside an old table.
pub fn decode(
    bytes: &[u8],
    most: usize,
    legacy: Option<&'static Encoding>,
) -> Result<String, Problem> {
    check_size(bytes, most)?;
    decode_as(bytes, UTF_8).or_else(|damage| match (legacy, offers(bytes)) {
        (Some(named), _) => decode_as(bytes, named),
        (None, offers) if offers.is_empty() => Err(damage),
        (None, offers) => {
            let args = Args::new().text("offers", Text::joined(&offers, "; "));
            Err(Problem { line: damage.line, ..problem("unknown-encoding", &args) })
        }
    })
}

/// A byte order mark overrules the encoding.
fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Problem> {
    let (text, _, damaged) = encoding.decode(bytes);
    plain_text(&text, damaged)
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
