//! Each level against the one below it.

use brick_bots::Level;
use brick_rules::{Phase, Side};
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use crate::battles::{mirrors, play};
use crate::rounded;

/// With how many times each army plays each scenario in each colour.
const MATCHES: [(Level, Level, u64); 4] = [
    (Level::Page, Level::Random, 10),
    (Level::Squire, Level::Page, 40),
    (Level::Knight, Level::Squire, 10),
    (Level::Legend, Level::Knight, 2),
];

pub fn play_all() -> Value {
    MATCHES.into_iter().map(play_match).inspect(|it| eprintln!("{it}")).collect()
}

/// Each seed is played in both colours, which evens out a scenario with unequal sides.
fn play_match((level, against, times): (Level, Level, u64)) -> Value {
    let mirrors = mirrors();
    let battles = 2 * times * mirrors.len() as u64;
    let battle = |number: u64| {
        let (index, side) = (number / 2, Side::BOTH[number as usize % 2]);
        let (scenario, start) = &mirrors[index as usize % mirrors.len()];
        let levels = if side == Side::Red { [level, against] } else { [against, level] };
        let Phase::Over(end) = play(start, levels, index, drop).phase() else { unreachable!() };
        (*scenario, end.winner.map_or(0.5, |winner| f64::from(winner == side)))
    };
    let scores: Vec<_> = (0..battles).into_par_iter().map(battle).collect();
    let percent = |scenario: Option<&str>| {
        let kept = scores.iter().filter(|it| scenario.is_none_or(|id| id == it.0));
        100.0 * kept.clone().map(|it| it.1).sum::<f64>() / kept.count() as f64
    };
    let by_scenario: Map<_, _> =
        mirrors.iter().map(|&(id, _)| (id.into(), rounded(percent(Some(id))).into())).collect();
    json!({
        "level": level, "against": against, "battles": battles,
        "score_pct": rounded(percent(None)),
        "interval_pct": wilson(percent(None) / 100.0, battles as f64).map(|it| rounded(100.0 * it)),
        "by_scenario_pct": by_scenario,
    })
}

/// The 95% interval. Draws and shared seeds only lessen the spread, so it errs on the wide side.
fn wilson(score: f64, battles: f64) -> [f64; 2] {
    let weight = 1.96 * 1.96 / battles;
    let margin = (weight * (score * (1.0 - score) + weight / 4.0)).sqrt();
    [-margin, margin].map(|it| (score + weight / 2.0 + it) / (1.0 + weight))
}
