//! However a file was typed, the one way in which a program would have written it.

use std::collections::BTreeMap;

use crate::input::{Entry, Value};

/// More than any reader accepts in a list or among profiles.
const MOST_ITEMS: usize = 1000;

/// The keys of profiles, abilities and terrain as they are defined, by folded key.
pub(crate) type Spelling<'a> = BTreeMap<String, &'a str>;

/// What a key may hold.
pub(super) trait Shape {
    /// None if it cannot be read. Saying why is the readers' job.
    fn canonical(entry: &Entry, keys: &Spelling) -> Option<Value>;

    /// What then stands for a required key, so that an editor can rely on the shape.
    fn blank() -> Option<Value> {
        None
    }
}

impl<T: Shape> Shape for Option<T> {
    fn canonical(entry: &Entry, keys: &Spelling) -> Option<Value> {
        T::canonical(entry, keys)
    }
}

impl<T: Shape> Shape for Vec<T> {
    fn canonical(entry: &Entry, keys: &Spelling) -> Option<Value> {
        let items = entry.list(MOST_ITEMS)?;
        Some(Value::List(
            items.iter().filter_map(|it| Some(T::canonical(it, keys)?.into())).collect(),
        ))
    }

    fn blank() -> Option<Value> {
        Some(Value::List(Vec::new()))
    }
}

impl<T: Shape> Shape for BTreeMap<String, T> {
    fn canonical(entry: &Entry, keys: &Spelling) -> Option<Value> {
        let read = |(key, it): (&str, _)| Some((key.to_owned(), T::canonical(&it, keys)?.into()));
        Some(Value::Table(entry.pairs()?.into_iter().take(MOST_ITEMS).filter_map(read).collect()))
    }
}
