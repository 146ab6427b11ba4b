//! What a client is shown. Everything here asks the engine and only arranges its answers.

mod attack;
mod beat;
mod brief;
mod catalog;
mod lessons;
mod now;
mod options;
mod pointing;
mod rulebook;
mod scene;
mod summary;
mod terms;
#[cfg(test)]
mod tests;
mod verdict;

pub use attack::{AttackView, aim_of};
pub use beat::{Beat, beats};
pub use brief::{Brief, ProfileView};
pub use catalog::Catalog;
pub use lessons::{LessonView, lessons};
pub use now::{Now, ThreatView, threats};
pub use options::Options;
pub use pointing::Pointing;
pub use rulebook::Rulebook;
pub use scene::Scene;
pub use summary::Summary;
pub use terms::Terms;
pub use verdict::Verdict;
