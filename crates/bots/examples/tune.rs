//! Tunes the weights of the knight and the legend by self-play, and writes them to
//! `src/outlook/tuned.in`. `docs/bots.md` has the method.
//!
//! `cargo run --release -p brick-bots --example tune -- [ROUNDS] [BATTLES] [LEVEL]`

use std::error::Error;
use std::fmt::Write;

use brick_bots::{Bot, Level, Outlook, Reading, Sign, Weights};
use brick_files::{Start, builtin};
use brick_rules::{Battle, Order, Phase, SeededDice, Side};
use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;
use strum::{EnumCount, VariantArray};

/// Benchmarks use seeds below this.
const FIRST_SEED: u64 = 1_000_000;
/// How much of a position's target is the next one's target, and not the next one's forecast.
const LAMBDA: f64 = 0.8;
/// Keeps weights that the battles say little about near where they began.
const RIDGE: f64 = 300.0;
const TERMS: usize = Sign::COUNT * Weights::STAGES;

/// The positions of one battle, and red's final lead.
struct Story {
    readings: Vec<Reading>,
    lead: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, or: &str| std::env::args().nth(index).unwrap_or(or.into());
    let rounds: u64 = argument(1, "3").parse()?;
    let battles: u64 = argument(2, "1500").parse()?;
    let level: Level = argument(3, "knight").parse()?;
    let (starts, mut weights, mut stories) = (starts(), Weights::TUNED, Vec::new());
    for seed in FIRST_SEED..FIRST_SEED + rounds {
        stories.par_extend((0..battles).into_par_iter().map(|index| {
            let bot = |seed| Bot::new(level, seed, index).with_weights(&weights);
            let start = starts[index as usize % starts.len()].clone();
            play(start, [bot(seed), bot(!seed)], SeededDice::new(seed, index))
        }));
        // The targets depend on the weights, so the fit is repeated until both settle.
        (0..8).for_each(|_| weights = fit(&stories, &weights));
        println!("{} battles: spread {:.3}", stories.len(), weights.spread);
        std::fs::write(
            concat!(env!("CARGO_MANIFEST_DIR"), "/src/outlook/tuned.in"),
            source(&weights)?,
        )?;
    }
    let (score, doubt) = against_the_old(&starts, &weights, battles / 8);
    println!(
        "a knight with the new weights scores {score:.1}% ± {doubt:.1} against one with the old"
    );
    Ok(())
}

/// Plays pairs of battles with colours swapped, on dice that tuned nothing.
fn against_the_old(starts: &[Battle], weights: &Weights, pairs: u64) -> (f64, f64) {
    let seed = FIRST_SEED - 1;
    let pair = |index: u64| {
        let (old, start) =
            (Bot::new(Level::Knight, seed, index), &starts[index as usize % starts.len()]);
        let new = Bot::new(Level::Knight, !seed, index).with_weights(weights);
        let lead =
            |bots| play(start.clone(), bots, SeededDice::new(seed, index)).lead.clamp(-1.0, 1.0);
        50.0 + 25.0 * (lead([new.clone(), old.clone()]) - lead([old, new]))
    };
    let scores = DVector::from_vec((0..pairs).into_par_iter().map(pair).collect());
    (scores.mean(), 1.96 * (scores.variance() / pairs as f64).sqrt())
}

/// Every pairing of the built-in armies, in every scenario for flags alone. The signs of goals guide
/// a search and are no points, so a fit would spoil their weights.
fn starts() -> Vec<Battle> {
    let (content, mut starts) = (builtin(), Vec::new());
    for (_, red) in &content.armies {
        for (_, blue) in &content.armies {
            let scenarios = content.scenarios.iter().filter(|it| it.1.forces[0].goals.is_empty());
            let mustered =
                scenarios.flat_map(|(_, it)| Start::muster(&content.rules, it, [red, blue]));
            starts.extend(mustered.flat_map(|start| start.battle()));
        }
    }
    starts
}

/// Notes the kinds of position that the search reads: between activations, and before a
/// closing attack.
fn play(mut battle: Battle, mut bots: [Bot; 2], mut dice: SeededDice) -> Story {
    let (outlook, mut readings, mut log) = (Outlook::new(&battle), Vec::new(), Vec::new());
    battle.begin(&mut dice, &mut log);
    while let Some(order) = battle.turn().and_then(|side| bots[side.index()].choose(&battle)) {
        let is_attack = matches!(order, Order::Attack { .. });
        if battle.phase() == Phase::Play && (battle.activation().is_none() || is_attack) {
            readings.push(outlook.read(&battle));
        }
        let mut supposed = battle.clone();
        // The last position of an activation, which the round's end would otherwise hide.
        if !is_attack
            && supposed.suppose(&order).is_ok()
            && supposed.activation().is_some_and(|it| it.left == 0)
        {
            readings.push(outlook.read(&supposed));
        }
        battle.play(&order, &mut dice, &mut log).expect("a bot's order is accepted");
    }
    let [red, blue] = Side::BOTH.map(|side| f64::from(battle.score(side)));
    Story { readings, lead: red - blue }
}

fn terms(reading: &Reading) -> [f64; TERMS] {
    let stages = Weights::stages(reading.rounds_left);
    std::array::from_fn(|it| reading.signs.0[it / stages.len()] * stages[it % stages.len()])
}

/// Least squares on the targets of TD(λ).
fn fit(stories: &[Story], weights: &Weights) -> Weights {
    let (mut products, mut gains) = (vec![[0.0; TERMS]; TERMS], [0.0; TERMS]);
    let (mut misses, mut count) = (0.0, 0.0);
    for story in stories {
        let mut target = story.lead;
        for reading in story.readings.iter().rev() {
            let (terms, forecast) = (terms(reading), weights.final_lead(reading));
            for (row, &term) in terms.iter().enumerate().filter(|(_, term)| **term != 0.0) {
                products[row].iter_mut().zip(terms).for_each(|(sum, other)| *sum += term * other);
                gains[row] += term * (target - reading.score);
            }
            misses += ((story.lead - forecast) / Weights::unsettled(reading.time_left)).powi(2);
            count += 1.0;
            target = LAMBDA * target + (1.0 - LAMBDA) * forecast;
        }
    }
    let matrix = DMatrix::from_fn(TERMS, TERMS, |row, column| {
        products[row][column] + RIDGE * f64::from(row == column)
    });
    let gains = DVector::from_fn(TERMS, |row, _| {
        gains[row] + RIDGE * Weights::TUNED.signs.as_flattened()[row]
    });
    let solved = matrix.cholesky().expect("a ridge makes it definite").solve(&gains);
    let signs = std::array::from_fn(|sign| {
        std::array::from_fn(|stage| solved[sign * Weights::STAGES + stage])
    });
    Weights { signs, spread: f64::sqrt(misses / count) }
}

fn source(weights: &Weights) -> Result<String, std::fmt::Error> {
    let mut text = format!("Weights {{\n    spread: {:.3},\n    signs: [\n", weights.spread);
    for (sign, [last, late, early]) in Sign::VARIANTS.iter().zip(weights.signs) {
        writeln!(text, "        [{last:6.3}, {late:6.3}, {early:6.3}], // {sign}")?;
    }
    Ok(text + "    ],\n}\n")
}
