//! `army print`, `kit` and `bricks`: what a real table needs, each as one file.

use std::path::Path;

use brick_book::Printout;
use brick_files::{Army, Edition, Scenario, Start};
use brick_kit::{Format, Layout};
use brick_rules::Side;
use brick_text::{Args, say};
use serde_json::json;

use crate::arguments::kit::{Armies, Bricks, Kit};
use crate::arguments::{Destination, Print};
use crate::load;
use crate::output::Output;
use crate::refusal::Refused;
use crate::save::Target;

/// What `kit` takes in place of a scenario for the child's sheet.
const FIRST_GAME: &str = "first-game";

pub fn army(asked: &Print, output: Output) -> Result<(), Refused> {
    let edition = load::edition(&asked.under)?;
    let army = load::army(&asked.army, &edition)?;
    let printout = Printout::of(&army, &edition.rules, asked.pages.press(output.lang));
    deliver(&printout.with_pictures(&edition.pictures), &asked.to, output)
}

pub fn kit(asked: &Kit, output: Output) -> Result<(), Refused> {
    let (name, press) = (&asked.booklet_of, asked.pages.press(output.lang));
    if name == Path::new(FIRST_GAME) {
        return deliver(&Printout::first_game(press)?, &asked.to, output);
    }
    let (edition, scenario, [red, blue]) = meeting(name, &asked.armies)?;
    let booklet = Printout::booklet(&edition.rules, &scenario, [&red, &blue], press)?;
    deliver(&booklet.with_pictures(&edition.pictures), &asked.to, output)
}

pub fn bricks(asked: &Bricks, output: Output) -> Result<(), Refused> {
    let path = &asked.bricks_file;
    let format = match path.extension().map(|it| it.to_ascii_lowercase()) {
        Some(it) if it == "mpd" => Format::Mpd,
        Some(it) if it == "xml" => Format::Xml,
        Some(it) if it == "csv" => Format::Csv,
        _ => return Err(Refused::because("not-a-bricks-name", &Args::new()).about(path)),
    };
    let (edition, scenario, [red, blue]) = meeting(&asked.scenario, &asked.armies)?;
    let target = Target::at(path, asked.force)?;
    let layout = Layout::of(&Start::muster(&edition.rules, &scenario, [&red, &blue])?)?;
    target.write(layout.write(format, output.lang)?)?;
    let (file, parts) = (path.display().to_string(), layout.lots().iter().map(|it| it.count).sum());
    output.answer(&json!({ "file": file, "parts": parts }), |page| {
        page.line(say("cli-bricks", &Args::new().word("file", &file).count("count", parts)));
    })
}

/// A side that names no army gets the scenario's.
fn meeting(scenario: &Path, asked: &Armies) -> Result<(Edition, Scenario, [Army; 2]), Refused> {
    let edition = load::edition(&asked.under)?;
    let scenario = load::scenario(scenario, &edition)?;
    let army = |named: Option<&Path>, side| {
        load::army(named.unwrap_or(edition.usual_army(&scenario, side).as_ref()), &edition)
    };
    let red = army(asked.red_army.as_deref(), Side::Red)?;
    let blue = army(asked.blue_army.as_deref(), Side::Blue)?;
    Ok((edition, scenario, [red, blue]))
}

fn deliver(printout: &Printout, to: &Destination, output: Output) -> Result<(), Refused> {
    let html = printout.document();
    let saved = output.save(to, &html, "cli-printed");
    saved.unwrap_or_else(|| output.document(&json!({ "html": html }), &html))
}
