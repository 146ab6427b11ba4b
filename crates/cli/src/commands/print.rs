//! `army print`: an army's pages, as one HTML file.

use std::fs;
use std::path::Path;

use brick_book::Printout;
use brick_text::{Args, say};
use serde_json::json;

use crate::arguments::Print;
use crate::load;
use crate::output::{Output, Refused, print};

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
        None => print(&html).map_err(unwritten),
    }
}

/// A slip such as `army print mine.toml -o mine.toml` must not cost the army.
fn write(path: &Path, html: &str) -> Result<(), Refused> {
    let extension = path.extension().unwrap_or_default();
    let is_html = ["html", "htm"].iter().any(|it| extension.eq_ignore_ascii_case(it));
    if !is_html && fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Err(Refused::because("printout-not-html", &Args::new()));
    }
    fs::write(path, html).map_err(unwritten)
}

fn unwritten(error: std::io::Error) -> Refused {
    Refused::because("cannot-write", &Args::new().word("cause", error.to_string()))
}
