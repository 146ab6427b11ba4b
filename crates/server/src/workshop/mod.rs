//! What the engine makes of a person's own files while he edits them. Nothing here is kept.

pub(crate) mod army;
pub(crate) mod files;
pub(crate) mod import;
pub(crate) mod profile;
pub(crate) mod referee;
pub(crate) mod rules;

use brick_files::{Rules, builtin};
use brick_text::{Args, Problem, say};

/// The rules that a request gives as a file's text, or else the default ones.
fn rules_of(text: Option<&str>) -> Result<Rules, Vec<Problem>> {
    let Some(text) = text else { return Ok(builtin().rules.clone()) };
    Rules::read(text.as_bytes()).map_err(|problems| elsewhere("file-in-ruleset", problems))
}

/// Faults that would otherwise seem to be in the file that was asked about.
fn elsewhere(message: &str, problems: Vec<Problem>) -> Vec<Problem> {
    let blame = |it: Problem| Problem {
        message: say(message, &Args::new().text("fault", it.message)),
        line: None,
        ..it
    };
    problems.into_iter().map(blame).collect()
}
