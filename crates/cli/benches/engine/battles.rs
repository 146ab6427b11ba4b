//! The battles that are measured.

use std::time::{Duration, Instant};

use brick_bots::{Bot, Level};
use brick_files::{Start, builtin};
use brick_rules::{Battle, Forces, Phase, Point, SeededDice, Setup};

/// No tuning used it.
pub const SEED: u64 = 2026;

/// Each built-in army against itself in each scenario.
pub fn mirrors() -> Vec<(&'static str, Battle)> {
    let (content, mut battles) = (builtin(), Vec::new());
    for (_, army) in &content.armies {
        for (id, scenario) in &content.scenarios {
            let start = Start::muster(&content.rules, scenario, [army; 2]).unwrap();
            battles.push((id.as_str(), start.battle().unwrap()));
        }
    }
    battles
}

/// So many standard battles side by side on one table, with their armies, walls and flags.
pub fn side_by_side(count: u8) -> Battle {
    let one = Start::standard().setup;
    let Forces::Armies(armies) = &one.forces else { unreachable!("it begins with deployment") };
    let mut field = one.field.clone();
    for shift in (1..count).map(|it| Point::X * f64::from(it) * one.field.width) {
        let mut next = one.field.clone();
        next.walls.iter_mut().for_each(|it| it.at += shift);
        next.areas.iter_mut().for_each(|it| it.at += shift);
        field.walls.extend(next.walls);
        field.areas.extend(next.areas);
        field.objectives.extend(next.objectives.iter().map(|at| at + shift));
        field.width += one.field.width;
    }
    let armies = armies.each_ref().map(|units| vec![units.clone(); count.into()].concat());
    Battle::new(&Setup { field, forces: Forces::Armies(armies), ..one }).unwrap()
}

/// Plays a battle out, and tells how long red thought about each of his activations.
pub fn play(
    start: &Battle,
    levels: [Level; 2],
    index: u64,
    mut thought: impl FnMut(Duration),
) -> Battle {
    let (mut battle, mut dice, mut log) = (start.clone(), SeededDice::new(SEED, index), Vec::new());
    let mut bots = [Bot::new(levels[0], SEED, index), Bot::new(levels[1], !SEED, index)];
    let mut spent = Duration::ZERO;
    battle.begin(&mut dice, &mut log);
    while let Some(side) = battle.turn() {
        let (began, is_timed) =
            (Instant::now(), side.index() == 0 && battle.phase() == Phase::Play);
        let order = bots[side.index()].choose(&battle).unwrap();
        spent += if is_timed { began.elapsed() } else { Duration::ZERO };
        battle.play(&order, &mut dice, &mut log).unwrap();
        if is_timed && battle.activation().is_none() {
            thought(std::mem::take(&mut spent));
        }
    }
    battle
}
