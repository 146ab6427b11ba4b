//! `search`: the strongest army against some others.

use std::path::PathBuf;

use brick_files::Doc;
use brick_lab::{Champion, Estimate, Proving, Search};
use brick_report::Unit;
use brick_rules::Side;
use brick_text::{Args, Text, phrase, say};
use serde::Serialize;

use super::{army, proving};
use crate::arguments;
use crate::commands::army::formation;
use crate::output::Output;
use crate::page::{Cell, Page};
use crate::refusal::{Refused, all, both};
use crate::save::{Target, inputs};

#[derive(Serialize)]
struct Found<'a> {
    games: u64,
    army: Doc,
    points: u32,
    fresh_games: u64,
    score: Option<Estimate>,
    opponents: Vec<Opponent<'a>>,
}

#[derive(Serialize)]
struct Opponent<'a> {
    name: &'a Text,
    score: Option<Estimate>,
}

pub fn search(asked: &arguments::proving::Search, output: Output) -> Result<(), Refused> {
    let search = load(asked)?;
    // An army may give way to the one that beat it.
    asked.opponents.iter().for_each(|it| inputs::release(it));
    let target = Target::if_named(asked.champion.as_deref(), asked.force)?;
    let best =
        proving::run(&asked.trials, output, |_, workers, control| search.run(workers, control))?;
    let opponents = search.opponents.iter().zip(&best.scores);
    let found = Found {
        games: best.games,
        army: Doc::parse(best.file.as_bytes())?,
        points: best.army.points(),
        fresh_games: best.fresh_games,
        score: best.score,
        opponents: opponents.map(|(army, &score)| Opponent { name: &army.name, score }).collect(),
    };
    let title = ("cli-search-title", best.games);
    let printed =
        proving::answer(&search.proving, title, &found, output, |page| write(page, &best, &found));
    let saved = target.map_or(Ok(()), |it| output.save_besides(&it, &best.file, "cli-army-saved"));
    both(printed, saved).map(drop).map_err(Refused::after_answer)
}

fn load(asked: &arguments::proving::Search) -> Result<Search, Refused> {
    let (edition, proving) = proving::load(&asked.trials)?;
    let Proving { rules, scenario, .. } = &proving;
    let mut names = asked.opponents.clone();
    if names.is_empty() {
        names.extend(edition.army_ids().into_iter().map(PathBuf::from));
    }
    let opponents = all(names.iter().map(|name| army(Some(name), Side::Blue, &edition, scenario)));
    let allowed = all(asked.allowed.iter().map(|key| Ok(rules.profile_named(key)?)));
    let (opponents, allowed) = both(opponents, allowed)?;
    let profiles = rules.profiles().iter().filter(|it| allowed.is_empty() || allowed.contains(it));
    let (profiles, games) = (profiles.cloned().collect(), asked.trials.games.get().into());
    Ok(Search { proving, profiles, opponents, games })
}

fn write(page: &mut Page, best: &Champion, found: &Found) {
    let units = best.army.units().iter();
    let units =
        units.map(|it| formation(it).into_iter().chain([Cell::number(it.points())]).collect());
    page.heading(say("cli-best-army", &Args::new().number("points", found.points)), None);
    page.table(&["front", "rear", "attached", "points"], units);
    if !best.is_new {
        page.line(say("cli-nothing-new", &Args::new().text("army", best.army.name.clone())));
    }
    if found.score.is_none() {
        return page.line(phrase("cli-unconfirmed"));
    }
    let args = Args::new().text("score", Unit::Share.in_full(found.score));
    page.heading(say("cli-confirmed", &args.word("games", found.fresh_games.to_string())), None);
    let row = |it: &Opponent| {
        vec![it.name.clone().into(), Cell::from(Unit::Share.in_full(it.score)).right()]
    };
    page.table(&[], found.opponents.iter().map(row));
}
