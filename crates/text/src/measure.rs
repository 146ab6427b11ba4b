//! Lengths in the reader's own measure. Every message gives a length as a number and `″`, so one
//! pass over the finished words converts them all. `web/src/i18n/lengths.ts` does the same.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Args, Lang, say};

/// What lengths are shown in. Files always have inches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    /// As the rules are written.
    #[default]
    Inches,
    /// 2.54 to the inch.
    Cm,
    /// Three to the inch (R1).
    Studs,
}

impl Measure {
    /// How many of it make an inch.
    pub const fn per_inch(self) -> f64 {
        match self {
            Self::Inches => 1.0,
            Self::Cm => 2.54,
            Self::Studs => 3.0,
        }
    }

    /// The same words, with their lengths converted. All get as many decimals as the finest had,
    /// so that one just past a limit does not come out short of it.
    pub fn convert(self, words: &str, lang: Lang) -> String {
        let id = match self {
            Self::Inches => return words.to_owned(),
            Self::Cm => "length-cm",
            Self::Studs => "length-studs",
        };
        let parts: Vec<_> = words.split_inclusive('″').map(|it| (it, length_ending(it))).collect();
        let decimals = parts.iter().filter_map(|it| Some(it.1?.1.split_once(['.', ','])?.1.len()));
        let fineness = 10_f64.powi(decimals.max().unwrap_or(1).min(4) as i32);
        let converted = |(before, digits): (&str, &str)| {
            let inches: f64 = digits.replace(',', ".").parse().ok()?;
            let length = (inches * self.per_inch() * fineness).round() / fineness;
            let digits = length.to_string().replace('.', if lang == Lang::Ru { "," } else { "." });
            Some(before.to_owned() + say(id, &Args::new().word("length", digits)).get(lang))
        };
        parts
            .iter()
            .map(|&(all, it)| it.and_then(converted).unwrap_or_else(|| all.into()))
            .collect()
    }
}

/// What comes before the length that ends some words, and its digits.
fn length_ending(words: &str) -> Option<(&str, &str)> {
    let words = words.strip_suffix('″')?;
    let before = words.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.' || it == ',');
    let digits = words[before.len()..].trim_start_matches(['.', ',']);
    Some((&words[..words.len() - digits.len()], digits)).filter(|_| !digits.is_empty())
}
