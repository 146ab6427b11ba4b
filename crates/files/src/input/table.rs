//! A table whose keys are known in advance.

use brick_text::Args;

use super::{Entry, Read, folded, hint, problem};

/// An entry whose keys have been checked.
pub(crate) type Table<'a> = Entry<'a>;

impl<'a> Entry<'a> {
    /// This entry as a table, with any key but these reported.
    pub(crate) fn table(&self, keys: &[&str]) -> Option<Table<'a>> {
        let known: Vec<_> = keys.iter().map(|key| folded(key)).collect();
        for (key, entry) in self.pairs()? {
            if !known.contains(&folded(key)) {
                entry.report_with(|args| {
                    problem("unknown-key", &args.text("hint", hint(key, keys)))
                });
            }
        }
        Some(self.clone())
    }

    /// The entry of a key that must be there.
    pub(crate) fn require(&self, key: &str) -> Option<Entry<'a>> {
        let missing =
            || self.refuse("missing-key", Args::new().text("missing", self.label_of(key)));
        self.child(key).or_else(missing)
    }

    /// The value of a key that must be there.
    pub(crate) fn need<T: Read>(&self, key: &str) -> Option<T> {
        self.require(key)?.read()
    }

    /// The value of a key that may be left out.
    pub(crate) fn get<T: Read>(&self, key: &str) -> Option<T> {
        self.child(key)?.read()
    }

    /// Each item of a list that may be left out, unless one is faulty.
    pub(crate) fn each<T>(
        &self,
        key: &str,
        most: usize,
        read: impl Fn(&Entry) -> Option<T>,
    ) -> Option<Vec<T>> {
        let Some(entry) = self.child(key) else { return Some(Vec::new()) };
        let each: Vec<_> = entry.list(most)?.iter().map(read).collect();
        each.into_iter().collect()
    }

    /// A number that is `least` when left out or faulty.
    pub(crate) fn bounded(&self, key: &str, least: u8, most: u8) -> u8 {
        let value = self.get::<i32>(key).unwrap_or(least.into());
        let fitting = u8::try_from(value).ok().filter(|it| (least..=most).contains(it));
        fitting.unwrap_or_else(|| {
            self.find(key).outside(least.into(), most.into());
            least
        })
    }

    /// The value of a key that must be there unless it has a default.
    pub(crate) fn or<T: Read>(&self, key: &str, default: Option<T>) -> Option<T> {
        if default.is_some() { self.get(key).or(default) } else { self.need(key) }
    }
}
