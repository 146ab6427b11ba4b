//! A phrase in both languages.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Lang {
    /// English.
    En,
    /// Russian.
    Ru,
}

impl Lang {
    /// English, then Russian.
    pub const BOTH: [Self; 2] = [Self::En, Self::Ru];

    /// "en" or "ru".
    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }
}

/// A phrase in both languages, so that whoever reads it last can choose.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Text {
    /// In English.
    pub en: String,
    /// In Russian.
    pub ru: String,
}

impl Text {
    /// Words that are not translated, such as a name that a user gave.
    pub fn same(words: impl Into<String>) -> Self {
        let en = words.into();
        Self { ru: en.clone(), en }
    }

    /// A phrase made for each language in turn.
    pub fn each(mut make: impl FnMut(Lang) -> String) -> Self {
        Self { en: make(Lang::En), ru: make(Lang::Ru) }
    }

    /// Some phrases in a row, with a separator.
    pub fn joined<'a>(parts: impl IntoIterator<Item = &'a Self> + Clone, between: &str) -> Self {
        let each = |lang| parts.clone().into_iter().map(|it| it.get(lang)).collect::<Vec<_>>();
        Self::each(|lang| each(lang).join(between))
    }

    /// The phrase in one language.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ru => &self.ru,
        }
    }
}
