//! Everything that a test needs, for `use crate::support::*`.

mod game;
mod lore;
mod numbers;
mod orders;
mod random;
mod table;

pub use brick_rules::{FigureId as F, UnitId as U, *};
pub use game::*;
pub use lore::*;
pub use numbers::{Kind, Kind::*};
pub use orders::*;
pub use random::*;
pub use table::*;

/// Compares anything with lengths in it, to four decimals.
#[track_caller]
pub fn assert_near<T: std::fmt::Debug>(found: T, expected: T) {
    let text = |value: T| format!("{value:.4?}").replace("-0.0000", "0.0000");
    assert_eq!(text(found), text(expected));
}
