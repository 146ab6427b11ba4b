//! A file as editors hold it: plain values under the formats' own keys, in order.

mod merge;
mod standalone;
mod tidy;

use std::sync::Arc;

use brick_rules::Area;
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
            Kind::Scenario => Scenario::of_source_apart(tree.clone(), rules).err(),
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
    let own =
        |table| root.child(table).and_then(|it| it.pairs()).into_iter().flatten().map(|it| it.0);
    let lore = rules.lore().abilities.keys().chain(rules.lore().terrain.keys());
    let shared = lore.chain(rules.profiles().iter().map(|it| &it.name.id)).map(String::as_str);
    let keys = shared.chain(["tags", "abilities", "terrain", "profiles"].into_iter().flat_map(own));
    let mut tree = kind.canonical(&root, &keys.map(|key| (folded(key), key)).collect())?.into();
    woods_to_areas(&mut tree);
    Some(tree)
}

/// `woods` is short for areas of one kind, and editors know areas alone.
fn woods_to_areas(tree: &mut Node) {
    let items = |key| match tree.get(key).map(|it| &it.value) {
        Some(Value::List(items)) => items.clone(),
        _ => Vec::new(),
    };
    let kind = ("kind".to_owned(), Value::Words(Area::WOOD.into()).into());
    let area =
        |wood: Node| Value::Table([std::slice::from_ref(&kind), wood.pairs()].concat()).into();
    let areas: Vec<_> = items("woods").into_iter().map(area).chain(items("areas")).collect();
    if tree.get("woods").is_some() {
        tree.remove("woods");
        tree.put("areas", Value::List(areas));
    }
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
