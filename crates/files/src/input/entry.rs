//! A place in a file: its value, its key and its line.

use std::collections::BTreeSet;

use brick_rules::OutOfRange;
use brick_text::{Args, Problem, Text, phrase};

use super::tree::{Value, clipped};
use super::{Faults, Node, Read, folded, problem};

/// Whatever gives `None` has reported why.
#[derive(Clone)]
pub(crate) struct Entry<'a> {
    node: &'a Node,
    /// Such as `units[2].front[1]`, counting from 1.
    key: String,
    faults: &'a Faults,
}

impl<'a> Entry<'a> {
    pub(crate) fn root(node: &'a Node, faults: &'a Faults) -> Self {
        Self { node, key: String::new(), faults }
    }

    pub(crate) fn value(&self) -> &'a Value {
        &self.node.value
    }

    pub(crate) fn is_blank(&self) -> bool {
        matches!(self.value(), Value::Words(words) if words.trim().is_empty())
    }

    pub(crate) fn line(&self) -> usize {
        self.node.line
    }

    pub(crate) fn read<T: Read>(&self) -> Option<T> {
        T::read(self)
    }

    fn key_of(&self, child: &str) -> String {
        let child = clipped(child);
        if self.key.is_empty() { child } else { format!("{}.{child}", self.key) }
    }

    pub(super) fn label_of(&self, child: &str) -> Text {
        self.faults.label(&self.key_of(child))
    }

    fn member(&self, key: &str, node: &'a Node) -> Self {
        Self { node, key: self.key_of(key), faults: self.faults }
    }

    fn item(&self, index: usize, node: &'a Node) -> Self {
        Self { node, key: format!("{}[{}]", self.key, index + 1), faults: self.faults }
    }

    /// A table's value by key, or a list's by index. JSON's null counts as left out.
    pub(crate) fn child(&self, key: &str) -> Option<Self> {
        let child = match self.value() {
            Value::Table(pairs) => {
                let wanted = folded(key);
                let (key, node) = pairs.iter().find(|(key, _)| folded(key) == wanted)?;
                self.member(key, node)
            }
            Value::List(items) => {
                let index: usize = key.parse().ok()?;
                self.item(index, items.get(index)?)
            }
            _ => return None,
        };
        Some(child).filter(|it| !matches!(it.value(), Value::Null))
    }

    /// The entry at a dotted path, or the last one on the way that the file has.
    pub(crate) fn find(&self, path: &str) -> Self {
        let walk = path.split('.').try_fold(self.clone(), |at, key| at.child(key).ok_or(at));
        walk.unwrap_or_else(|last| last)
    }

    /// A list's items, of which there may be `most`.
    pub(crate) fn list(&self, most: usize) -> Option<Vec<Self>> {
        let Value::List(items) = self.value() else { return self.expected("list") };
        self.check_count(items.len(), most)?;
        Some(items.iter().enumerate().map(|(index, node)| self.item(index, node)).collect())
    }

    /// The same, for a list that makes no sense empty.
    pub(crate) fn filled_list(&self, most: usize) -> Option<Vec<Self>> {
        let items = self.list(most)?;
        if items.is_empty() { self.refuse("empty", Args::new()) } else { Some(items) }
    }

    pub(crate) fn check_count(&self, count: usize, most: usize) -> Option<()> {
        if count <= most {
            return Some(());
        }
        self.refuse("too-many", Args::new().count("count", count).count("most", most))
    }

    /// A table's keys and values, whatever the keys are.
    pub(crate) fn pairs(&self) -> Option<Vec<(&'a str, Self)>> {
        let Value::Table(pairs) = self.value() else { return self.expected("table") };
        let mut seen = BTreeSet::new();
        let distinct = pairs.iter().filter_map(|(key, node)| {
            let entry = self.member(key, node);
            if seen.insert(folded(key)) {
                Some((key.trim(), entry))
            } else {
                entry.refuse("duplicate-key", Args::new())
            }
        });
        Some(distinct.collect())
    }

    /// What `read` gives, unless it reports a fault. Rules are judged only on what was read
    /// cleanly, so that one slip does not come back as several.
    pub(crate) fn flawless<T>(&self, read: impl FnOnce() -> Option<T>) -> Option<T> {
        let (value, is_faulty) = self.noting_faults(read);
        value.filter(|_| !is_faulty)
    }

    /// What `read` gives, and whether it reported a fault.
    pub(crate) fn noting_faults<T>(&self, read: impl FnOnce() -> T) -> (T, bool) {
        let before = self.faults.count();
        (read(), self.faults.count() != before)
    }

    /// Reports a problem on this line.
    pub(crate) fn report(&self, problem: Problem) {
        self.report_with(|_| problem);
    }

    /// The same for one that is slow to word. It starts from the arguments `key` and `found`.
    pub(crate) fn report_with(&self, word: impl FnOnce(Args) -> Problem) {
        self.faults.add(&self.key, || {
            let args = Args::new()
                .text("key", self.faults.label(&self.key))
                .word("found", self.value().sketch());
            Problem { line: Some(self.line()), ..word(args) }
        });
    }

    /// Reports `file-CODE`, whose message may also use `key`.
    pub(crate) fn refuse<T>(&self, code: &str, args: Args) -> Option<T> {
        self.report_with(|_| problem(code, &args.text("key", self.faults.label(&self.key))));
        None
    }

    /// Reports that the value is not what `file-a-KIND` describes.
    pub(crate) fn expected<T>(&self, kind: &str) -> Option<T> {
        self.report_with(|args| {
            problem("wrong-type", &args.text("kind", phrase(&format!("file-a-{kind}"))))
        });
        None
    }

    /// Reports that the value is outside its bounds, in place of any looser ones reported before.
    pub(crate) fn outside(&self, least: f64, most: f64) {
        self.faults.retract(&self.key, "out-of-range");
        self.report_with(|args| {
            problem("out-of-range", &args.number("least", least).number("most", most))
        });
    }

    /// Reports what the engine found out of range under this entry.
    pub(crate) fn check_ranges(&self, found: impl IntoIterator<Item = OutOfRange>) {
        for OutOfRange { key, least, most, .. } in found {
            self.find(&key).outside(least, most);
        }
    }
}
