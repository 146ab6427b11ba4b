//! Seeded battles, and the intervals of what they show.

use std::ops::Range;

use brick_bots::{Bot, Level};
use brick_rules::{Battle, Order, Phase, SeededDice, Setup, Side};
use rayon::prelude::*;

const SEED: u64 = 2026;

pub struct Series {
    pub seeds: Range<u64>,
    pub level: Level,
}

/// One of the edition's files.
pub fn read(name: &str) -> Vec<u8> {
    let path = format!("{}/../../examples/edition/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    std::fs::read(path).expect("the example edition is in the repository")
}

/// How a battle ended for red: his lead in points, and 100 for a win or 50 for a draw.
#[derive(Clone, Copy)]
pub struct End {
    pub margin: f64,
    pub score: f64,
}

impl Series {
    pub fn each<T: Send>(&self, play: impl Fn(u64) -> T + Sync + Send) -> Vec<T> {
        self.seeds.clone().into_par_iter().map(play).collect()
    }

    /// A blind side is shown the same table with no goals. `watch` sees each order before it is
    /// carried out.
    pub fn play(
        &self,
        setup: &Setup,
        seed: u64,
        blind: Option<Side>,
        mut watch: impl FnMut(&Battle, &Order),
    ) -> End {
        let mut aimless = setup.clone();
        aimless.mission.goals.clear();
        let mut tables =
            [setup, &aimless].map(|it| (Battle::new(it).unwrap(), SeededDice::new(SEED, seed)));
        let mut bots = [SEED, !SEED].map(|it| Bot::new(self.level, it, seed));
        tables.iter_mut().for_each(|(battle, dice)| battle.begin(dice, &mut Vec::new()));
        while let Some(side) = tables[0].0.turn() {
            let seen = &tables[usize::from(blind == Some(side))].0;
            let order = bots[side.index()].choose(seen).expect("the battle goes on");
            watch(&tables[0].0, &order);
            for (battle, dice) in &mut tables {
                battle.play(&order, dice, &mut Vec::new()).expect("a bot's order is accepted");
            }
        }
        let battle = &tables[0].0;
        let Phase::Over(end) = battle.phase() else { unreachable!() };
        let [red, blue] = Side::BOTH.map(|side| f64::from(battle.score(side)));
        let score = end.winner.map_or(50.0, |it| 100.0 * f64::from(it == Side::Red));
        End { margin: red - blue, score }
    }
}

pub fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

/// The mean, and its 95% interval by Student's t.
pub fn interval(values: impl Iterator<Item = f64> + Clone) -> String {
    let (mean, count) = (mean(values.clone()), values.clone().count() as f64);
    let variance = values.map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
    // Within 0.02 of t from ten seeds up.
    let doubt = (1.96 + 2.6 / (count - 1.0)) * (variance / count).sqrt();
    format!("{mean:+.2} ({:+.2} to {:+.2})", mean - doubt, mean + doubt)
}
