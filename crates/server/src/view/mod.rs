//! What a client is shown. Everything here asks the engine and only arranges its answers.

mod attack;
mod beat;
mod brief;
mod catalog;
mod now;
mod options;
mod pointing;
#[cfg(test)]
mod replay_test;
mod rulebook;
mod scene;
mod summary;
mod verdict;

pub(crate) use attack::AttackView;
pub(crate) use beat::{Beat, beats};
pub(crate) use brief::{Brief, ProfileView};
pub(crate) use catalog::Catalog;
pub(crate) use now::{Now, ThreatView, threats};
pub(crate) use options::Options;
pub(crate) use pointing::Pointing;
pub(crate) use rulebook::Rulebook;
pub(crate) use scene::Scene;
pub(crate) use summary::Summary;
pub(crate) use verdict::Verdict;
