//! What a client is shown. Everything here asks the engine and only arranges its answers.

mod attack;
mod beat;
mod brief;
mod catalog;
mod deed;
mod lessons;
mod lore;
mod mission;
mod now;
mod options;
mod pointing;
mod rulebook;
mod scenario;
mod scene;
mod summary;
mod terms;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use attack::{AttackView, aim_of};
pub(crate) use beat::{Beat, beats};
pub(crate) use brief::{Brief, ProfileView};
pub use catalog::Catalog;
pub(crate) use deed::DeedOdds;
pub(crate) use lessons::LessonView;
pub use lessons::lessons;
pub(crate) use lore::{FighterView, fighters};
pub(crate) use now::{Now, ThreatView, threats};
pub(crate) use options::Options;
pub(crate) use pointing::Pointing;
pub use rulebook::Rulebook;
pub use scenario::ScenarioPreview;
pub(crate) use scene::Scene;
pub(crate) use summary::Summary;
pub use terms::Terms;
pub(crate) use verdict::Verdict;
