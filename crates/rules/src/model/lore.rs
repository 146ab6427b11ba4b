//! All that an author adds to the numbers: abilities, kinds of terrain, and the names of tags.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Ability, AbilityId, Command, Profile, Terrain, Text};

/// Each entry by its key. Entries carry their author's names, which no rule reads.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Lore {
    /// An [`AbilityId`] counts them in the order of their keys.
    pub abilities: BTreeMap<String, Ability>,
    /// The kinds that areas may be of.
    pub terrain: BTreeMap<String, Terrain>,
    /// What tags are called. A tag needs no entry.
    pub tags: BTreeMap<String, Text>,
}

impl Lore {
    /// The most abilities, and the most kinds of terrain, in one battle.
    pub const MOST_IN_BATTLE: usize = 200;
    /// The most items in a list of abilities, tags or conditions.
    pub const MOST_LISTED: usize = 12;

    /// The ability of an id, with its key.
    pub fn ability(&self, id: AbilityId) -> Option<(&String, &Ability)> {
        self.abilities.iter().nth(id.index())
    }

    /// The id of a key.
    pub fn id_of(&self, key: &str) -> Option<AbilityId> {
        self.abilities.keys().position(|it| it == key).map(|index| AbilityId(index as u16))
    }

    /// Adds another's entries, each in place of any with the same key.
    pub fn extend(&mut self, other: Self) {
        self.abilities.extend(other.abilities);
        self.terrain.extend(other.terrain);
        self.tags.extend(other.tags);
    }

    /// The entries that a profile names, and those that they name in turn.
    #[must_use]
    pub fn used_by(&self, profile: &Profile) -> Self {
        let mut used = Self::default();
        profile.ability_keys().for_each(|key| used.take_ability(self, key));
        used.take_tags(self, &profile.tags);
        used
    }

    /// Copies a kind of terrain from another, with all that it names.
    pub fn take_terrain(&mut self, from: &Self, key: &str) {
        let Some(kind) = from.terrain.get(key) else { return };
        if self.terrain.insert(key.to_owned(), kind.clone()).is_none() {
            kind.abilities.iter().for_each(|key| self.take_ability(from, key));
        }
    }

    /// Copies the names of some tags from another.
    pub fn take_tags(&mut self, from: &Self, tags: &[String]) {
        let named = tags.iter().filter_map(|tag| Some((tag.clone(), from.tags.get(tag)?.clone())));
        self.tags.extend(named);
    }

    /// Copies an ability from another, with all that it names.
    pub fn take_ability(&mut self, from: &Self, key: &str) {
        let Some(ability) = from.abilities.get(key) else { return };
        if self.abilities.insert(key.to_owned(), ability.clone()).is_some() {
            return;
        }
        self.take_tags(from, &ability.when.foe);
        self.take_tags(from, &ability.when.is);
        ability.when.on.iter().for_each(|kind| self.take_terrain(from, kind));
        if let Some(deed) = &ability.deed {
            self.take_tags(from, &deed.targets);
            deed.grants.iter().for_each(|key| self.take_ability(from, key));
        }
    }
}

impl Profile {
    /// The key of his skill, if he has one.
    pub fn skill(&self) -> Option<&String> {
        match self.command.as_ref()? {
            Command::Skill(key) => Some(key),
            Command::Modifier(_) => None,
        }
    }

    /// The keys of his own abilities, and then of his skill.
    pub fn ability_keys(&self) -> impl Iterator<Item = &String> {
        self.abilities.iter().chain(self.skill())
    }

    /// H22: whether he has a missile weapon, or a deed that harms.
    pub fn is_shooter(&self, lore: &Lore) -> bool {
        let mut deeds = self.ability_keys().filter_map(|it| lore.abilities.get(it)?.deed.as_ref());
        self.shot.is_some() || deeds.any(|it| it.does == super::Does::Harm)
    }

    /// Whether he has any of some tags. His role counts as one.
    pub fn has_any(&self, tags: &[String]) -> bool {
        tags.iter().any(|tag| tag == self.role.tag() || self.tags.contains(tag))
    }
}
