//! A battle, and the way it changes: order, check, resolve, events, apply.

mod apply;
mod check;
mod comeback;
mod correction;
mod event;
mod flaw;
mod ground;
mod index;
mod offers;
mod order;
mod refusal;
mod replay;
mod resolve;
mod setup;
mod state;
mod token;

pub(crate) use check::{CheckedOrder, Work};
pub use correction::Correction;
pub use event::{Cause, Event};
pub use flaw::Flaw;
pub use ground::Ground;
pub(crate) use index::{Index, Patch, Sourced};
pub use offers::Offers;
pub use order::{Aim, Aims, Order};
pub use refusal::Refusal;
pub use replay::ImpossibleEvent;
pub(crate) use resolve::Resolver;
pub use setup::{Forces, PlacedFigure, PlacedUnit, Placing, Position, Setup};
pub use state::{Battle, Ending, Outcome, Phase};
pub use token::Token;
