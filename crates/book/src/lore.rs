//! The abilities and kinds of terrain in use, in words.

use brick_rules::{Lore, Ruleset};
use brick_text::{Described, Text, phrase};
use serde::Serialize;
use ts_rs::TS;

use crate::Passage;

/// The book's section on them.
#[derive(Debug, Serialize, TS)]
pub struct LoreSection {
    /// Its title, and how to read it.
    pub heading: Passage,
    /// Abilities and then terrain, if there is any of each.
    pub lists: Vec<LoreList>,
}

/// The entries of one kind.
#[derive(Debug, Serialize, TS)]
pub struct LoreList {
    /// What they are.
    pub title: Text,
    /// In the order of their keys.
    pub entries: Vec<Described>,
}

impl LoreSection {
    pub(crate) fn of(rules: &Ruleset, lore: &Lore) -> Self {
        Self { heading: Passage::of("book-lore", rules), lists: lists(lore) }
    }
}

pub(crate) fn lists(lore: &Lore) -> Vec<LoreList> {
    let abilities = lore.abilities.iter().map(|(key, it)| Described::ability(key, it, lore));
    let terrain = lore.terrain.iter().map(|(key, it)| Described::terrain(key, it, lore));
    let lists = [
        LoreList { title: phrase("book-lore-abilities"), entries: abilities.collect() },
        LoreList { title: phrase("book-lore-terrain"), entries: terrain.collect() },
    ];
    lists.into_iter().filter(|it| !it.entries.is_empty()).collect()
}
