//! Making a file mean the same to someone who lacks its author's ruleset.

use std::collections::BTreeSet;

use brick_text::Problem;
use serde_json::json;

use super::{Doc, canonical};
use crate::appraisal::profiles;
use crate::input::{self, Node, Value, folded};
use crate::{Kind, NamedProfile, Rules, builtin};

impl Doc {
    /// An army or a position whose figures are under the default rules what they are under `rules`.
    /// Each profile of its units, or of its own, that would differ is written into it in full.
    pub fn standalone(self, kind: Kind, rules: &Rules) -> Result<Self, Vec<Problem>> {
        let Some(mut tree) = canonical(&self.0, kind, rules) else { return Ok(self) };
        let mut own = tree.get("profiles").map_or(&[][..], Node::pairs).to_vec();
        let mut wanted: BTreeSet<_> = own.iter().map(|(key, _)| folded(key)).collect();
        named(&tree, false, &mut wanted);
        let (meant, usual) = (profiles(&tree, rules), profiles(&tree, &builtin().rules));
        let differs =
            |it: &&NamedProfile| wanted.contains(&folded(&it.name.id)) && !usual.contains(it);
        for profile in meant.iter().filter(differs) {
            let (key, table) = (&profile.name.id, in_full(profile)?);
            match own.iter_mut().find(|it| it.0 == *key) {
                Some(listed) => listed.1 = table,
                None => own.push((key.clone(), table)),
            }
        }
        if !own.is_empty() {
            tree.put("profiles", Value::Table(own));
        }
        Ok(canonical(&tree, kind, rules).map_or(self, Self))
    }
}

/// Gathers the profiles that a canonical file's figures have.
fn named(node: &Node, names_one: bool, keys: &mut BTreeSet<String>) {
    match &node.value {
        Value::Words(key) if names_one => drop(keys.insert(folded(key))),
        Value::List(items) => items.iter().for_each(|it| named(it, names_one, keys)),
        Value::Table(pairs) => pairs.iter().for_each(|(key, it)| {
            named(it, ["front", "rear", "profile"].contains(&key.as_str()), keys);
        }),
        _ => {}
    }
}

/// A profile's table with nothing left to the plain warrior or to the suggested cost.
fn in_full(NamedProfile { profile, name }: &NamedProfile) -> Result<Node, Vec<Problem>> {
    let mut table = json!(profile);
    (table["name"], table["look"]) = (json!(name.name), json!(name.look));
    input::parse(table.to_string().as_bytes())
}
