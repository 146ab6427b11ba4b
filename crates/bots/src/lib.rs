//! Computer players. They choose orders by asking the engine, and never see a die to come.

pub mod advice;
mod aims;
mod bot;
mod counsel;
mod deployment;
mod goal;
mod moves;
mod outlook;
mod random;
mod route;
mod search;
mod squire;
mod survey;

pub use aims::{best_aims, best_aims_at};
pub use bot::{Bot, Level};
pub use counsel::{chance_after, counsel};
pub use outlook::{Outlook, Reading, Sign, Signs, Weights, win_chance};
