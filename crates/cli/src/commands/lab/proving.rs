//! What `costs` and `search` share.

use brick_files::Edition;
use brick_lab::{Control, Proving, Workers, bot_name};
use brick_rules::Side;
use brick_text::{Args, phrase, say};
use serde::Serialize;

use super::{ground, progress};
use crate::arguments::proving::Trials;
use crate::interrupt;
use crate::output::Output;
use crate::page::{Cell, Page};
use crate::refusal::Refused;

pub fn load(asked: &Trials) -> Result<(Edition, Proving), Refused> {
    let (edition, mut scenario) = ground(&asked.ground, &asked.set)?;
    // With no limit, the scenario's army sets the size, and the lab knows only the built-in ones.
    let usual = edition.usual_army(&scenario, Side::Red);
    let own = edition.armies.iter().find(|it| it.0 == usual).map(|it| it.1.points());
    if scenario.forces.iter().all(|it| it.units.is_none() && it.points.is_none()) {
        scenario.forces.iter_mut().for_each(|it| it.points = own);
    }
    let rules = edition.rules.clone();
    Ok((edition, Proving { rules, scenario, bot: asked.bot, seed: asked.ground.seed }))
}

/// Does some work under the progress bar, which Ctrl+C cuts short.
pub fn run<T, E: Into<Refused>>(
    asked: &Trials,
    output: Output,
    work: impl FnOnce(u64, &Workers, &Control) -> Result<T, E>,
) -> Result<T, Refused> {
    let (workers, control) =
        (Workers::new(asked.ground.threads.map(usize::from))?, interrupt::cancelled_by_ctrl_c());
    let found =
        progress::with_bar(&control, output, || work(asked.games.get().into(), &workers, &control));
    if control.is_cancelled() {
        output.note(&phrase("cli-cut-short"));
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
