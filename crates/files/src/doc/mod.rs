//! A file as editors hold it: plain values under the formats' own keys, in order.

mod merge;
mod standalone;
mod tidy;

use std::sync::Arc;

use brick_text::Problem;
use serde::{Serialize, Serializer};

use crate::embedded::{ARMIES, RULESET, SCENARIOS};
use crate::input::{self, Entry, Faults, Node, Value, folded};
use crate::{Army, Kind, PositionFile, Rules, Scenario, builtin};

/// A file's keys and values. It serializes as the file's JSON form.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Doc(pub(crate) Node);

impl Doc {
    /// A file as it is written, whatever its kind and its faults.
    pub fn parse(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        input::parse(bytes).map(Self)
    }

    /// A file in canonical form, with all its faults. A faulty file gives what could be read of
    /// it, unless it does not parse or is of another format.
    pub fn open(kind: Kind, bytes: &[u8], rules: &Rules) -> (Option<Self>, Vec<Problem>) {
        let tree = match input::parse(bytes) {
            Ok(tree) => Arc::new(tree),
            Err(faults) => return (None, faults),
        };
        let faults = match kind {
            Kind::Ruleset => Rules::of_source(tree.clone(), Some(&builtin().rules)).err(),
            Kind::Army => Army::from_source(tree.clone(), rules).err(),
            Kind::Scenario => Scenario::of_tree(&tree, &builtin().rules.ruleset).err(),
            Kind::Position => PositionFile::of_tree(&tree, rules).err(),
        };
        let faults = faults.unwrap_or_default();
        let foreign = faults.iter().any(|it| it.code == "newer-format");
        (canonical(&tree, kind, rules).filter(|_| !foreign).map(Self), faults)
    }

    /// The built-in files of a kind, by id.
    pub fn built_in(kind: Kind) -> Vec<(&'static str, Self)> {
        let files = match kind {
            Kind::Ruleset => &[RULESET],
            Kind::Army => ARMIES,
            Kind::Scenario => SCENARIOS,
            Kind::Position => &[],
        };
        let open = |&(id, bytes)| Some((id, Self::open(kind, bytes, &builtin().rules).0?));
        files.iter().filter_map(open).collect()
    }

    /// It as TOML, laid out like the built-in files.
    pub fn to_toml(&self) -> String {
        tidy::file(&self.0)
    }
}

/// What cannot be read is left out, and a required key is then left blank.
fn canonical(tree: &Node, kind: Kind, rules: &Rules) -> Option<Node> {
    let unheard = Faults::unheard();
    let root = Entry::root(tree, &unheard);
    let own = root.child("profiles").and_then(|it| it.pairs()).unwrap_or_default();
    let shared = rules.profiles().iter().map(|it| it.name.id.as_str());
    let keys = shared.chain(own.iter().map(|(key, _)| *key)).map(|key| (folded(key), key));
    kind.canonical(&root, &keys.collect()).map(Node::from)
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Null => out.serialize_none(),
            Value::Switch(switch) => out.serialize_bool(*switch),
            Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                out.serialize_i64(*number as i64)
            }
            Value::Number(number) => out.serialize_f64(*number),
            Value::Words(words) => out.serialize_str(words),
            Value::List(items) => out.collect_seq(items),
            Value::Table(pairs) => out.collect_map(pairs.iter().map(|(key, node)| (key, node))),
        }
    }
}
