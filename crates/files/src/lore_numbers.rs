//! The numbers of abilities and terrain that a study may change.

use brick_rules::{Ability, Does, Effect, Lore, Terrain};
use brick_text::{Text, term};
use serde::Serialize;
use ts_rs::TS;

/// One number of an ability or of a kind of terrain.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LoreNumber {
    /// The dotted key of its entry, such as `abilities.charge`.
    pub entry: String,
    /// What that entry is called.
    pub heading: Text,
    /// Its dotted key within the entry.
    pub key: String,
    /// What it means.
    pub label: Text,
    /// What it is now.
    pub value: f64,
    /// Whether it takes no fraction.
    pub whole: bool,
}

/// A key, its value, and whether that is whole.
type Number = (String, f64, bool);

/// Each number that some entry uses.
pub fn lore_numbers(lore: &Lore) -> Vec<LoreNumber> {
    let abilities =
        lore.abilities.iter().map(|(key, it)| ("abilities", key, &it.name, of_ability(it)));
    let terrain = lore.terrain.iter().map(|(key, it)| ("terrain", key, &it.name, of_terrain(it)));
    let entries = abilities.chain(terrain).flat_map(|(table, entry, name, numbers)| {
        numbers.into_iter().map(move |(key, value, whole)| LoreNumber {
            entry: format!("{table}.{entry}"),
            heading: name.clone(),
            label: term("lore-number", key.replace('.', "-")),
            key,
            value,
            whole,
        })
    });
    entries.collect()
}

fn of_ability(ability: &Ability) -> Vec<Number> {
    let is_length = |it| matches!(it, Effect::Reach | Effect::Range | Effect::Speed);
    let gives = ability.gives.effects().filter(|it| !it.0.is_switch());
    let mut all: Vec<_> =
        gives.map(|(it, by)| (format!("gives.{}", it.key()), by, !is_length(it))).collect();
    all.extend(ability.within.map(|it| ("within".into(), it, false)));
    if let Some(deed) = &ability.deed {
        let harms = deed.does == Does::Harm;
        let numbers = [
            ("range", Some(deed.range), false),
            ("least", (deed.least > 0.0).then_some(deed.least), false),
            ("radius", harms.then_some(deed.radius), false),
            ("dice", Some(deed.dice.into()), true),
            ("attack", harms.then_some(deed.attack.into()), true),
            ("needs", (!harms).then_some(deed.needs.into()), true),
            ("uses", deed.uses.map(f64::from), true),
            ("rounds", deed.does.is_spell().then_some(deed.rounds.into()), true),
        ];
        let used =
            |(key, value, whole): (_, Option<_>, _)| Some((format!("deed.{key}"), value?, whole));
        all.extend(numbers.into_iter().filter_map(used));
    }
    all
}

fn of_terrain(kind: &Terrain) -> Vec<Number> {
    let going = (!kind.impassable).then(|| ("going".into(), kind.going, false));
    let wounds = (kind.wounds > 0).then(|| ("wounds".into(), kind.wounds.into(), true));
    going.into_iter().chain(wounds).collect()
}
