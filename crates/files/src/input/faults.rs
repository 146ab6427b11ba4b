//! The faults found in one file.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use brick_text::{Args, Problem, Text, say};

/// A problem worded by `file-CODE`. Some codes, such as `overlap`, also refuse orders, in other
/// words.
pub(crate) fn problem(code: &str, args: &Args) -> Problem {
    let message = say(&format!("file-{code}"), args);
    Problem { code: code.to_owned(), message, rule: None, line: None }
}

/// Each fault with the dotted key it was found at.
#[derive(Default)]
pub(crate) struct Faults {
    listed: RefCell<Vec<(String, Problem)>>,
    count: Cell<usize>,
    labels: BTreeMap<String, Text>,
}

impl Faults {
    const MOST_LISTED: usize = 100;

    /// For a spreadsheet or a form, whose reader knows its keys by their headings.
    pub(crate) fn with_labels(labels: impl Iterator<Item = (impl Into<String>, Text)>) -> Self {
        Self { labels: labels.map(|(key, label)| (key.into(), label)).collect(), ..Self::default() }
    }

    /// What a message calls a dotted key.
    pub(crate) fn label(&self, key: &str) -> Text {
        match self.labels.get(key) {
            Some(heading) => say("file-column", &Args::new().text("heading", heading.clone())),
            None => Text::same(key),
        }
    }

    /// For a second pass over a file whose faults are already known: none is worded.
    pub(crate) fn unheard() -> Self {
        Self { count: Cell::new(Self::MOST_LISTED), ..Self::default() }
    }

    /// Wording takes time, so it is done only for those that will be listed.
    pub(crate) fn add(&self, key: &str, word: impl FnOnce() -> Problem) {
        self.count.set(self.count() + 1);
        if self.count() <= Self::MOST_LISTED {
            let problem = word();
            self.listed.borrow_mut().push((key.to_owned(), problem));
        }
    }

    /// Drops what was said of a key, for something more exact to be said.
    pub(super) fn retract(&self, key: &str, code: &str) {
        let mut listed = self.listed.borrow_mut();
        if let Some(index) = listed.iter().position(|it| it.0 == key && it.1.code == code) {
            listed.remove(index);
            self.count.set(self.count() - 1);
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.count.get()
    }

    /// The value if nothing was wrong, and otherwise the faults from the top of the file down.
    pub(crate) fn verdict<T>(&self, value: Option<T>) -> Result<T, Vec<Problem>> {
        if let Some(value) = value.filter(|_| self.count() == 0) {
            return Ok(value);
        }
        let mut problems: Vec<_> = self.listed.take().into_iter().map(|it| it.1).collect();
        debug_assert!(!problems.is_empty(), "a file was refused without a reason");
        problems.sort_by_key(|problem| problem.line);
        if self.count() > problems.len() {
            let args = Args::new().count("count", self.count() - problems.len());
            problems.push(problem("more-faults", &args));
        }
        Err(problems)
    }
}
