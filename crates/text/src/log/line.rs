//! A line of the log.

use brick_rules::{Rule, Side};
use serde::Serialize;
use ts_rs::TS;

use crate::{Args, Text, say};

/// One sentence of the battle log.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Line {
    /// What happened.
    pub text: Text,
    /// The rule behind it.
    pub rule: Option<Rule>,
    /// The side that it is about, since both may field units of the same name.
    pub side: Option<Side>,
    /// The dice of an attack.
    pub dice: Vec<Die>,
    /// How much it stands out.
    pub tone: Tone,
}

/// A rolled die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Die {
    /// From 1 to 6.
    pub face: u8,
    /// Whether it wounded.
    pub hit: bool,
}

/// How much a line stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    /// A round's heading, or the end of the battle.
    Round,
    /// Routine.
    Plain,
    /// Wounds, deaths, Abandonment, rejoining and scoring.
    Notable,
    /// Made by the players, to match a real table.
    Correction,
}

/// A line that has its subject and arguments, and lacks its message.
pub(super) struct Draft {
    side: Option<Side>,
    args: Args,
}

impl Draft {
    pub fn new(side: impl Into<Option<Side>>, args: Args) -> Self {
        Self { side: side.into(), args }
    }

    pub fn with(self, more: impl FnOnce(Args) -> Args) -> Self {
        Self { args: more(self.args), ..self }
    }

    pub fn line(self, id: &str, rule: Option<Rule>, tone: Tone) -> Line {
        Line { text: say(id, &self.args), rule, side: self.side, dice: Vec::new(), tone }
    }

    pub fn plain(self, id: &str, rule: Rule) -> Line {
        self.line(id, Some(rule), Tone::Plain)
    }

    pub fn notable(self, id: &str, rule: Rule) -> Line {
        self.line(id, Some(rule), Tone::Notable)
    }

    pub fn heading(self, id: &str, rule: Rule) -> Line {
        self.line(id, Some(rule), Tone::Round)
    }
}
