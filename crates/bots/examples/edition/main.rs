//! Measures how well the bots play `examples/edition`. `docs/bots.md` has the method.
//!
//! `cargo run -p brick-bots --example edition -- [PART] [SEEDS] [FIRST] [LEVEL]`
//!
//! A part is `all`, `abilities`, `missions`, or the key of one ability or mission.

mod abilities;
mod missions;
mod play;

use std::error::Error;

use brick_files::Rules;

use crate::play::{Series, read};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, or: &str| std::env::args().nth(index).unwrap_or(or.into());
    let (part, count, first) = (argument(1, "all"), argument(2, "40"), argument(3, "0"));
    let (count, first): (u64, u64) = (count.parse()?, first.parse()?);
    let series = Series { seeds: first..first + count, level: argument(4, "knight").parse()? };
    let rules = Rules::read(&read("ruleset")).map_err(|it| format!("{it:?}"))?;
    let is_asked = |group: &str, key: &str| ["all", group, key].contains(&part.as_str());
    let trials = abilities::TRIALS.iter().filter(|it| is_asked("abilities", it.key));
    let missions = missions::KEYS.iter().filter(|it| is_asked("missions", it));
    if trials.clone().count() + missions.clone().count() == 0 {
        return Err(format!("there is no part called {part}").into());
    }
    trials.for_each(|it| it.report(&rules, &series));
    missions.for_each(|it| missions::report(it, &rules, &series));
    Ok(())
}
