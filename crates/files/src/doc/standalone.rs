//! Making a file mean the same to someone who lacks its author's ruleset.

use std::collections::BTreeSet;

use brick_text::Problem;
use serde_json::json;

use super::{Doc, canonical};
use crate::appraisal::profiles;
use crate::input::{self, Entry, Faults, Node, Value, folded};
use crate::lore::read_lore;
use crate::terrain::{lore_of, read_field};
use crate::{Kind, NamedProfile, Rules, builtin};

impl Doc {
    /// An army, a scenario or a position that is under the default rules what it is under `rules`.
    /// Each profile, ability and kind of terrain that would differ is written into it in full.
    pub fn standalone(self, kind: Kind, rules: &Rules) -> Result<Self, Vec<Problem>> {
        let Some(mut tree) = canonical(&self.0, kind, rules) else { return Ok(self) };
        let mut own = tree.get("profiles").map_or(&[][..], Node::pairs).to_vec();
        let mut wanted: BTreeSet<_> = own.iter().map(|(key, _)| folded(key)).collect();
        named(&tree, false, &mut wanted);
        let meant = profiles(&tree, rules);
        add_lore(&mut tree, meant.iter().filter(|it| wanted.contains(&folded(&it.name.id))), rules);
        let usual = profiles(&tree, &builtin().rules);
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

/// Copies in the entries of a ruleset's file that the tree needs and has not.
fn add_lore<'a>(tree: &mut Node, figures: impl Iterator<Item = &'a NamedProfile>, rules: &Rules) {
    let unheard = Faults::unheard();
    let file = Entry::root(tree, &unheard);
    let all = read_lore(&file, rules.lore());
    let mut used = read_field(&file, &all).map(|it| lore_of(&it, &all)).unwrap_or_default();
    let keys = |node: &Node, table| -> Vec<_> {
        node.get(table).map_or(&[][..], Node::pairs).iter().map(|it| folded(&it.0)).collect()
    };
    keys(tree, "abilities").iter().for_each(|key| used.take_ability(&all, key));
    keys(tree, "terrain").iter().for_each(|key| used.take_terrain(&all, key));
    figures.for_each(|it| used.extend(it.lore.clone()));
    if ["red", "blue"].iter().any(|side| tree.get(&format!("{side}.goals")).is_some()) {
        used.tags = all.tags;
    }
    let (shared, usual) = (Doc::ruleset(&rules.source).0, builtin().rules.lore());
    for table in ["abilities", "terrain", "tags"] {
        let is_needed = |key: &String| match table {
            "abilities" => {
                used.abilities.get(key).is_some_and(|it| usual.abilities.get(key) != Some(it))
            }
            "terrain" => used.terrain.get(key).is_some_and(|it| usual.terrain.get(key) != Some(it)),
            _ => used.tags.contains_key(key),
        };
        let own = keys(tree, table);
        for (key, entry) in shared.get(table).map_or(&[][..], Node::pairs) {
            if is_needed(&folded(key)) && !own.contains(&folded(key)) {
                *tree.member(table).member(key) = entry.clone();
            }
        }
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
fn in_full(NamedProfile { profile, name, .. }: &NamedProfile) -> Result<Node, Vec<Problem>> {
    let mut table = json!(profile);
    (table["name"], table["look"]) = (json!(name.name), json!(name.look));
    table["picture"] = json!(name.picture);
    if let Some(keys) = table.as_object_mut() {
        keys.retain(|_, it| *it != json!([]));
    }
    input::parse(table.to_string().as_bytes())
}
