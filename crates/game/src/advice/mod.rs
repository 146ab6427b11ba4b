//! The computer's advice as a client shows it: a hint during a battle, and a review afterwards.

mod hint;
mod orders;
mod plan;
mod reasons;
mod review;
#[cfg(test)]
mod tests;

pub use hint::{Hint, HintWanted};
pub use review::{ReviewView, ReviewWanted, Reviewing};
