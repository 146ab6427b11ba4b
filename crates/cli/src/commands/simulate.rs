//! `simulate`: computer against computer.

use std::path::{Path, PathBuf};
use std::time::Instant;

use brick_files::Start;
use brick_lab::{Series, SeriesError, Tally, simulate};
use brick_rules::{Arc, Side};
use brick_text::{Args, Text, say, term};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::arguments::Simulate;
use crate::load;
use crate::output::{Output, Refused, both};
use crate::page::{Cell, Page, percent, phrase};

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    tally: Tally,
    seconds: f64,
}

pub fn run(asked: &Simulate, output: Output) -> Result<(), Refused> {
    let (start, armies) = muster(asked)?;
    let series = Series {
        from: 0,
        games: asked.games.get(),
        seed: asked.seed,
        bots: [asked.red, asked.blue],
        threads: asked.threads.map(usize::from),
    };
    // The bar hides itself unless standard error is a terminal.
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len}  {eta_precise}");
    let bar = ProgressBar::new(series.games);
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let began = Instant::now();
    let played = simulate(&start.setup, &series, &|| bar.inc(1));
    bar.finish_and_clear();
    let seconds = began.elapsed().as_millis() as f64 / 1000.0;
    let answer = Answer { tally: played.map_err(|error| failure(&error))?, seconds };
    output.answer(&answer, |page| {
        let args = Args::new()
            .number("games", answer.tally.games as f64)
            .number("orders", answer.tally.orders as f64)
            .word("seed", series.seed.to_string())
            .number("seconds", seconds);
        page.heading(start.names.title.clone(), None);
        page.line(say("cli-series", &args));
        write_results(page, &answer.tally, &series, &armies);
        write_attacks(page, &answer.tally);
        write_happenings(page, &answer.tally);
    })
}

/// The start, and the armies' own names, which it drops when they are the same.
fn muster(asked: &Simulate) -> Result<(Start, [Text; 2]), Refused> {
    let (rules, scenario) =
        both(load::rules(asked.rules.as_deref()), load::scenario(&asked.scenario))?;
    let army = |name: &Option<PathBuf>| {
        let name = name.as_deref().unwrap_or(Path::new(&scenario.army));
        let army = load::army(name, &rules)?;
        load::admit(&scenario, &army, name).map(|()| army)
    };
    let (red, blue) = both(army(&asked.red_army), army(&asked.blue_army))?;
    Ok((Start::muster(&rules, &scenario, [&red, &blue])?, [red.name, blue.name]))
}

fn failure(error: &SeriesError) -> Refused {
    let code =
        if matches!(error, SeriesError::Threads(_)) { "no-threads" } else { "series-failed" };
    Refused::because(code, &Args::new().word("cause", error.to_string()))
}

fn share_row(label: impl Into<Cell>, count: u64, of: u64) -> Vec<Cell> {
    let share = count as f64 / of.max(1) as f64;
    let bar = Text::same("█".repeat((share * 24.0).round() as usize));
    vec![label.into(), Cell::number(count), percent(share), Cell::from(bar).dim()]
}

fn write_results(page: &mut Page, tally: &Tally, series: &Series, armies: &[Text; 2]) {
    let wins = Side::BOTH.into_iter().zip([tally.wins.red, tally.wins.blue]).map(|(side, wins)| {
        let args = Args::new()
            .text("side", term("side", side))
            .text("army", armies[side.index()].clone())
            .word("bot", series.bots[side.index()].to_string());
        share_row(Cell::from(say("cli-player", &args)).of_side(side), wins, tally.games)
    });
    let others = [("cli-draws", tally.wins.draw), ("cli-first-player", tally.first_player_wins)];
    let others = others.map(|(label, count)| share_row(phrase(label), count, tally.games));
    page.heading(phrase("cli-wins"), None);
    page.table(&[], wins.chain(others));
}

fn write_attacks(page: &mut Page, Tally { strikes, shots, .. }: &Tally) {
    let arcs =
        [(Arc::Front, strikes.front), (Arc::Flank, strikes.flank), (Arc::Rear, strikes.rear)];
    let all = strikes.front + strikes.flank + strikes.rear + shots;
    let rows = arcs.map(|(arc, count)| share_row(term("cli-strikes", arc), count, all));
    page.heading(phrase("cli-attacks"), None);
    page.table(&[], rows.into_iter().chain([share_row(phrase("cli-shots"), *shots, all)]));
}

fn write_happenings(page: &mut Page, Tally { games, battles_with: with, .. }: &Tally) {
    let counts = [
        ("second-rank-strike", with.second_rank_strike),
        ("second-rank-shot", with.second_rank_shot),
        ("command-used", with.command_used),
        ("knocked-back", with.knocked_back),
        ("climbed", with.climbed),
        ("abandoned", with.abandoned),
        ("rejoined", with.rejoined),
        ("fled", with.fled),
        ("last-survivor", with.last_survivor),
    ];
    page.heading(phrase("cli-battles-with"), None);
    page.table(&[], counts.map(|(key, count)| share_row(term("cli-with", key), count, *games)));
}
