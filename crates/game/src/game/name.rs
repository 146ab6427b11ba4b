//! What a person calls himself, or his event.

use brick_files::folded;
use brick_text::{Args, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MOST_LETTERS: usize = 40;

/// One short line of text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "TypedName")]
pub struct Name(String);

impl Name {
    /// Tidies what was typed. Marks that do not show could make two names look alike, or turn the
    /// words around one backwards.
    pub fn typed(typed: &str) -> Result<Self, Problem> {
        let is_unseen = |it: char| {
            matches!(it, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
                || matches!(it, '\u{2060}'..='\u{206f}' | '\u{feff}')
        };
        let seen = typed.replace(is_unseen, "").replace(char::is_control, " ");
        let name = seen.split_whitespace().collect::<Vec<_>>().join(" ");
        if !(1..=MOST_LETTERS).contains(&name.chars().count()) {
            return Err(Problem::new("bad-name", &Args::new().count("most", MOST_LETTERS)));
        }
        Ok(Self(name))
    }

    /// The same for a name that need not be given.
    pub fn if_typed(typed: Option<&str>) -> Result<Option<Self>, Problem> {
        typed.filter(|it| !it.trim().is_empty()).map(Self::typed).transpose()
    }

    /// With a number after it, if one of the others has it already.
    #[must_use]
    pub fn apart_from<'a>(self, others: impl Iterator<Item = &'a Self>) -> Self {
        let taken: Vec<_> = others.map(|it| folded(&it.0)).collect();
        let (mut name, mut number) = (self.0.clone(), 1);
        while taken.contains(&folded(&name)) {
            number += 1;
            name = format!("{} ({number})", self.0);
        }
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
