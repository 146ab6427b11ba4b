//! A plain series of battles, for benchmarks and searches that need only the tally.

use brick_bots::Level;
use brick_rules::{Battle, Flaw, Refusal, Setup};
use brick_text::{Args, Problem};

use crate::absorb::Absorb;
use crate::play::Bout;
use crate::{Tally, Workers};

/// Which battles to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// The index of the first.
    pub from: u64,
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

impl From<SeriesError> for Problem {
    fn from(error: SeriesError) -> Self {
        let threads = matches!(error, SeriesError::Threads(_));
        let code = if threads { "no-threads" } else { "series-failed" };
        Self::new(code, &Args::new().word("cause", error.to_string()))
    }
}

/// Plays a series, calling `progress` after each battle. The tally is the same on any number
/// of threads.
pub fn simulate(
    setup: &Setup,
    series: &Series,
    progress: &(dyn Fn() + Sync),
) -> Result<Tally, SeriesError> {
    let start = Battle::new(setup).map_err(SeriesError::Setup)?;
    let &Series { from, games, seed, bots, threads } = series;
    let play =
        |job| Bout { start: &start, bots, seed, index: from.wrapping_add(job) }.facts(|| true);
    let mut tally = Tally::default();
    Workers::start(threads, || {}, || {})?.in_order(games, play, |facts| {
        tally.absorb(&facts.tally);
        progress();
    })?;
    Ok(tally)
}
