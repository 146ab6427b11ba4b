//! Computer players. They choose orders by asking the engine, and never see a die to come.
//! `docs/bots.md` explains how.
//!
//! ```
//! use brick_bots::{Bot, Level};
//! use brick_rules::SeededDice;
//!
//! let mut battle = brick_files::Start::standard().battle().unwrap();
//! let (mut squire, mut dice) = (Bot::new(Level::Squire, 1, 0), SeededDice::new(1, 0));
//! battle.begin(&mut dice, &mut Vec::new());
//! while let Some(order) = squire.choose(&battle) {
//!     battle.play(&order, &mut dice, &mut Vec::new()).unwrap();
//! }
//! assert_eq!(battle.turn(), None);
//! ```

pub mod advice;
mod aims;
mod bot;
mod deeds;
mod deployment;
mod goal;
mod heed;
mod matchup;
mod mission;
mod moves;
mod outlook;
mod page;
mod random;
mod route;
mod search;
mod squire;
mod survey;

pub use aims::{best_aims, best_aims_at};
pub use bot::{Bot, Level};
pub use outlook::{Outlook, Race, Reading, Sign, Signs, Weights, win_chance};
