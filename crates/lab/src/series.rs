//! Playing a seeded series of battles on several threads.

use brick_bots::{Bot, Level};
use brick_rules::{Battle, Flaw, Refusal, SeededDice, Setup};
use rayon::prelude::*;

use crate::Tally;

/// Which battles to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// How many.
    pub games: u64,
    /// With a battle's index, this decides all its dice and choices.
    pub seed: u64,
    /// Red's player and blue's.
    pub bots: [Level; 2],
    /// The most threads to use. There is never more than one a core, which is the default.
    pub threads: Option<usize>,
}

/// Why a series could not be played.
#[derive(Debug, thiserror::Error)]
pub enum SeriesError {
    /// The setup is no battle.
    #[error("the setup has flaws: {0:?}")]
    Setup(Vec<Flaw>),
    /// The system would not start the threads.
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
    /// A bug: a bot had no order, or his order was refused.
    #[error("a bot gave no accepted order in battle {index}: {refusal:?}")]
    Stuck {
        /// Which battle of the series.
        index: u64,
        /// What was wrong with the order, if there was one.
        refusal: Option<Refusal>,
    },
}

/// Plays a series, calling `progress` after each battle. The tally is the same on any number
/// of threads.
pub fn simulate(
    setup: &Setup,
    series: &Series,
    progress: &(dyn Fn() + Sync),
) -> Result<Tally, SeriesError> {
    let start = Battle::new(setup).map_err(SeriesError::Setup)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = series.threads.map_or(cores, |threads| threads.clamp(1, cores));
    rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(|| {
        (0..series.games)
            .into_par_iter()
            .map(|index| play(start.clone(), series, index).inspect(|_| progress()))
            .try_reduce(Tally::default, |a, b| Ok(a + b))
    })
}

fn play(mut battle: Battle, series: &Series, index: u64) -> Result<Tally, SeriesError> {
    let mut dice = SeededDice::new(series.seed, index);
    // Blue's seed differs, or he would share every whim of red's.
    let [red, blue] = series.bots;
    let mut bots = [Bot::new(red, series.seed, index), Bot::new(blue, !series.seed, index)];
    let stuck = |refusal| SeriesError::Stuck { index, refusal };
    let (mut log, mut orders) = (Vec::new(), 0);
    // A position is already in its round; a deployment has yet to roll for the first.
    let starter = battle.turn().filter(|_| battle.round() > 0);
    battle.begin(&mut dice, &mut log);
    while let Some(side) = battle.turn() {
        let order = bots[side.index()].choose(&battle).ok_or_else(|| stuck(None))?;
        battle.play(&order, &mut dice, &mut log).map_err(|refusal| stuck(Some(refusal)))?;
        orders += 1;
    }
    Ok(Tally::of_battle(&log, orders, starter))
}
