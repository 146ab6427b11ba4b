//! A table's rows as profiles, judged by the same reader as a file's.

use std::collections::BTreeMap;

use brick_text::{Args, Problem, Text};

use super::cells::{fixed_words, respelled, translate};
use super::columns::{NOTES, heading, is_naming, labels};
use super::lists::{LISTS, is_as_exported};
use super::naming::{Known, Naming};
use super::values::Values;
use super::{ImportedProfile, Row, SheetColumn, column_letters, problem_at};
use crate::input::{Entry, Faults, MOST_LETTERS, Node, Value, clipped, folded};
use crate::{NamedProfile, Rules};

pub(super) struct Reader<'a> {
    rules: &'a Rules,
    known: Known<'a>,
    /// The index of each path's column.
    columns: BTreeMap<&'static str, usize>,
    words: BTreeMap<&'static str, Vec<(&'static str, Text)>>,
    /// The line that each profile was first met on, by folded key.
    lines: BTreeMap<String, usize>,
    pub faults: Faults,
}

impl<'a> Reader<'a> {
    pub(super) fn new(columns: &[SheetColumn], rules: &'a Rules) -> Self {
        let read =
            || columns.iter().filter_map(|it| Some((it.path.filter(|&it| it != NOTES)?, it)));
        let headed = read().filter(|(_, column)| !column.heading.is_empty());
        let own = headed.map(|(path, column)| (path, Text::same(&column.heading)));
        Self {
            rules,
            known: Known::of(rules),
            columns: read().map(|(path, column)| (path, column.index)).collect(),
            words: read().map(|(path, _)| (path, fixed_words(path))).collect(),
            lines: BTreeMap::new(),
            faults: Faults::with_labels(labels().chain(own)),
        }
    }

    fn naming<'r>(&self, row: &'r Row) -> Naming<'r> {
        let typed =
            |path| self.columns.get(path).map(|&it| row.cell(it)).filter(|it| !it.is_empty());
        let [key, name, en, ru] = ["key", "name", "name.en", "name.ru"].map(typed);
        Naming { key, name, en, ru }
    }

    /// Whether a row names one of the ruleset's profiles.
    pub(super) fn knows(&self, row: &Row) -> bool {
        !self.known.find(&self.naming(row)).is_empty()
    }

    /// The profile of a row that has no fault, and his table for a file.
    pub(super) fn read(&mut self, row: &Row) -> Option<(ImportedProfile, Node)> {
        let faults_before = self.faults.count();
        let refuse = |code, args: Args| self.faults.add("", || problem_at(row.line, code, &args));
        let is_read = |index| self.columns.values().any(|it| *it == index);
        for &(index, code) in row.odd.iter().filter(|it| is_read(it.0)) {
            refuse(
                code,
                Args::new().word("cell", format!("{}{}", column_letters(index), row.line)),
            );
        }
        if self.faults.count() > faults_before {
            return None;
        }
        let naming = self.naming(row);
        let Some(new_key) = naming.new_key() else {
            refuse("no-name", Args::new());
            return None;
        };
        let found = self.known.find(&naming);
        if let [(first, _), (second, _), ..] = found[..] {
            let args =
                Args::new().word("first", clipped(&first.name.id)).text("key", heading("key"));
            refuse("ambiguous-name", args.word("second", clipped(&second.name.id)));
            return None;
        }
        let (before, written) = found.first().copied().unzip();
        let key = before.map_or(new_key, |it| it.name.id.clone());
        let first = *self.lines.entry(folded(&key)).or_insert(row.line);
        if first != row.line {
            // He may never have seen the key.
            let typed = naming.key.or(naming.name).or(naming.en).or(naming.ru).unwrap_or(&key);
            let args = Args::new().word("name", clipped(typed)).count("first", first);
            let code = "duplicate-id".to_owned();
            self.faults.add("", || Problem { code, ..problem_at(row.line, "same-profile", &args) });
        }
        if key.chars().count() > MOST_LETTERS {
            let args = Args::new().count("count", key.chars().count()).count("most", MOST_LETTERS);
            refuse("too-long", args.text("key", self.faults.label("key")));
        }
        let mut node = written.cloned().unwrap_or_else(|| Value::Table(Vec::new()).into());
        if let Some(name) = before.map_or_else(|| naming.new_name(), |it| naming.renamed(it)) {
            node.put("name", Value::name(name));
        }
        self.values(row, before).lay_over(&mut node, self.rules);
        node.move_to(row.line);
        let after = NamedProfile::read(
            &key,
            &Entry::root(&node, &self.faults),
            self.rules.plain(),
            self.rules.lore(),
        );
        let after = after.filter(|_| self.faults.count() == faults_before)?;
        Some((ImportedProfile { line: row.line, before: before.cloned(), after }, node))
    }

    /// Spelled as in a file. An unknown word is reported and left out.
    fn values<'r>(&self, row: &'r Row, before: Option<&'r NamedProfile>) -> Values<'r> {
        let stating = self.columns.iter().filter(|(path, _)| !is_naming(path));
        let cells = stating.map(|(&path, &index)| (path, respelled(path, row.cell(index))));
        let mut values = Values::of(&cells.collect(), before.map(|it| &it.profile));
        values.0.retain(|path, value| {
            if let (Some(typed), Some(before)) = (*value, before)
                && is_as_exported(path, typed, before)
            {
                match before.profile.skill() {
                    _ if LISTS.contains(path) => return false,
                    Some(key) if *path == "command.skill" => *value = Some(key),
                    _ => {}
                }
            }
            let words = &self.words[path];
            let Some(typed) = value.filter(|_| !words.is_empty()) else { return true };
            match translate(typed, words) {
                Ok(word) => *value = Some(word),
                Err(hint) => {
                    self.faults.add(path, || {
                        let args = Args::new().word("found", format!("\"{}\"", clipped(typed)));
                        let args = args.text("key", self.faults.label(path)).text("hint", hint());
                        problem_at(row.line, "unknown-word", &args)
                    });
                    return false;
                }
            }
            true
        });
        values
    }
}
