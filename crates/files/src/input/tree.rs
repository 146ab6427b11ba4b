//! What TOML and JSON have in common, with line numbers.

use brick_text::Text;

use super::folded;

/// A value and the line it starts on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    pub line: usize,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Null,
    Switch(bool),
    Number(f64),
    Words(String),
    List(Vec<Node>),
    /// In the file's order.
    Table(Vec<(String, Node)>),
}

impl Node {
    /// A table's keys and values; anything else has none.
    pub(crate) fn pairs(&self) -> &[(String, Self)] {
        if let Value::Table(pairs) = &self.value { pairs } else { &[] }
    }

    /// A table's member, however its key was spelt. One that is missing is added, as null.
    pub(crate) fn member(&mut self, key: &str) -> &mut Self {
        if !matches!(self.value, Value::Table(_)) {
            self.value = Value::Table(Vec::new());
        }
        let Value::Table(pairs) = &mut self.value else { unreachable!("it has become a table") };
        let index = pairs.iter().position(|it| folded(&it.0) == folded(key)).unwrap_or_else(|| {
            pairs.push((key.to_owned(), Self { line: self.line, value: Value::Null }));
            pairs.len() - 1
        });
        &mut pairs[index].1
    }

    /// Sets the value at a dotted path, making the tables on the way. They are all on this line.
    pub(crate) fn put(&mut self, path: &str, value: Value) {
        path.split('.').fold(self, Self::member).value = value;
    }

    pub(crate) fn get(&self, path: &str) -> Option<&Self> {
        path.split('.').try_fold(self, |node, key| match &node.value {
            Value::List(items) => items.get(key.parse::<usize>().ok()?),
            _ => node.pairs().iter().find(|it| it.0 == key).map(|it| &it.1),
        })
    }

    /// Removes the value at a dotted path, and the tables that this leaves empty.
    pub(crate) fn remove(&mut self, path: &str) {
        if self.get(path).is_none() {
            return;
        }
        let Value::Table(pairs) = &mut self.value else { return };
        let (key, rest) = path.split_once('.').unwrap_or((path, ""));
        pairs.retain_mut(|(name, node)| {
            name != key
                || !rest.is_empty() && {
                    node.remove(rest);
                    node.value != Value::Table(Vec::new())
                }
        });
    }

    /// Puts a table and all that is in it on one line.
    pub(crate) fn move_to(&mut self, line: usize) {
        self.line = line;
        match &mut self.value {
            Value::Table(pairs) => pairs.iter_mut().for_each(|it| it.1.move_to(line)),
            Value::List(items) => items.iter_mut().for_each(|it| it.move_to(line)),
            _ => {}
        }
    }
}

impl From<Value> for Node {
    /// A value that comes from no line of a file.
    fn from(value: Value) -> Self {
        Self { line: 0, value }
    }
}

impl Value {
    /// One string, if it does for both languages.
    pub(crate) fn name(Text { en, ru }: Text) -> Self {
        if en == ru {
            return Self::Words(en);
        }
        let pair = |key: &str, words| (key.to_owned(), Self::Words(words).into());
        Self::Table(vec![pair("en", en), pair("ru", ru)])
    }

    /// A short likeness, to quote in a message.
    pub(crate) fn sketch(&self) -> String {
        match self {
            Self::Null => "null".into(),
            Self::Switch(switch) => switch.to_string(),
            Self::Number(number) if number.abs() >= 1e15 => format!("{number:e}"),
            Self::Number(number) => number.to_string(),
            Self::Words(words) => format!("\"{}\"", clipped(words)),
            Self::List(_) => "[…]".into(),
            Self::Table(_) => "{…}".into(),
        }
    }
}

/// A user's words, cut short enough to quote.
pub(crate) fn clipped(words: &str) -> String {
    match words.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_owned(),
    }
}

/// Where a text's lines end.
pub(crate) struct Lines(Vec<usize>);

impl Lines {
    pub(crate) fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    /// The line, from 1, that holds a byte.
    pub(crate) fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }
}
