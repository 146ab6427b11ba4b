//! Text to a tree, from TOML or JSON.

use brick_text::{Args, Problem};
use jsonc_parser::ast::Value as Json;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use toml::de::{DeTable, DeValue};

use super::slip::{self, DUPLICATE};
use super::tree::{Value, clipped};
use super::{Lines, Node, problem};

/// Three times what any format needs, and far less than would exhaust a parser's stack.
const MOST_DEPTH: usize = 16;

/// After a few, syntax errors are mostly echoes of the first.
const MOST_ERRORS: usize = 5;

pub(crate) struct Source<'a> {
    text: &'a str,
    lines: Lines,
}

impl<'a> Source<'a> {
    pub(crate) fn of(text: &'a str) -> Self {
        Self { text, lines: Lines::of(text) }
    }

    pub(super) fn tree(&self) -> Result<Node, Vec<Problem>> {
        if self.text.trim_start().starts_with(['{', '/']) {
            let word = |error: ParseError| match error.kind() {
                ParseErrorKind::NestingDepthExceeded => self.too_deep(error.range().start),
                kind => self.syntax_error("JSON", error.range().start, slip::of_json(kind)),
            };
            self.json(word).map_err(|it| vec![it])
        } else {
            self.toml()
        }
    }

    fn check_depth(&self, depth: usize, offset: usize) -> Result<(), Problem> {
        if depth <= MOST_DEPTH { Ok(()) } else { Err(self.too_deep(offset)) }
    }

    fn too_deep(&self, offset: usize) -> Problem {
        let args = Args::new().count("most", MOST_DEPTH);
        Problem { line: Some(self.lines.at(offset)), ..problem("too-deep", &args) }
    }

    fn syntax_error(&self, syntax: &str, offset: usize, slip: &str) -> Problem {
        let offset = self.text.floor_char_boundary(offset.min(self.text.trim_end().len()));
        let (before, after) = self.text.split_at(offset);
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let lead = &before[before.floor_char_boundary(before.len().saturating_sub(30))..];
        let args = Args::new()
            .word("syntax", syntax)
            .count("column", before.chars().count() + 1)
            .word("near", clipped(format!("{lead}{after}").trim()))
            .word("key", clipped(after.split(['=', ']']).next().unwrap_or_default().trim()))
            .word("slip", slip);
        let code = if slip == DUPLICATE { DUPLICATE } else { "syntax" };
        Problem { line: Some(self.lines.at(offset)), ..problem(code, &args) }
    }

    fn toml(&self) -> Result<Node, Vec<Problem>> {
        let tokens: Vec<_> = slip::tokens(self.text).collect();
        tokens
            .iter()
            .try_for_each(|it| self.check_depth(it.depth, it.start))
            .map_err(|it| vec![it])?;
        let (table, errors) = DeTable::parse_recoverable(self.text);
        if errors.is_empty() {
            let root = self.toml_node(&DeValue::Table(table.into_inner()), 0, 0);
            return root.map_err(|problem| vec![problem]);
        }
        let mut offsets: Vec<_> =
            errors.iter().map(|it| it.span().unwrap_or_default().start).collect();
        offsets.sort_unstable();
        offsets.dedup_by_key(|it| self.lines.at(*it));
        let worded = |&at| self.syntax_error("TOML", at, slip::of_toml(&tokens, at));
        Err(offsets.iter().take(MOST_ERRORS).map(worded).collect())
    }

    fn toml_node(&self, value: &DeValue, offset: usize, depth: usize) -> Result<Node, Problem> {
        self.check_depth(depth, offset)?;
        let value = match value {
            DeValue::Boolean(switch) => Value::Switch(*switch),
            DeValue::String(words) => Value::Words(words.to_string()),
            DeValue::Datetime(date) => Value::Words(date.to_string()),
            DeValue::Float(number) => Value::Number(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Integer(number) => {
                let whole = i128::from_str_radix(number.as_str(), number.radix());
                Value::Number(whole.map_or(f64::INFINITY, |it| it as f64))
            }
            DeValue::Array(items) => {
                let items =
                    items.iter().map(|it| self.toml_node(it.get_ref(), it.span().start, depth + 1));
                Value::List(items.collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => {
                let mut pairs: Vec<_> = table.iter().collect();
                pairs.sort_by_key(|(key, _)| key.span().start);
                let pairs = pairs.into_iter().map(|(key, value)| {
                    let node = self.toml_node(value.get_ref(), key.span().start, depth + 1)?;
                    Ok((key.get_ref().to_string(), node))
                });
                Value::Table(pairs.collect::<Result<_, Problem>>()?)
            }
        };
        Ok(Node { line: self.lines.at(offset), value })
    }

    pub(crate) fn json(&self, word: impl FnOnce(ParseError) -> Problem) -> Result<Node, Problem> {
        // Comments and trailing commas are harmless; a missing comma may hide a slip.
        let options = ParseOptions {
            allow_missing_commas: false,
            allow_hexadecimal_numbers: false,
            ..ParseOptions::default()
        };
        let parsed = parse_to_ast(self.text, &CollectOptions::default(), &options).map_err(word)?;
        self.json_node(parsed.value.ok_or_else(|| problem("empty-file", &Args::new()))?, 0)
    }

    fn json_node(&self, value: Json, depth: usize) -> Result<Node, Problem> {
        let offset = value.start();
        self.check_depth(depth, offset)?;
        let value = match value {
            Json::NullKeyword(_) => Value::Null,
            Json::BooleanLit(switch) => Value::Switch(switch.value),
            Json::StringLit(words) => Value::Words(words.value.into_owned()),
            Json::NumberLit(number) => Value::Number(number.value.parse().unwrap_or(f64::NAN)),
            Json::Array(list) => {
                let items = list.elements.into_iter().map(|it| self.json_node(it, depth + 1));
                Value::List(items.collect::<Result<_, _>>()?)
            }
            Json::Object(table) => {
                let pairs = (table.properties.into_iter())
                    .map(|it| Ok((it.name.into_string(), self.json_node(it.value, depth + 1)?)));
                Value::Table(pairs.collect::<Result<_, Problem>>()?)
            }
        };
        Ok(Node { line: self.lines.at(offset), value })
    }
}
