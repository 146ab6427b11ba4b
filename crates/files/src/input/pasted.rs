//! What a chat, a web page or a word processor does to a text. Mending it keeps the lines.

use toml_parser::lexer::TokenKind;

const FENCE: &str = "```";
const SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];
const QUOTES: [char; 2] = ['“', '”'];

pub(crate) fn unfenced(text: &str) -> String {
    let lines = text.lines().map(|line| if line.starts_with(FENCE) { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

/// Without its code fence and no-break spaces.
pub(crate) fn unpasted(text: &str) -> String {
    unfenced(text).replace(SPACES, " ")
}

/// Only a text that has these marks outside its strings and comments is mended, so that names are
/// otherwise left alone. TOML's lexer serves for JSON too, but for the comments.
pub(super) fn mended(text: String) -> String {
    let (mut comment_end, mut is_pasted, mut is_curly) = (0, false, false);
    for token in toml_parser::Source::new(&text).lex().filter(|it| it.kind() == TokenKind::Atom) {
        let (start, end) = (token.span().start(), token.span().end());
        let (word, rest) = (&text[start..end], &text[start..]);
        if start < comment_end {
            continue;
        } else if word.starts_with('/') {
            let closing = if word.starts_with("/*") { "*/" } else { "\n" };
            comment_end = start + rest.find(closing).map_or(rest.len(), |it| it + 1);
        } else {
            is_pasted |= word.starts_with(FENCE) || word.contains(SPACES);
            is_curly |= word.contains(QUOTES);
        }
    }
    match (is_pasted, is_curly) {
        (_, true) => unpasted(&text).replace(QUOTES, "\""),
        (true, false) => unpasted(&text),
        (false, false) => text,
    }
}
