//! The profiles that a file may name, and those that a battle ends up using.

use std::collections::BTreeMap;

use brick_rules::{Profile, ProfileId};
use brick_text::ProfileName;

use crate::input::{Entry, Table, folded, hint, problem};
use crate::{NamedProfile, Rules};

/// The most profiles that a file may have.
pub const MOST_PROFILES: usize = 1000;

/// A `[profiles]` table in the file's order. A faulty profile keeps its key, so that those who
/// name it are not told that it is unknown.
pub(crate) fn read_profiles<'a>(
    entry: &Entry<'a>,
    plain: &Profile,
) -> Vec<(&'a str, Option<NamedProfile>)> {
    let pairs = entry.pairs().unwrap_or_default();
    entry.check_count(pairs.len(), MOST_PROFILES);
    let read = |(key, entry): (&'a str, Entry)| {
        // His key goes into records, as his id.
        let read = || entry.check_length(key).and(NamedProfile::read(key, &entry, plain));
        (key, entry.flawless(read))
    };
    pairs.into_iter().take(MOST_PROFILES).map(read).collect()
}

/// A ruleset's profiles with a file's own laid over them, by folded key.
pub(crate) struct Roster(BTreeMap<String, Option<NamedProfile>>);

impl Roster {
    pub(crate) fn read(file: &Table, rules: &Rules) -> Self {
        let shared = rules.profiles().iter().map(|it| (it.name.id.as_str(), Some(it.clone())));
        let own = file.child("profiles").map(|entry| read_profiles(&entry, rules.plain()));
        let all = shared.chain(own.unwrap_or_default());
        Self(all.map(|(key, profile)| (folded(key), profile)).collect())
    }

    /// The profile that an entry names.
    pub(crate) fn named(&self, entry: &Entry) -> Option<NamedProfile> {
        let key: String = entry.read()?;
        self.0.get(&folded(&key)).cloned().unwrap_or_else(|| {
            entry.report_with(|args| {
                let known: Vec<_> = self.0.keys().map(String::as_str).collect();
                let meant = self.key_of_name(&key).unwrap_or(&key);
                problem("unknown-profile", &args.text("hint", hint(meant, &known)))
            });
            None
        })
    }

    /// Someone who writes «Мечник» is after `swordsman`.
    fn key_of_name(&self, name: &str) -> Option<&String> {
        let name = folded(name);
        let mut names = self.0.values().flatten().map(|it| &it.name);
        names.find(|it| folded(&it.name.en) == name || folded(&it.name.ru) == name).map(|it| &it.id)
    }
}

/// The profiles of one setup, each once, in the order of first use.
#[derive(Default)]
pub(crate) struct Cast(Vec<NamedProfile>);

impl Cast {
    pub(crate) fn id_of(&mut self, profile: &NamedProfile) -> ProfileId {
        let index = self.0.iter().position(|it| it == profile).unwrap_or_else(|| {
            self.0.push(profile.clone());
            self.0.len() - 1
        });
        ProfileId(index as u16)
    }

    pub(crate) fn split(self) -> (Vec<Profile>, Vec<ProfileName>) {
        self.0.into_iter().map(|it| (it.profile, it.name)).unzip()
    }
}
