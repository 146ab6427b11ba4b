//! The keys and types of JSON, a line to each, without its wording or its numbers.

use std::collections::BTreeSet;

use crate::support::*;

/// Keys whose words a program compares, so that these are kept too.
const WORDS: [&str; 9] =
    ["code", "computer", "for", "levels[]", "order", "phase", "players[]", "stage", "status"];

/// Keys of objects that come in many places and are listed once, under a name.
const PARTS: [(&str, &str); 16] = [
    ("attack", "attack"),
    ("aimed", "attack"),
    ("beats[]", "beat"),
    ("brief", "brief"),
    ("company", "company"),
    ("field", "field"),
    ("glossary", "glossary"),
    ("now", "now"),
    ("better", "plan"),
    ("given", "plan"),
    ("plan", "plan"),
    ("rules", "rules"),
    ("changes", "scene"),
    ("scene", "scene"),
    ("plain", "stats"),
    ("stats", "stats"),
];

#[derive(Default)]
pub struct Shapes(BTreeSet<String>);

impl Shapes {
    pub fn line(&mut self, path: &str, kind: &str) {
        self.0.insert(format!("{path}: {kind}"));
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.iter().any(|line| line.strip_prefix(path).is_some_and(|it| it.starts_with(": ")))
    }

    /// `path` is a label, a space, and the keys so far.
    pub fn note(&mut self, path: &str, value: &Value) {
        let key = path.rsplit('.').next().unwrap_or_default();
        match value {
            Value::Null => self.line(path, "null"),
            Value::Bool(_) => self.line(path, "boolean"),
            Value::Number(_) => self.line(path, "number"),
            Value::String(_) if WORDS.contains(&key) => self.line(path, &value.to_string()),
            Value::String(_) => self.line(path, "string"),
            Value::Array(all) if all.is_empty() => self.line(path, "[]"),
            Value::Array(all) => all.iter().for_each(|it| self.note(&format!("{path}[]"), it)),
            // A file has samples and a schema of its own.
            Value::Object(_) if key == "doc" => self.line(path, "file"),
            Value::Object(table) if table.keys().eq(["en", "ru"]) => self.line(path, "{en, ru}"),
            Value::Object(table) => {
                let part = PARTS.iter().find(|it| it.0 == key).map(|it| format!("<{}>", it.1));
                part.iter().for_each(|part| self.line(path, part));
                let path = part.map_or_else(|| path.to_owned(), |part| part + " ");
                table.iter().for_each(|(key, it)| self.note(&format!("{path}.{key}"), it));
            }
        }
    }

    /// A null or an empty list is left out where more is known.
    pub fn lines(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter(|line| {
            let Some(path) = line.strip_suffix(": null").or(line.strip_suffix(": []")) else {
                return true;
            };
            let is_more = |other: &String| {
                other != *line
                    && other.strip_prefix(path).is_some_and(|it| it.starts_with([':', '.', '[']))
            };
            !self.0.iter().any(is_more)
        })
    }
}
