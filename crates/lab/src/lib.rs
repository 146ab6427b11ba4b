//! Plays many battles between computer players, and says what they show and how surely.
//! `docs/lab.md` explains the studies and their statistics.
//!
//! ```
//! use brick_lab::{Control, Measure, Pairing, Study, Workers};
//!
//! let usual = Pairing::standard();
//! let rules = usual.rules.with("battle.rounds", "1").unwrap();
//! let study = Study::compare(&usual, &Pairing { rules, ..usual.clone() }, 1).unwrap();
//! let workers = Workers::new(None).unwrap();
//! let results = study.run(0..20, &workers, &Control::default(), &mut |_| {}).unwrap();
//! let differences = results.differences();
//! let lost = differences.iter().find(|it| it.measure == Measure::FiguresLost).unwrap();
//! assert!(lost.detectable && lost.change.high < 0.0);
//! ```

mod absorb;
mod armies;
mod campaigning;
mod contest;
mod control;
mod estimate;
mod examples;
mod facts;
mod findings;
mod firing;
mod map;
mod measure;
mod notable;
mod play;
mod results;
mod run;
mod saved;
mod schedule;
mod study;
mod sums;
mod tally;
mod watcher;
mod workers;

pub use armies::{Champion, Cost, Costs, Formula, Proving, Search};
pub use campaigning::{Campaigning, Campaigns, FirstTries};
pub use contest::{Contest, Pairing};
pub use control::{Control, Progress};
pub use estimate::Estimate;
pub use examples::Example;
pub use facts::{Facts, Row};
pub use findings::{Difference, Fired, Worth};
pub use firing::Firing;
pub use map::Map;
pub use measure::{Measure, Topic};
pub use notable::{Sample, Why};
pub use results::Results;
pub use run::StepwiseRun;
pub use study::{Entrant, Kind, Study, bot_name, steps};
pub use tally::{BattlesWith, Strikes, Tally, Wins};
pub use workers::Workers;
