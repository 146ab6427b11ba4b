//! The lab's commands: from their arguments to a study.

mod costs;
mod files;
mod progress;
mod proving;
mod readable;
mod running;
mod search;

use std::path::{Path, PathBuf};

use brick_files::{Army, Rules, Scenario, builtin};
use brick_lab::{Entrant, Pairing, Results, Study, Workers, steps};

pub use self::costs::costs;
pub use self::search::search;
use crate::arguments::lab::{Compare, Ground, Merge, Setting, Sides, Simulate, Sweep, Tournament};
use crate::output::Output;
use crate::refusal::{Refused, all, both};
use crate::save::inputs;
use crate::{interrupt, load};

pub fn simulate(asked: &Simulate, output: Output) -> Result<(), Refused> {
    let (rules, scenario) = ground(&asked.run.ground, &asked.set)?;
    let army = |name: &Option<PathBuf>| army(name.as_deref(), &rules, &scenario);
    let armies = both(army(&asked.red_army), army(&asked.blue_army))?.into();
    let pairing = Pairing { rules, scenario, armies, bots: [asked.red, asked.blue] };
    running::play(&Study::series(&pairing, asked.run.ground.seed)?, asked.games, &asked.run, output)
}

pub fn compare(asked: &Compare, output: Output) -> Result<(), Refused> {
    let Compare { b_set, b_rules, b_army, sides, size, run } = asked;
    let (rules, scenario) = ground(&run.ground, &[])?;
    let other = b_rules.as_ref().map_or_else(|| Ok(rules.clone()), |it| load::rules(Some(it)));
    let b = other
        .and_then(|rules| pairing(changed(rules, b_set)?, &scenario, sides, b_army.as_deref()));
    let (a, b) = both(pairing(rules, &scenario, sides, None), b)?;
    running::play(&Study::compare(&a, &b, run.ground.seed)?, size.seeds, run, output)
}

pub fn sweep(asked: &Sweep, output: Output) -> Result<(), Refused> {
    let (rules, scenario) = ground(&asked.run.ground, &asked.set)?;
    let pairing = pairing(rules, &scenario, &asked.sides, None)?;
    let values = steps(asked.low, asked.high, asked.step)?;
    let study = Study::sweep(&pairing, &asked.key, &values, asked.run.ground.seed)?;
    running::play(&study, asked.size.seeds, &asked.run, output)
}

pub fn tournament(asked: &Tournament, output: Output) -> Result<(), Refused> {
    let (rules, scenario) = ground(&asked.run.ground, &asked.set)?;
    let names: Vec<_> = match (&asked.armies[..], &asked.bots[..]) {
        ([], [_]) => builtin().armies.iter().map(|it| Some(Path::new(it.0))).collect(),
        ([], _) => vec![None],
        (named, _) => named.iter().map(|it| Some(it.as_path())).collect(),
    };
    let armies = all(names.into_iter().map(|name| army(name, &rules, &scenario)))?;
    let entered =
        |army: Army| asked.bots.iter().map(move |&bot| Entrant { army: army.clone(), bot });
    let entrants: Vec<_> = armies.into_iter().flat_map(entered).collect();
    let study = Study::tournament(&rules, &scenario, &entrants, asked.run.ground.seed)?;
    running::play(&study, asked.size.seeds, &asked.run, output)
}

pub fn merge(asked: &Merge, output: Output) -> Result<(), Refused> {
    let read = |path: &Path| load::file(path, Results::MOST_BYTES, Results::read);
    let mut merged = read(&asked.results[0])?;
    for path in &asked.results[1..] {
        merged = merged.merge(&read(path)?).map_err(|it| Refused::in_file(path, vec![it]))?;
    }
    // The merged results hold all of each part, and so may take its place. A report may not.
    let part = asked.results.iter().find(|it| Some(*it) == asked.reporting.results_file.as_ref());
    part.into_iter().for_each(|it| inputs::release(it));
    let files = files::Files::named(&asked.reporting, None)?;
    let (workers, control) = (Workers::new(None)?, interrupt::cancelled_by_ctrl_c());
    running::conclude(&merged, &files, &workers, &control, Ok(()), output)
}

fn ground(asked: &Ground, settings: &[Setting]) -> Result<(Rules, Scenario), Refused> {
    let rules = load::rules(asked.rules.as_deref()).and_then(|rules| changed(rules, settings));
    let scenario =
        load::scenario(&asked.scenario, rules.as_ref().unwrap_or(&brick_files::builtin().rules));
    both(rules, scenario)
}

/// Goes on past a faulty setting, so that all are reported.
fn changed(mut rules: Rules, settings: &[Setting]) -> Result<Rules, Refused> {
    let change = |(key, value): &Setting| {
        let place = PathBuf::from(format!("--set {key}={value}"));
        rules = rules.with(key, value).map_err(|problems| Refused::in_file(&place, problems))?;
        Ok(())
    };
    all(settings.iter().map(change))?;
    Ok(rules)
}

/// The opponent stays that of `sides` when `instead` is put on trial.
fn pairing(
    rules: Rules,
    scenario: &Scenario,
    Sides { trial, opponent, bot }: &Sides,
    instead: Option<&Path>,
) -> Result<Pairing, Refused> {
    let [own, other] = [instead, opponent.as_deref()]
        .map(|name| army(name.or(trial.as_deref()), &rules, scenario));
    let armies = both(own, other)?.into();
    Ok(Pairing { rules, scenario: scenario.clone(), armies, bots: [*bot; 2] })
}

fn army(name: Option<&Path>, rules: &Rules, scenario: &Scenario) -> Result<Army, Refused> {
    let name = name.unwrap_or(Path::new(&scenario.forces[0].army));
    let army = load::army(name, rules)?;
    load::admit(scenario, &army, name).map(|()| army)
}
