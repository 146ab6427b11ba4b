//! `army print`: an army's pages, as one HTML file.

use brick_book::Printout;
use serde_json::json;

use crate::arguments::Print;
use crate::load;
use crate::output::Output;
use crate::refusal::Refused;

pub fn run(asked: &Print, output: Output) -> Result<(), Refused> {
    let rules = load::rules(asked.rules.as_deref())?;
    let army = load::army(&asked.army, &rules)?;
    let html = Printout::of(&army, &rules, asked.paper, output.lang).document();
    let saved = output.save(&asked.to, &html, "cli-printed");
    saved.unwrap_or_else(|| output.document(&json!({ "html": html }), &html))
}
