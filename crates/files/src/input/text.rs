//! UTF-8 to the text that is parsed.

use brick_text::{Args, Problem};

use super::{Lines, problem};

pub(crate) fn check_size(bytes: &[u8], most: usize) -> Result<(), Problem> {
    if bytes.len() > most {
        return Err(problem("too-large", &Args::new().count("megabytes", most >> 20)));
    }
    Ok(())
}

/// The text of at most `most` bytes of UTF-8, with plain line ends.
pub fn utf8_text(bytes: &[u8], most: usize) -> Result<String, Problem> {
    check_size(bytes, most)?;
    plain_text(&String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
}

/// `damaged` says that some bytes were no characters, and have been replaced.
pub(crate) fn plain_text(text: &str, damaged: bool) -> Result<String, Problem> {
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
