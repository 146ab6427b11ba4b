//! Computer players. They choose orders by asking the engine, and never see a die to come.

mod aims;
mod bot;
mod random;
mod squire;

pub use aims::{best_aims, best_aims_at};
pub use bot::{Bot, Level};
