//! Short ways to make refusals.

use std::fmt::Display;

use brick_text::{Args, Problem, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Every fault found in a request.
#[derive(Debug, Serialize, TS)]
pub struct Refused {
    pub errors: Vec<Problem>,
}

impl From<Vec<Problem>> for Refused {
    fn from(errors: Vec<Problem>) -> Self {
        Self { errors }
    }
}

impl From<Problem> for Refused {
    fn from(problem: Problem) -> Self {
        vec![problem].into()
    }
}

/// A refusal that has nothing to fill in.
pub fn refusal(code: &str) -> Problem {
    Problem::new(code, &Args::new())
}

/// A refusal that passes on what the system or a library said.
pub fn caused(code: &str, cause: impl Display) -> Problem {
    Problem::new(code, &Args::new().word("cause", cause.to_string()))
}

/// A request that cannot be read. The cause may quote any amount of it, and so is cut short.
pub fn bad_request(cause: impl Display) -> Problem {
    caused("bad-request", cause.to_string().chars().take(300).collect::<String>())
}

/// Reads a request.
pub fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(bad_request)
}

/// Writes an answer.
pub(crate) fn to_json(answer: &impl Serialize) -> Result<String, Problem> {
    serde_json::to_string(answer).map_err(|error| caused("failed", error))
}

/// Built-in content that was asked for by an id that nothing has.
pub fn unknown(id: &str) -> Problem {
    Problem::new(
        "unknown-content",
        &Args::new().word("id", id.chars().take(80).collect::<String>()),
    )
}

/// The same problems, with each message put into a longer one.
pub(crate) fn reworded(problems: Vec<Problem>, word: impl Fn(Text) -> Text) -> Vec<Problem> {
    problems.into_iter().map(|it| Problem { message: word(it.message), ..it }).collect()
}

/// Refuses one more of something of which there are already as many as may be.
pub fn below(count: usize, most: usize, code: &str) -> Result<(), Problem> {
    if count < most { Ok(()) } else { Err(Problem::new(code, &Args::new().count("most", most))) }
}
