//! Whom a row is about: one of the ruleset's profiles, or a new one.

use std::collections::{BTreeMap, BTreeSet};

use brick_text::{Lang, Text};

use super::cells::language_of;
use crate::input::{Node, folded};
use crate::{Doc, NamedProfile, Rules};

/// A row's cells that say who he is.
pub(super) struct Naming<'a> {
    pub key: Option<&'a str>,
    /// In whichever language.
    pub name: Option<&'a str>,
    pub en: Option<&'a str>,
    pub ru: Option<&'a str>,
}

/// A ruleset's profiles, each also as its file has it.
pub(super) struct Known<'a> {
    profiles: &'a [NamedProfile],
    written: Vec<Node>,
    by_key: BTreeMap<String, usize>,
    by_name: BTreeMap<String, BTreeSet<usize>>,
}

impl<'a> Known<'a> {
    pub(super) fn of(rules: &'a Rules) -> Self {
        let (mut by_key, mut by_name) = (BTreeMap::new(), BTreeMap::<_, BTreeSet<_>>::new());
        for (index, NamedProfile { name, .. }) in rules.profiles().iter().enumerate() {
            by_key.insert(folded(&name.id), index);
            for lang in Lang::BOTH {
                by_name.entry(folded(name.name.get(lang))).or_default().insert(index);
            }
        }
        let written = Doc::profiles_of(rules).into_iter().map(|it| it.1).collect();
        Self { profiles: rules.profiles(), written, by_key, by_name }
    }

    /// Everyone whom the row could mean. A key has the last word.
    pub(super) fn find(&self, naming: &Naming) -> Vec<(&'a NamedProfile, &Node)> {
        let names: Vec<_> = [naming.name, naming.en, naming.ru].into_iter().flatten().collect();
        let keyed = |typed: &str| self.by_key.get(&folded(typed)).copied();
        let named = |typed: &str| self.by_name.get(&folded(typed)).cloned().unwrap_or_default();
        let mut found: BTreeSet<_> = match naming.key.map(|key| (key, keyed(key))) {
            Some((_, Some(index))) => [index].into(),
            Some((key, None)) if names.is_empty() => named(key),
            Some(_) => return Vec::new(),
            None => names.iter().flat_map(|it| named(it)).collect(),
        };
        if found.is_empty() {
            found.extend(naming.new_key().and_then(|it| keyed(&it)));
        }
        found.iter().filter_map(|&it| self.profiles.get(it).zip(self.written.get(it))).collect()
    }
}

impl Naming<'_> {
    pub(super) fn new_key(&self) -> Option<String> {
        let made = self.en.or(self.name).or(self.ru).map(folded).filter(|it| !it.is_empty());
        self.key.map(str::to_owned).or(made)
    }

    pub(super) fn new_name(&self) -> Option<Text> {
        let en = self.en.or(self.name).or(self.ru)?;
        Some(Text { en: en.to_owned(), ru: self.ru.or(self.name).unwrap_or(en).to_owned() })
    }

    /// A name that only served to find him changes nothing, and one language leaves the other be.
    pub(super) fn renamed(&self, NamedProfile { name: old, .. }: &NamedProfile) -> Option<Text> {
        let is_old = |it: &str| {
            [&old.id, &old.name.en, &old.name.ru].map(|it| folded(it)).contains(&folded(it))
        };
        let new = Text::each(|lang| {
            let own = if lang == Lang::En { self.en } else { self.ru };
            let own =
                own.filter(|it| self.key.is_some() || folded(it) != folded(old.name.get(lang)));
            let fits = |it: &str| old.name.en == old.name.ru || language_of(it) == lang;
            let either = self.name.filter(|it| !is_old(it) && fits(it));
            own.or(either).unwrap_or(old.name.get(lang)).to_owned()
        });
        (new != old.name).then_some(new)
    }
}
