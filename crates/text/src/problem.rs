//! A refusal in words.

use brick_rules::Rule;
use serde::Serialize;
use ts_rs::TS;

use crate::{Args, Text, say};

/// Why something was refused: an order, a file or a request.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Problem {
    /// A fixed word for programs, such as `overlap`.
    pub code: String,
    /// The cause, with its numbers.
    pub message: Text,
    /// The rule it breaks, if it is one of the game's.
    pub rule: Option<Rule>,
    /// The line of the file, from 1, if it is in one.
    pub line: Option<usize>,
}

impl Problem {
    /// A problem whose message is `problem-CODE`.
    pub fn new(code: &str, args: &Args) -> Self {
        let message = say(&format!("problem-{code}"), args);
        Self { code: code.to_owned(), message, rule: None, line: None }
    }
}
