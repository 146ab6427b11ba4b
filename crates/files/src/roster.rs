//! The profiles that a file may name.

use std::collections::BTreeMap;

use brick_rules::{Lore, Profile};

use crate::input::{Entry, Table, folded, hint, problem};
use crate::lore::{misfit_problem, read_lore};
use crate::{NamedProfile, Rules};

/// The most profiles that a file may have.
pub const MOST_PROFILES: usize = 1000;

/// A `[profiles]` table in the file's order. A faulty profile keeps its key, so that those who
/// name it are not told that it is unknown.
pub(crate) fn read_profiles<'a>(
    entry: &Entry<'a>,
    plain: &Profile,
    lore: &Lore,
) -> Vec<(&'a str, Option<NamedProfile>)> {
    let pairs = entry.pairs().unwrap_or_default();
    entry.check_count(pairs.len(), MOST_PROFILES);
    let read = |(key, entry): (&'a str, Entry)| {
        // His key goes into records, as his id.
        let read = || entry.check_length(key).and(NamedProfile::read(key, &entry, plain, lore));
        (key, entry.flawless(read))
    };
    pairs.into_iter().take(MOST_PROFILES).map(read).collect()
}

/// A ruleset's profiles and lore with a file's own laid over them, by folded key.
pub(crate) struct Roster {
    profiles: BTreeMap<String, Option<NamedProfile>>,
    lore: Lore,
}

impl Roster {
    pub(crate) fn read(file: &Table, rules: &Rules) -> Self {
        let lore = read_lore(file, rules.lore());
        let shared = rules.profiles().iter().map(|it| (it.name.id.as_str(), Some(it.clone())));
        let own = file.child("profiles").map(|entry| read_profiles(&entry, rules.plain(), &lore));
        let all = shared.chain(own.unwrap_or_default());
        Self { profiles: all.map(|(key, profile)| (folded(key), profile)).collect(), lore }
    }

    pub(crate) const fn lore(&self) -> &Lore {
        &self.lore
    }

    /// Every sound profile, with his abilities as this file has them.
    pub(crate) fn all(&self) -> Vec<NamedProfile> {
        self.profiles.values().flatten().map(|it| it.clone().under(&self.lore)).collect()
    }

    /// The profile that an entry names. His abilities are as this file has them.
    pub(crate) fn named(&self, entry: &Entry) -> Option<NamedProfile> {
        let named = self.listed(entry)?;
        if let Some(misfit) = named.profile.misfits(&self.lore).first() {
            entry.report_with(|args| misfit_problem(misfit, args, &self.lore));
            return None;
        }
        Some(named.under(&self.lore))
    }

    fn listed(&self, entry: &Entry) -> Option<NamedProfile> {
        let key: String = entry.read()?;
        self.profiles.get(&folded(&key)).cloned().unwrap_or_else(|| {
            entry.report_with(|args| {
                let known: Vec<_> = self.profiles.keys().map(String::as_str).collect();
                let meant = self.key_of_name(&key).unwrap_or(&key);
                problem("unknown-profile", &args.text("hint", hint(meant, &known)))
            });
            None
        })
    }

    /// Someone who writes «Мечник» is after `swordsman`.
    fn key_of_name(&self, name: &str) -> Option<&String> {
        let name = folded(name);
        let mut names = self.profiles.values().flatten().map(|it| &it.name);
        names.find(|it| folded(&it.name.en) == name || folded(&it.name.ru) == name).map(|it| &it.id)
    }
}
