//! A file's `[abilities]`, `[terrain]` and `[tags]`.

use brick_rules::{Ability, Lore, Misfit, Terrain, Text, Unfit};
use brick_text::{Problem, code};

use crate::input::{Entry, Read, Table, folded, hint, problem};

/// The most abilities, kinds of terrain or tags that one file may have.
pub const MOST_ENTRIES: usize = 500;

/// The lore that a file may name: `shared`, with its own entries laid over it by folded key. A
/// faulty entry keeps its key, so that those who name it are not told that it is unknown.
pub(crate) fn read_lore(file: &Table, shared: &Lore) -> Lore {
    let mut lore = shared.clone();
    let abilities = entries::<Ability>(file, "abilities");
    let terrain = entries::<Terrain>(file, "terrain");
    for (key, _, ability) in &abilities {
        lore.abilities.insert(folded(key), settled_ability(key, ability.clone()));
    }
    for (key, _, kind) in &terrain {
        lore.terrain.insert(folded(key), settled_terrain(key, kind.clone()));
    }
    let tags = entries::<Text>(file, "tags");
    lore.tags.extend(tags.into_iter().map(|(key, _, name)| (folded(key), name)));
    for (key, entry, _) in &abilities {
        let ability = &lore.abilities[&folded(key)];
        entry.check_ranges(ability.out_of_range());
        entry.check_fit(ability.misfits(&lore), &lore);
    }
    for (key, entry, _) in &terrain {
        let kind = &lore.terrain[&folded(key)];
        entry.check_ranges(kind.out_of_range());
        entry.check_fit(kind.misfits(&lore), &lore);
    }
    lore
}

fn entries<'a, T: Read + Default>(file: &Table<'a>, table: &str) -> Vec<(&'a str, Entry<'a>, T)> {
    let Some(entry) = file.child(table) else { return Vec::new() };
    let pairs = entry.pairs().unwrap_or_default();
    entry.check_count(pairs.len(), MOST_ENTRIES);
    let read = |(key, entry): (&'a str, Entry<'a>)| {
        let value = entry.check_length(key).and_then(|()| entry.read()).unwrap_or_default();
        (key, entry, value)
    };
    pairs.into_iter().take(MOST_ENTRIES).map(read).collect()
}

pub(crate) fn settled_terrain(key: &str, mut kind: Terrain) -> Terrain {
    kind.name = named(key, &kind.name);
    fold_all(&mut kind.abilities);
    kind
}

pub(crate) fn settled_ability(key: &str, mut ability: Ability) -> Ability {
    ability.name = named(key, &ability.name);
    let when = &mut ability.when;
    [&mut when.foe, &mut when.is, &mut when.on].into_iter().for_each(fold_all);
    if let Some(deed) = &mut ability.deed {
        fold_all(&mut deed.targets);
        deed.grants = deed.grants.as_deref().map(folded);
    }
    ability
}

fn named(key: &str, name: &Text) -> Text {
    if *name == Text::default() { Text::same(key) } else { name.clone() }
}

/// Keys and tags match however they are spelt, and `"a, b"` is two of them.
pub(crate) fn fold_all(keys: &mut Vec<String>) {
    *keys =
        keys.iter().flat_map(|it| it.split(',')).map(folded).filter(|it| !it.is_empty()).collect();
}

impl Entry<'_> {
    /// Reports what the engine found unfit under this entry.
    pub(crate) fn check_fit(&self, found: Vec<Misfit>, lore: &Lore) {
        for misfit in &found {
            self.find(&misfit.key).report_with(|args| misfit_problem(misfit, args, lore));
        }
    }
}

/// Takes the argument `key`.
pub(crate) fn misfit_problem(misfit: &Misfit, args: brick_text::Args, lore: &Lore) -> Problem {
    let known: Vec<_> = match misfit.cause {
        Unfit::UnknownAbility => lore.abilities.iter().map(|(key, it)| (key, &it.name)).collect(),
        Unfit::UnknownTerrain => lore.terrain.iter().map(|(key, it)| (key, &it.name)).collect(),
        _ => Vec::new(),
    };
    // Someone who writes «Муштра» is after `drill`.
    let is_called = |name: &Text| [&name.en, &name.ru].iter().any(|it| folded(it) == misfit.with);
    let meant = known.iter().find(|it| is_called(it.1)).map_or(&misfit.with, |it| it.0);
    let keys: Vec<_> = known.iter().map(|it| it.0.as_str()).collect();
    let args =
        args.word("with", crate::input::clipped(&misfit.with)).text("hint", hint(meant, &keys));
    Problem { rule: misfit.cause.rule(), ..problem(&code(misfit.cause), &args) }
}
