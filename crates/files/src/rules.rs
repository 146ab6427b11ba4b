//! A ruleset file.

use std::sync::Arc;

use brick_rules::{Lore, Profile, Ruleset};
use brick_text::{Problem, Text};

use crate::input::{self, Entry, Faults, Node, Table};
use crate::lore::{fold_all, read_lore};
use crate::profile::read_plain;
use crate::roster::read_profiles;
use crate::shape::{RulesetDoc, read_ruleset};
use crate::{NamedProfile, builtin};

const MOST_PEOPLES: usize = 50;

/// The numbers and switches of a game, and the profiles that armies draw on.
#[derive(Clone, Debug)]
pub struct Rules {
    /// What it is called, if anything.
    pub name: Option<Text>,
    /// The numbers and switches.
    pub ruleset: Ruleset,
    /// The tags that say which people a figure is of (H22).
    pub peoples: Vec<String>,
    lore: Lore,
    plain: Profile,
    profiles: Vec<NamedProfile>,
    /// Kept so that it can be read again with a key changed.
    pub(crate) source: Arc<Node>,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.ruleset, &self.lore, &self.plain, &self.profiles)
            == (&other.name, other.ruleset, &other.lore, &other.plain, &other.profiles)
            && self.peoples == other.peoples
    }
}

impl Rules {
    /// Reads a ruleset. What it leaves out is as in the built-in one; a `[profiles]` table
    /// replaces all the built-in profiles, while abilities and terrain add to the built-in ones.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        Self::of_source(input::parse(bytes)?.into(), Some(&builtin().rules))
    }

    /// For an editor: a ruleset without its faulty profiles, and its faults. Unless there are
    /// none, its numbers may be out of range.
    pub fn read_in_part(bytes: &[u8]) -> (Option<Self>, Vec<Problem>) {
        let mut rules = None;
        let verdict = input::parse(bytes).map(Arc::new).and_then(|source| {
            input::read(&source, &RulesetDoc::keys(), |file| {
                rules = Self::of_file(file, &source, Some(&builtin().rules));
                rules.as_ref().map(|_| ())
            })
        });
        (rules, verdict.err().unwrap_or_default())
    }

    pub(crate) fn of_source(
        source: Arc<Node>,
        default: Option<&Self>,
    ) -> Result<Self, Vec<Problem>> {
        input::read(&source, &RulesetDoc::keys(), |file| Self::of_file(file, &source, default))
    }

    fn of_file(file: &Table, source: &Arc<Node>, default: Option<&Self>) -> Option<Self> {
        let ruleset = read_ruleset(file, &default.map(|it| it.ruleset).unwrap_or_default());
        file.check_ranges(ruleset.out_of_range());
        let lore = read_lore(file, default.map_or(&Lore::default(), |it| &it.lore));
        let usual = default.map(|it| it.plain.clone()).unwrap_or_default();
        let plain =
            file.child("plain").and_then(|it| read_plain(&it, &usual, &lore)).unwrap_or(usual);
        let profiles = match sound_profiles(file, &plain, &lore) {
            Some(own) => own,
            None => built_in_profiles(file, &plain, &lore)?,
        };
        let mut peoples: Vec<String> =
            file.get("peoples").or_else(|| Some(default?.peoples.clone())).unwrap_or_default();
        fold_all(&mut peoples);
        file.find("peoples").check_count(peoples.len(), MOST_PEOPLES);
        peoples.truncate(MOST_PEOPLES);
        Some(Self {
            name: file.get("name"),
            ruleset,
            peoples,
            lore,
            plain,
            profiles,
            source: source.clone(),
        })
    }

    /// Its abilities, kinds of terrain and tags, with the built-in ones.
    pub fn lore(&self) -> &Lore {
        &self.lore
    }

    /// A plain warrior: what a profile has for every field that it leaves out.
    pub fn plain(&self) -> &Profile {
        &self.plain
    }

    /// Its profiles, in the file's order.
    pub fn profiles(&self) -> &[NamedProfile] {
        &self.profiles
    }
}

fn sound_profiles(file: &Entry, plain: &Profile, lore: &Lore) -> Option<Vec<NamedProfile>> {
    let profiles = read_profiles(&file.child("profiles")?, plain, lore);
    Some(profiles.into_iter().filter_map(|(_, profile)| profile).collect())
}

/// Read anew, so that a change to the plain warrior or to an ability reaches them.
fn built_in_profiles(file: &Entry, plain: &Profile, lore: &Lore) -> Option<Vec<NamedProfile>> {
    let faults = Faults::default();
    let profiles = sound_profiles(&Entry::root(&builtin().rules.source, &faults), plain, lore);
    let spoilt = faults.verdict(Some(())).err().unwrap_or_default();
    spoilt.into_iter().for_each(|it| file.find("abilities").report(it));
    profiles
}
