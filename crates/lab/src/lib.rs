//! Runs many battles between computer players and counts what happened.

mod series;
mod tally;

pub use series::{Series, SeriesError, simulate};
pub use tally::{BattlesWith, Strikes, Tally, Wins};
