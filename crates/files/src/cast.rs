//! The profiles and the lore that one battle ends up using.

use brick_rules::{Command, Field, Forces, Lore, Mission, Profile, ProfileId, Ruleset, Setup};
use brick_text::ProfileName;

use crate::NamedProfile;

/// The profiles of one setup, each once, in the order of first use.
#[derive(Default)]
pub(crate) struct Cast {
    named: Vec<NamedProfile>,
    /// The same, with the keys that their abilities have in this battle.
    profiles: Vec<Profile>,
    lore: Lore,
}

impl Cast {
    /// Starts with what the table needs, so that no army can change its terrain.
    pub(crate) fn on(lore: Lore) -> Self {
        Self { lore, ..Self::default() }
    }

    pub(crate) fn id_of(&mut self, named: &NamedProfile) -> ProfileId {
        let index = self.named.iter().position(|it| it == named).unwrap_or_else(|| {
            let profile = self.adopted(named);
            self.profiles.push(profile);
            self.named.push(named.clone());
            self.named.len() - 1
        });
        ProfileId(index as u16)
    }

    /// His profile, with the keys that his abilities have here.
    pub(crate) fn adopted(&mut self, NamedProfile { profile, lore, .. }: &NamedProfile) -> Profile {
        let mut profile = profile.clone();
        profile.abilities = profile.abilities.iter().map(|key| self.adopt(key, lore)).collect();
        if let Some(Command::Skill(key)) = &mut profile.command {
            *key = self.adopt(key, lore);
        }
        for (key, kind) in &lore.terrain {
            if !self.lore.terrain.contains_key(key) {
                let mut kind = kind.clone();
                kind.abilities = kind.abilities.iter().map(|key| self.adopt(key, lore)).collect();
                self.lore.terrain.insert(key.clone(), kind);
            }
        }
        for (key, name) in &lore.tags {
            self.lore.tags.entry(key.clone()).or_insert_with(|| name.clone());
        }
        profile
    }

    /// An ability's key in this battle. Two armies may each mean their own by one key.
    fn adopt(&mut self, key: &str, from: &Lore) -> String {
        let Some(mut ability) = from.abilities.get(key).cloned() else { return key.to_owned() };
        if let Some(granted) = ability.deed.as_mut().and_then(|it| it.grants.as_mut()) {
            // Faulty lore may have a spell that grants a spell, and so go round for ever.
            let casts =
                |it: &brick_rules::Ability| it.deed.as_ref().is_some_and(|it| it.grants.is_some());
            if !from.abilities.get(granted.as_str()).is_some_and(casts) {
                *granted = self.adopt(granted, from);
            }
        }
        let mut free = key.to_owned();
        for number in 2.. {
            if *self.lore.abilities.entry(free.clone()).or_insert_with(|| ability.clone())
                == ability
            {
                break;
            }
            free = format!("{key}-{number}");
        }
        free
    }

    pub(crate) const fn lore(&self) -> &Lore {
        &self.lore
    }

    pub(crate) fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// The setup in which it plays, with what its profiles are called.
    pub(crate) fn into_setup(
        self,
        rules: Ruleset,
        field: Field,
        mission: Mission,
        forces: Forces,
    ) -> (Setup, Vec<ProfileName>) {
        let Self { named, profiles, lore } = self;
        let names = named.into_iter().map(|it| it.name).collect();
        (Setup { rules, profiles, lore, field, mission, forces }, names)
    }
}
