//! `army print`: an army's pages, as one HTML file.

use std::fs;
use std::path::Path;

use brick_book::Printout;
use brick_text::{Args, say};
use serde_json::json;

use crate::arguments::Print;
use crate::load;
use crate::output::{Output, Refused, check_replaceable, print};

pub fn run(asked: &Print, output: Output) -> Result<(), Refused> {
    let rules = load::rules(asked.rules.as_deref())?;
    let army = load::army(&asked.army, &rules)?;
    let html = Printout::of(&army, &rules.ruleset, asked.paper, output.lang).document();
    match &asked.printout {
        Some(path) => {
            write(path, &html).map_err(|refused| refused.about(path))?;
            let file = path.display().to_string();
            output.answer(&json!({ "file": file }), |page| {
                page.line(say("cli-printed", &Args::new().word("file", &file)));
            })
        }
        None if output.json => output.answer(&json!({ "html": html }), |_| ()),
        None => print(&html).map_err(Refused::unwritten),
    }
}

fn write(path: &Path, html: &str) -> Result<(), Refused> {
    check_replaceable(path, &["html", "htm"], "printout-not-html")?;
    fs::write(path, html).map_err(Refused::unwritten)
}
