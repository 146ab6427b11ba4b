//! `army print`: an army's pages, as one HTML file.

use brick_book::Printout;
use serde_json::json;

use crate::arguments::Print;
use crate::load;
use crate::output::Output;
use crate::refusal::Refused;

pub fn run(asked: &Print, output: Output) -> Result<(), Refused> {
    let edition = load::edition(&asked.under)?;
    let army = load::army(&asked.army, &edition)?;
    let printout = Printout::of(&army, &edition.rules, asked.paper, output.lang);
    let html = printout.with_pictures(&edition.pictures).document();
    let saved = output.save(&asked.to, &html, "cli-printed");
    saved.unwrap_or_else(|| output.document(&json!({ "html": html }), &html))
}
