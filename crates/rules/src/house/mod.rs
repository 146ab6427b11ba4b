//! House rules (H1 to H16): what a whole game needs and the chapter does not give.

mod activation;
mod attack;
mod blow;
mod charge;
mod climb;
mod deployment;
mod encounter;
mod engagement;
mod gait;
mod knock_back;
mod meeting;
mod movement;
mod odds;
mod outlook;
mod packing;
mod reform;
mod round;
mod shooting;
mod victory;

pub use activation::Activation;
pub use blow::{Blow, BlowKind, Modifier, Reason};
pub use charge::Charge;
pub use climb::Climb;
pub(crate) use climb::Landings;
pub use deployment::Zone;
pub use encounter::Encounter;
pub use gait::Gait;
pub use movement::Mover;
pub use odds::{Odds, TargetOdds};
pub use outlook::Threat;
pub use reform::{Posting, Reform};
