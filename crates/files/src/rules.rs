//! A ruleset file.

use std::sync::Arc;

use brick_rules::{Profile, Ruleset};
use brick_text::{Problem, Text};

use crate::input::{self, Entry, Faults, Node, Table};
use crate::profile::read_plain;
use crate::roster::read_profiles;
use crate::shape::{RulesetDoc, read_ruleset};
use crate::{NamedProfile, builtin};

/// The numbers and switches of a game, and the profiles that armies draw on.
#[derive(Clone, Debug)]
pub struct Rules {
    /// What it is called, if anything.
    pub name: Option<Text>,
    /// The numbers and switches.
    pub ruleset: Ruleset,
    plain: Profile,
    profiles: Vec<NamedProfile>,
    /// Kept so that it can be read again with a key changed.
    pub(crate) source: Arc<Node>,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.ruleset, self.plain, &self.profiles)
            == (&other.name, other.ruleset, other.plain, &other.profiles)
    }
}

impl Rules {
    /// Reads a ruleset. What it leaves out is as in the built-in one; a `[profiles]` table
    /// replaces all the built-in profiles.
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
        let usual = default.map(|it| it.plain).unwrap_or_default();
        let plain = file.child("plain").and_then(|it| read_plain(&it, &usual)).unwrap_or(usual);
        let profiles = sound_profiles(file, &plain).or_else(|| built_in_profiles(&plain))?;
        Some(Self { name: file.get("name"), ruleset, plain, profiles, source: source.clone() })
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

fn sound_profiles(file: &Entry, plain: &Profile) -> Option<Vec<NamedProfile>> {
    let profiles = read_profiles(&file.child("profiles")?, plain);
    Some(profiles.into_iter().filter_map(|(_, profile)| profile).collect())
}

/// Read anew, so that a change to the plain warrior reaches them.
fn built_in_profiles(plain: &Profile) -> Option<Vec<NamedProfile>> {
    sound_profiles(&Entry::root(&builtin().rules.source, &Faults::default()), plain)
}
