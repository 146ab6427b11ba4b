//! The cells that name abilities and tags.

use std::collections::BTreeMap;

use brick_rules::Lore;
use brick_text::{Lang, Text};

use super::cells::is_none;
use super::{COLUMNS, Cell};
use crate::input::{Node, Value, folded};
use crate::{NamedProfile, Rules};

/// The columns whose cells are lists, with commas between.
pub(super) const LISTS: [&str; 2] = ["tags", "abilities"];

/// The key of the ability that someone means by its key or its name; else what he typed.
pub(super) fn ability_key<'a>(typed: &'a str, lore: &'a Lore) -> &'a str {
    key_in(&lore.abilities, typed, |it| &it.name)
}

fn key_in<'a, T>(all: &'a BTreeMap<String, T>, typed: &'a str, name: fn(&T) -> &Text) -> &'a str {
    let wanted = folded(typed);
    let is_called = |it: &T| Lang::BOTH.iter().any(|&lang| folded(name(it).get(lang)) == wanted);
    let by_name = || all.iter().find(|it| is_called(it.1));
    all.get_key_value(&wanted).or_else(by_name).map_or(typed, |it| it.0)
}

/// Whether a cell is as an export of him has it. Names may be shared, or have commas in them.
pub(super) fn is_as_exported(path: &str, typed: &str, before: &NamedProfile) -> bool {
    let column = COLUMNS.iter().find(|it| it.path == path);
    match column.map(|it| (it.cell)(&before.profile, &before.lore)) {
        Some(Cell::Words(words)) => typed == words.en || typed == words.ru,
        _ => false,
    }
}

/// Sets one of [`LISTS`] in a profile's table. With nothing typed, he has none.
pub(super) fn put_list(profile: &mut Node, path: &str, typed: Option<&str>, rules: &Rules) {
    let items = typed.unwrap_or_default().split([',', ';']).map(str::trim);
    let items = items.filter(|it| !it.is_empty() && !is_none(path, it));
    let lore = rules.lore();
    let key = |it| {
        if path == "tags" { key_in(&lore.tags, it, |name| name) } else { ability_key(it, lore) }
    };
    let items: Vec<Node> = items.map(|it| Value::Words(key(it).to_owned()).into()).collect();
    let plain = if path == "tags" { &rules.plain().tags } else { &rules.plain().abilities };
    if items.is_empty() && plain.is_empty() {
        profile.remove(path);
    } else {
        profile.put(path, Value::List(items));
    }
}
