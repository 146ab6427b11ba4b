//! However a file was typed, the one way in which a program would have written it.

use std::collections::BTreeMap;

use brick_rules::{Facing, Point};

use crate::input::{Entry, Faults, Node, Value, folded};
use crate::shape::{Key, Shape, profile};
use crate::{FORMAT, Kind, Rules};

/// More than any reader accepts in a list or among profiles.
const MOST_ITEMS: usize = 1000;

/// What cannot be read is left out, and a required key is then left blank, so that an editor can
/// rely on the shape. Saying why is the readers' job.
pub(crate) fn of(tree: &Node, kind: Kind, rules: &Rules) -> Option<Node> {
    let unheard = Faults::unheard();
    let root = Entry::root(tree, &unheard);
    let own = root.child("profiles").and_then(|it| it.pairs()).unwrap_or_default();
    let shared = rules.profiles().iter().map(|it| it.name.id.as_str());
    let keys = shared.chain(own.iter().map(|(key, _)| *key)).map(|key| (folded(key), key));
    Spelling(keys.collect()).node(&root, &kind.shape())
}

/// Profiles' keys as they are defined, by folded key.
struct Spelling<'a>(BTreeMap<String, &'a str>);

impl Spelling<'_> {
    fn node(&self, entry: &Entry, shape: &Shape) -> Option<Node> {
        let value = match shape {
            Shape::Format => Value::Number(FORMAT.into()),
            Shape::Number => Value::Number(entry.read()?),
            Shape::Whole => Value::Number(entry.whole()?),
            Shape::Degrees => Value::Number(entry.read::<Facing>()?.degrees().into()),
            Shape::Switch => Value::Switch(entry.read()?),
            Shape::Words => Value::Words(entry.read()?),
            Shape::Name => Value::name(entry.read()?),
            Shape::Point => point(entry.read()?),
            Shape::Choice(words) => Value::Words(entry.choice(words)?.to_owned()),
            Shape::ProfileKey => {
                let typed: String = entry.read()?;
                Value::Words(self.0.get(&folded(&typed)).map_or(typed, |&key| key.to_owned()))
            }
            Shape::List(item) => {
                let items = entry.list(MOST_ITEMS)?;
                Value::List(items.iter().filter_map(|it| self.node(it, item)).collect())
            }
            Shape::Profiles => {
                let (pairs, shape) = (entry.pairs()?.into_iter().take(MOST_ITEMS), profile());
                let read = |(key, it): (&str, _)| Some((key.to_owned(), self.node(&it, &shape)?));
                Value::Table(pairs.filter_map(read).collect())
            }
            Shape::Table(keys) => {
                entry.pairs()?;
                Value::Table(keys.iter().filter_map(|key| self.member(entry, key)).collect())
            }
        };
        Some(value.into())
    }

    fn member(&self, table: &Entry, key: &Key) -> Option<(String, Node)> {
        let node = table.child(key.name).and_then(|it| self.node(&it, &key.shape));
        let node = node.or_else(|| key.required.then(|| blank(&key.shape).into()))?;
        Some((key.name.to_owned(), node))
    }
}

fn point(at: Point) -> Value {
    Value::List(vec![Value::Number(at.x).into(), Value::Number(at.y).into()])
}

fn blank(shape: &Shape) -> Value {
    match shape {
        Shape::Format => Value::Number(FORMAT.into()),
        Shape::Number | Shape::Whole | Shape::Degrees => Value::Number(0.0),
        Shape::Switch => Value::Switch(false),
        Shape::Words | Shape::Name | Shape::ProfileKey => Value::Words(String::new()),
        Shape::Point => point(Point::ZERO),
        Shape::Choice(words) => Value::Words(words.first().copied().unwrap_or_default().into()),
        Shape::List(_) => Value::List(Vec::new()),
        Shape::Profiles | Shape::Table(_) => Value::Table(Vec::new()),
    }
}
