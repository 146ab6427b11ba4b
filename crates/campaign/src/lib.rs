//! A company on its way through a campaign: who is in it, what a battle does to it, and what it
//! does next. It holds no rule of battle, and `docs/campaigns.md` describes it.

mod aftermath;
mod company;
mod journey;
mod mustering;
mod steps;
mod steward;

pub use company::{Company, Promotion};
pub use journey::{Difficulty, Episode, Fate, Journey, JourneyStage, Posted, Soldier, Squad};
pub use steps::JourneyStep;
