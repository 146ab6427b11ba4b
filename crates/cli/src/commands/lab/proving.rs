//! What `costs` and `search` share.

use brick_lab::{Control, Proving, Workers, bot_name};
use brick_text::{Args, say};
use serde::Serialize;

use super::{changed, running};
use crate::arguments::armies::Ground;
use crate::load;
use crate::output::{Output, Refused, both};
use crate::page::{Cell, Page, phrase};

pub fn load(asked: &Ground) -> Result<Proving, Refused> {
    let rules = load::rules(asked.rules.as_deref()).and_then(|rules| changed(rules, &asked.set));
    let (rules, scenario) = both(rules, load::scenario(&asked.scenario))?;
    Ok(Proving { rules, scenario, bot: asked.bot, seed: asked.seed })
}

/// Does some work under the progress bar, which Ctrl+C cuts short.
pub fn run<T, E: Into<Refused>>(
    asked: &Ground,
    output: Output,
    work: impl FnOnce(u64, &Workers, &Control) -> Result<T, E>,
) -> Result<T, Refused> {
    let (workers, control) =
        (Workers::new(asked.threads.map(usize::from))?, running::cancelled_by_ctrl_c());
    let found =
        running::with_bar(&control, output, || work(asked.games.get().into(), &workers, &control));
    if control.is_cancelled() {
        running::note(&phrase("cli-cut-short"), output);
    }
    found.map_err(Into::into)
}

#[derive(Serialize)]
struct Answer<'a, T> {
    bot: brick_bots::Level,
    seed: u64,
    #[serde(flatten)]
    found: &'a T,
}

/// Prints what was found, between the message `title` and who played.
pub fn answer(
    proving: &Proving,
    (title, games): (&str, u64),
    found: &impl Serialize,
    output: Output,
    write: impl FnOnce(&mut Page),
) -> Result<(), Refused> {
    let &Proving { bot, seed, .. } = proving;
    output.answer(&Answer { bot, seed, found }, |page| {
        page.heading(
            say(title, &Args::new().text("scenario", proving.scenario.name.clone())),
            None,
        );
        page.line(say(
            "cli-extent",
            &Args::new().word("games", games.to_string()).word("seed", seed.to_string()),
        ));
        write(page);
        page.line(Cell::from(say("report-caveat", &Args::new().text("bots", bot_name(bot)))).dim());
    })
}
