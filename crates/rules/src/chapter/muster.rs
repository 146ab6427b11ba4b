//! A2, A4, A6, R3: what makes a legal unit.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::geometry::tolerance::within;
use crate::{Inches, Post, Profile, ProfileId, Role, Rule, Ruleset};

/// A unit as an army lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Muster {
    /// The first rank, from left to right.
    pub front: Vec<ProfileId>,
    /// The second rank.
    pub rear: Vec<ProfileId>,
    /// A leader outside the box.
    pub attached: Option<Attachment>,
}

/// A leader mustered outside the box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Attachment {
    /// Who he is.
    pub profile: ProfileId,
    /// Where he stands.
    pub post: Post,
}

/// Why a unit may not be mustered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields are the numbers of the message")]
pub enum MusterFlaw {
    /// Fewer than two characters.
    TooFew { count: usize },
    /// More than two abreast.
    RankTooWide { count: usize },
    /// A second rank behind a gap.
    FrontRankNotFull,
    /// More than one leader.
    TwoLeaders { count: usize },
    /// The one outside the box is no leader.
    FifthNotLeader,
    /// A leader outside a box that has room for him.
    BoxNotFull { count: usize },
    /// A figure on a large base is in the box.
    LargeInBox,
    /// He would start Abandoned.
    LeaderTooFar { gap: Inches, limit: Inches },
}

impl MusterFlaw {
    /// The rule it breaks.
    pub const fn rule(&self) -> Rule {
        match self {
            Self::TooFew { .. } | Self::FifthNotLeader => Rule::A2,
            Self::RankTooWide { .. } => Rule::A4,
            Self::LeaderTooFar { .. } => Rule::A6,
            Self::LargeInBox => Rule::H13,
            Self::FrontRankNotFull | Self::TwoLeaders { .. } | Self::BoxNotFull { .. } => Rule::R3,
        }
    }
}

impl Profile {
    /// R3: a commander, a hero, or anyone with a command ability.
    pub fn is_leader(&self) -> bool {
        matches!(self.role, Role::Commander | Role::Hero) || self.command.is_some()
    }
}

impl Muster {
    /// First rank, second rank, attached leader.
    pub fn members(&self) -> impl Iterator<Item = ProfileId> {
        let boxed = self.front.iter().chain(&self.rear).copied();
        boxed.chain(self.attached.map(|leader| leader.profile))
    }

    /// A2, A4, A6, R3: every rule of a unit that it breaks.
    pub fn flaws(&self, rules: &Ruleset, profiles: &[Profile]) -> Vec<MusterFlaw> {
        let leads = |id: ProfileId| profiles.get(id.index()).is_some_and(Profile::is_leader);
        let (front, rear) = (self.front.len(), self.rear.len());
        let count = self.members().count();
        let leaders = self.members().filter(|&id| leads(id)).count();
        let is_large = |id: &ProfileId| profiles.get(id.index()).is_some_and(Profile::is_large);
        let mut flaws = vec![
            (count < 2, MusterFlaw::TooFew { count }),
            (front.max(rear) > 2, MusterFlaw::RankTooWide { count: front.max(rear) }),
            (front < 2 && rear > 0, MusterFlaw::FrontRankNotFull),
            (leaders > 1, MusterFlaw::TwoLeaders { count: leaders }),
            (self.front.iter().chain(&self.rear).any(is_large), MusterFlaw::LargeInBox),
        ];
        if let Some(Attachment { profile, post: Post { gap, .. } }) = self.attached {
            let limit = rules.chapter.cohesion;
            flaws.extend([
                (!leads(profile), MusterFlaw::FifthNotLeader),
                (front + rear < 4, MusterFlaw::BoxNotFull { count: front + rear }),
                (!within(gap, limit), MusterFlaw::LeaderTooFar { gap, limit }),
            ]);
        }
        flaws.into_iter().filter_map(|(broken, flaw)| broken.then_some(flaw)).collect()
    }
}
