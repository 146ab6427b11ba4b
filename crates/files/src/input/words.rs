//! Keys, names and fixed words: matching them loosely, and finding the one that was meant.

use brick_text::{Args, Text, say};
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;

use super::tree::{Value, clipped};
use super::{Damage, Entry, problem};

/// The form in which words are compared: `Front Left` and `front_left` are `front-left`.
pub fn folded(word: &str) -> String {
    // Nearly every key is like this, and a large file has a great many.
    if word.bytes().all(|it| it.is_ascii_lowercase()) {
        return word.to_owned();
    }
    let gap = |it: char| it.is_whitespace() || "-_‐‑–—\u{200b}\u{feff}".contains(it);
    let parts: Vec<_> = word.split(gap).filter(|part| !part.is_empty()).collect();
    parts
        .join("-")
        .to_lowercase()
        // A Mac may save ё and й as a letter and a mark.
        .replace("е\u{308}", "е")
        .replace("и\u{306}", "й")
        .replace('ё', "е")
}

/// A sentence that offers the nearest right word, or the choice when none is near.
pub(crate) fn hint(wrong: &str, right: &[&str]) -> Text {
    const MOST_OFFERED: usize = 24;
    let wrong = folded(&clipped(wrong));
    let scored = right.iter().rev().map(|it| (likeness(&wrong, &clipped(it)), it));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((0.5.., nearest)) => say("file-did-you-mean", &Args::new().word("word", *nearest)),
        _ => {
            let mut words: Vec<_> = right.iter().take(MOST_OFFERED).map(|it| clipped(it)).collect();
            words.extend((right.len() > MOST_OFFERED).then(|| "…".to_owned()));
            say("file-choose-from", &Args::new().word("words", words.join(", ")))
        }
    }
}

/// From 0 to 1. Words of very different lengths are not worth comparing.
pub(crate) fn likeness(a: &str, b: &str) -> f64 {
    let (m, n) = (a.chars().count(), b.chars().count());
    if m.min(n) * 2 < m.max(n) {
        return 0.0;
    }
    1.0 - strsim::osa_distance(a, &folded(b)) as f64 / m.max(n).max(1) as f64
}

/// The words that serde would take for an enum, so that no list of them is kept here.
pub(crate) fn variants<T: DeserializeOwned>() -> Vec<&'static str> {
    let refusal = T::deserialize(StrDeserializer::<Damage>::new("")).err();
    refusal.unwrap_or_default().choices.to_vec()
}

/// An enum's variants, in the order of their words.
pub(crate) fn every<T: DeserializeOwned>() -> Vec<T> {
    let variant = |word| T::deserialize(StrDeserializer::<Damage>::new(word)).ok();
    variants::<T>().into_iter().filter_map(variant).collect()
}

impl Entry<'_> {
    /// One of some fixed words.
    pub(crate) fn choice<'w>(&self, choices: &[&'w str]) -> Option<&'w str> {
        let Value::Words(word) = self.value() else { return self.expected("text") };
        let chosen = choices.iter().copied().find(|it| folded(it) == folded(word));
        if chosen.is_none() {
            self.report_with(|args| {
                problem("unknown-word", &args.text("hint", hint(word, choices)))
            });
        }
        chosen
    }

    /// The variant of an enum that a word names.
    pub(super) fn variant<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(StrDeserializer::<Damage>::new(self.choice(&variants::<T>())?)).ok()
    }
}
