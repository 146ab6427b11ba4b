//! What is wrong where a parser has stopped, in terms that can be worded in either language.

use jsonc_parser::ParseStringErrorKind::UnterminatedStringLiteral;
use jsonc_parser::errors::ParseErrorKind as Json;
use toml_parser::lexer::TokenKind::{self, *};

/// A variant of `file-syntax`, or else this, which has a code of its own.
pub(super) const DUPLICATE: &str = "duplicate-key";

/// A token of TOML that means something, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: TokenKind,
    pub start: usize,
    pub text: &'a str,
    /// Whether a key is due here, and not a value.
    in_key: bool,
    /// The innermost open bracket.
    within: Option<TokenKind>,
    /// How many brackets are open, or how many dots its key has so far if that is more.
    pub depth: usize,
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut open, mut in_key, mut dots) = (Vec::new(), true, 0);
    toml_parser::Source::new(text).lex().filter_map(move |token| {
        let (kind, span, within) = (token.kind(), token.span(), open.last().copied());
        let (start, was_in_key) = (span.start(), in_key);
        match kind {
            Whitespace | Comment => return None,
            Newline if within.is_some() => return None,
            Dot if in_key => dots += 1,
            LeftSquareBracket | LeftCurlyBracket => open.push(kind),
            RightSquareBracket | RightCurlyBracket => drop(open.pop()),
            _ => {}
        }
        (in_key, dots) = match kind {
            Newline | LeftCurlyBracket => (true, 0),
            Comma => (within == Some(LeftCurlyBracket), 0),
            Equals | RightSquareBracket | RightCurlyBracket => (false, 0),
            _ => (in_key, dots),
        };
        let (text, depth) = (&text[start..span.end()], open.len().max(dots));
        Some(Token { kind, start, text, in_key: was_in_key, within, depth })
    })
}

impl Token<'_> {
    fn is_quoted(&self) -> bool {
        self.kind.encoding().is_some()
    }

    fn is_word(&self) -> bool {
        self.kind == Atom || self.is_quoted()
    }

    fn is_unclosed(&self) -> bool {
        let marks = if matches!(self.kind, MlBasicString | MlLiteralString) { 3 } else { 1 };
        self.is_quoted() && !self.text[marks..].ends_with(&self.text[..marks])
    }
}

/// TOML's errors have a place but no kind, so the tokens there must tell.
pub(super) fn of_toml(tokens: &[Token], offset: usize) -> &'static str {
    let index = tokens.partition_point(|it| it.start <= offset).saturating_sub(1);
    // Between two tokens, it is the second that was not expected.
    let is_past = |it: &Token| it.start + it.text.len() <= offset && it.kind != Eof;
    let index = index + usize::from(tokens.get(index).is_some_and(is_past));
    let Some(this) = tokens.get(index) else { return "leftover" };
    let last = tokens[..index].last().unwrap_or(&Token { kind: Newline, ..*this }).to_owned();
    let is_bare = this.text.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    let ends_value = last.is_word() || matches!(last.kind, RightSquareBracket | RightCurlyBracket);
    let begins = this.is_word() || matches!(this.kind, LeftSquareBracket | LeftCurlyBracket);
    let is_assigned = tokens.get(index + 1).is_some_and(|it| it.kind == Equals);
    match (last.kind, this.kind) {
        _ if this.is_unclosed() || last.is_unclosed() => "open-string",
        _ if this.is_quoted() && offset > this.start && this.text.contains('\\') => "escape",
        (Comma | LeftSquareBracket | LeftCurlyBracket, Comma) => "extra-comma",
        (Equals, Newline | Eof | Comma | RightCurlyBracket) => "no-value",
        (_, Eof) if this.within.is_some() => "open-bracket",
        (_, RightSquareBracket) if this.within == Some(LeftCurlyBracket) => "open-bracket",
        (_, RightCurlyBracket) if this.within == Some(LeftSquareBracket) => "open-bracket",
        _ if this.within == Some(LeftSquareBracket) && (is_assigned || this.kind == Equals) => {
            "open-bracket"
        }
        _ if this.in_key && last.is_word() => "no-value",
        (_, Atom) if this.in_key && !is_bare => "bare-key",
        _ if this.in_key && this.is_word() && offset == this.start => DUPLICATE,
        _ if ends_value && begins && this.within.is_some() => "no-comma",
        _ if this.in_key || ends_value && this.kind != Dot => "leftover",
        (_, Atom)
            if !this.text.starts_with(|it: char| it.is_ascii_digit() || "+-".contains(it)) =>
        {
            "no-quotes"
        }
        (_, Atom | Dot) => "number",
        _ => "leftover",
    }
}

pub(super) fn of_json(kind: &Json) -> &'static str {
    match kind {
        Json::String(UnterminatedStringLiteral) => "open-string",
        Json::String(_) => "escape",
        Json::UnexpectedWord => "no-quotes",
        Json::UnterminatedArray | Json::UnterminatedObject => "open-bracket",
        Json::UnexpectedComma => "extra-comma",
        Json::ExpectedComma => "no-comma",
        Json::ExpectedColonAfterObjectKey | Json::ExpectedObjectValue => "no-value",
        Json::ExpectedDigit
        | Json::ExpectedDigitFollowingNegativeSign
        | Json::ExpectedPlusMinusOrDigitInNumberLiteral
        | Json::HexadecimalNumbersNotAllowed => "number",
        _ => "leftover",
    }
}
