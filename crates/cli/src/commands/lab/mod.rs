//! The lab's commands: from their arguments to a study.

mod campaign;
mod costs;
mod files;
mod progress;
mod proving;
mod readable;
mod running;
mod search;

use std::path::{Path, PathBuf};

use brick_files::{Army, Edition, Rules, Scenario, builtin};
use brick_lab::{Entrant, Pairing, Results, Study, Workers, steps};
use brick_rules::Side;

pub use self::campaign::campaign;
pub use self::costs::costs;
pub use self::search::search;
use crate::arguments::lab::{Compare, Ground, Merge, Setting, Sides, Simulate, Sweep, Tournament};
use crate::output::Output;
use crate::refusal::{Refused, all, both};
use crate::save::inputs;
use crate::{interrupt, load};

pub fn simulate(asked: &Simulate, output: Output) -> Result<(), Refused> {
    let (edition, scenario) = ground(&asked.run.ground, &asked.set)?;
    let army = |name: &Option<PathBuf>, side| army(name.as_deref(), side, &edition, &scenario);
    let armies = both(army(&asked.red_army, Side::Red), army(&asked.blue_army, Side::Blue))?.into();
    let pairing = Pairing { rules: edition.rules, scenario, armies, bots: [asked.red, asked.blue] };
    running::play(&Study::series(&pairing, asked.run.ground.seed)?, asked.games, &asked.run, output)
}

pub fn compare(asked: &Compare, output: Output) -> Result<(), Refused> {
    let Compare { b_set, b_rules, b_army, sides, size, run } = asked;
    let (edition, scenario) = ground(&run.ground, &[])?;
    let other = b_rules.as_ref().map_or_else(|| Ok(edition.rules.clone()), |it| load::rules(it));
    let b = other.and_then(|rules| {
        let edition = Edition { rules: changed(rules, b_set)?, ..edition.clone() };
        pairing(edition, &scenario, sides, b_army.as_deref())
    });
    let (a, b) = both(pairing(edition, &scenario, sides, None), b)?;
    running::play(&Study::compare(&a, &b, run.ground.seed)?, size.seeds, run, output)
}

pub fn sweep(asked: &Sweep, output: Output) -> Result<(), Refused> {
    let (edition, scenario) = ground(&asked.run.ground, &asked.set)?;
    let pairing = pairing(edition, &scenario, &asked.sides, None)?;
    let values = steps(asked.low, asked.high, asked.step)?;
    let study = Study::sweep(&pairing, &asked.key, &values, asked.run.ground.seed)?;
    running::play(&study, asked.size.seeds, &asked.run, output)
}

pub fn tournament(asked: &Tournament, output: Output) -> Result<(), Refused> {
    let (edition, scenario) = ground(&asked.run.ground, &asked.set)?;
    let names: Vec<_> = match (&asked.armies[..], &asked.bots[..]) {
        ([], [_]) => edition.army_ids().into_iter().map(|it| Some(Path::new(it))).collect(),
        ([], _) => vec![None],
        (named, _) => named.iter().map(|it| Some(it.as_path())).collect(),
    };
    let armies = all(names.into_iter().map(|name| army(name, Side::Red, &edition, &scenario)))?;
    let entered =
        |army: Army| asked.bots.iter().map(move |&bot| Entrant { army: army.clone(), bot });
    let entrants: Vec<_> = armies.into_iter().flat_map(entered).collect();
    let study = Study::tournament(&edition.rules, &scenario, &entrants, asked.run.ground.seed)?;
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

fn ground(asked: &Ground, settings: &[Setting]) -> Result<(Edition, Scenario), Refused> {
    let edition = load::edition(&asked.under)
        .and_then(|it| Ok(Edition { rules: changed(it.rules, settings)?, ..it }));
    let known = match (&edition, &asked.under.edition) {
        (Ok(edition), _) => edition,
        (Err(_), None) => builtin(),
        // Its scenario would only seem to be missing.
        (Err(refused), Some(_)) => return Err(refused.clone()),
    };
    let first = known.scenarios.first().map_or("standard", |it| &it.0);
    let scenario = load::scenario(asked.scenario.as_deref().unwrap_or(Path::new(first)), known);
    both(edition, scenario)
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
    edition: Edition,
    scenario: &Scenario,
    Sides { trial, opponent, bot }: &Sides,
    instead: Option<&Path>,
) -> Result<Pairing, Refused> {
    let [own, other] = [(instead, Side::Red), (opponent.as_deref(), Side::Blue)]
        .map(|(name, side)| army(name.or(trial.as_deref()), side, &edition, scenario));
    let armies = both(own, other)?.into();
    Ok(Pairing { rules: edition.rules, scenario: scenario.clone(), armies, bots: [*bot; 2] })
}

/// With no name, it is the one that the scenario gives that side.
fn army(
    name: Option<&Path>,
    side: Side,
    edition: &Edition,
    scenario: &Scenario,
) -> Result<Army, Refused> {
    let name = name.unwrap_or_else(|| Path::new(edition.usual_army(scenario, side)));
    let army = load::army(name, edition)?;
    load::admit(scenario, &army, name).map(|()| army)
}
