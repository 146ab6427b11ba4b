//! Each level against those below it.

use brick_bots::Level;
use brick_rules::{Phase, Side};
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use crate::battles::{mirrors, play};
use crate::rounded;

const MATCHES: [(Level, Level, u64); 4] = [
    (Level::Squire, Level::Random, 1000),
    (Level::Knight, Level::Squire, 1000),
    (Level::Legend, Level::Knight, 200),
    (Level::Legend, Level::Squire, 200),
];

pub fn play_all() -> Value {
    MATCHES.into_iter().map(play_match).inspect(|it| eprintln!("{it}")).collect()
}

/// Each seed is played in both colours.
fn play_match((level, against, battles): (Level, Level, u64)) -> Value {
    let mirrors = mirrors();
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
