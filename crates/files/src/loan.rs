//! Taking an army's unit into another file, where it must mean what it meant in the army.

use std::collections::BTreeMap;

use brick_rules::{Ability, Lore, Terrain};
use brick_text::ProfileName;
use serde::Serialize;
use serde_json::{Value, json};

use crate::cast::Cast;
use crate::input::folded;
use crate::{ArmyUnit, NamedProfile, Sketch};

/// What a file must gain to hold a unit. Nothing that it has already is changed: whatever would
/// take another's key gets a new one.
#[derive(Clone, Debug, PartialEq)]
pub struct Loan {
    /// The key that each member's profile has in the file.
    pub keys: Vec<String>,
    /// The entries to add to its `profiles`, `abilities`, `terrain` and `tags`, in JSON form.
    pub tables: Value,
}

impl Loan {
    /// For a unit that goes into a file.
    pub fn of(unit: &ArmyUnit, into: &Sketch) -> Self {
        let (mut cast, mut added) = (Cast::on(into.lore.clone()), Vec::<NamedProfile>::new());
        let keys = unit.members().map(|member| {
            let (profile, known) = (cast.adopted(member), into.profiles.iter().chain(&added));
            let looks = |it: &NamedProfile| ProfileName { id: String::new(), ..it.name.clone() };
            let is_alike = |it: &&NamedProfile| it.profile == profile && looks(it) == looks(member);
            if let Some(alike) = known.clone().find(is_alike) {
                return alike.name.id.clone();
            }
            let mut new = NamedProfile { profile, ..member.clone() };
            for number in 2.. {
                if known.clone().all(|it| folded(&it.name.id) != folded(&new.name.id)) {
                    break;
                }
                new.name.id = format!("{}-{number}", member.name.id);
            }
            added.push(new.clone());
            new.name.id
        });
        let keys = keys.collect();
        Self { keys, tables: tables_of(&added, cast.lore(), &into.lore) }
    }
}

/// Some profiles in JSON form, with the entries of their lore that are new to a file.
pub(crate) fn tables_of(profiles: &[NamedProfile], now: &Lore, before: &Lore) -> Value {
    let profiles = profiles.iter().map(|NamedProfile { profile, name, .. }| {
        let mut table = json!(profile);
        table["picture"] = json!(name.picture);
        (table["name"], table["look"]) = (json!(name.name), json!(name.look));
        (&name.id, briefly(table, &Value::Null))
    });
    json!({
        "profiles": profiles.collect::<BTreeMap<_, _>>(),
        "abilities": gained(&now.abilities, &before.abilities, &json!(Ability::default())),
        "terrain": gained(&now.terrain, &before.terrain, &json!(Terrain::default())),
        "tags": gained(&now.tags, &before.tags, &Value::Null),
    })
}

fn gained<T: Serialize>(
    now: &BTreeMap<String, T>,
    before: &BTreeMap<String, T>,
    usual: &Value,
) -> Value {
    let new = now.iter().filter(|(key, _)| !before.contains_key(*key));
    new.map(|(key, it)| (key.clone(), briefly(json!(it), usual))).collect()
}

/// Without the keys that are null, or as they would be if left out.
fn briefly(value: Value, usual: &Value) -> Value {
    let Value::Object(table) = value else { return value };
    let said = table.into_iter().filter(|(key, it)| !it.is_null() && *it != usual[key]);
    said.map(|(key, it)| (key.clone(), briefly(it, &usual[&key]))).collect()
}
