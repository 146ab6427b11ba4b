//! What the engine makes of a person's own files while he edits them. Nothing here is kept.

pub(crate) mod army;
pub(crate) mod campaign;
pub(crate) mod edition;
pub(crate) mod files;
pub(crate) mod import;
pub(crate) mod kit;
pub(crate) mod lore;
pub(crate) mod profile;
pub(crate) mod referee;
pub(crate) mod rules;

use brick_files::{Kind, Rules, builtin};
use brick_text::{Args, Problem, say};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::problem::{Refused, from_json, to_json};

/// Gives the JSON of an answer for the JSON of a request.
pub type Tool = fn(&str) -> Result<String, Refused>;

/// Everything whose answer follows from its request alone, by its path under `/api/`.
// A `const` would be compiled for speed in the site's engine, which takes minutes and megabytes.
pub static TOOLS: &[(&str, Tool)] = &[
    ("toml", |it| in_json(it, files::toml)),
    ("standalone", |it| in_json(it, files::standalone)),
    ("army", |it| in_json(it, army::appraise)),
    ("army/print", |it| in_json(it, army::print)),
    ("kit/booklet", |it| in_json(it, kit::booklet)),
    ("kit/bricks", |it| in_json(it, kit::bricks)),
    ("kit/first-sheet", |it| in_json(it, kit::first_sheet)),
    ("kit/first-muster", |it| in_json(it, kit::first_muster)),
    ("kit/models", |it| in_json(it, |sizes| Ok(brick_kit::TableModels::of(&sizes)))),
    ("profile", |it| in_json(it, profile::appraise)),
    ("ability", |it| in_json(it, lore::ability)),
    ("terrain", |it| in_json(it, lore::terrain)),
    ("ruleset", |it| in_json(it, rules::review)),
    ("ruleset/book", |it| in_json(it, rules::book)),
    ("edition/open", |it| in_json(it, edition::open)),
    ("edition/check", |it| in_json(it, edition::check)),
    ("edition/pack", |it| in_json(it, edition::pack)),
    ("edition/picture", |it| in_json(it, edition::picture)),
    ("edition/pages", |it| in_json(it, edition::pages)),
    ("campaign/list", |it| in_json(it, campaign::list)),
    ("campaign/begin", |it| in_json(it, campaign::begin)),
    ("campaign/step", |it| in_json(it, campaign::step)),
    ("sheet/import", |it| in_json(it, import::preview)),
    ("sheet/export", |it| in_json(it, rules::export)),
    ("referee/position", |it| in_json(it, referee::position)),
    ("referee/scenario", |it| in_json(it, referee::scenario)),
    ("referee/army", |it| in_json(it, referee::army)),
    ("referee/svg", |it| in_json(it, referee::svg)),
];

/// The JSON of the built-in files of a kind.
pub fn built_in_files(kind: Kind) -> Result<String, Refused> {
    Ok(to_json(&files::built_in(kind))?)
}

/// The [`Tool`] that reads a person's file of a kind.
pub fn open_file(kind: Kind, request: &str) -> Result<String, Refused> {
    in_json(request, |upload| files::open(kind, &upload))
}

fn in_json<Q: DeserializeOwned, A: Serialize>(
    request: &str,
    answer: impl FnOnce(Q) -> Result<A, Refused>,
) -> Result<String, Refused> {
    Ok(to_json(&answer(from_json(request)?)?)?)
}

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
