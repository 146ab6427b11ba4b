//! A7, A10, A11, R5, R8: a front, two flanks and a rear, and what a blow from each gains.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::geometry::tolerance::within;
use crate::{BlowKind, Face, Point, Pose, Rule, Ruleset};

/// Where an attack comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum FacingArc {
    /// A9.
    Front,
    /// A10.
    Flank,
    /// A11.
    Rear,
}

impl FacingArc {
    /// R5: the arc of a stand that holds a point.
    ///
    /// ```
    /// use brick_rules::{FacingArc, Point, Pose};
    /// assert_eq!(FacingArc::holding(Pose::default(), Point::new(3.0, 3.0)), FacingArc::Front);
    /// assert_eq!(FacingArc::holding(Pose::default(), Point::new(3.0, -3.0)), FacingArc::Flank);
    /// ```
    pub fn holding(stand: Pose, point: Point) -> Self {
        face_towards(stand, point).into()
    }

    /// A10, A11: what it adds to a melee attack.
    pub const fn bonus(self, rules: &Ruleset) -> i8 {
        match self {
            Self::Front => 0,
            Self::Flank => rules.chapter.flank_bonus,
            Self::Rear => rules.chapter.rear_bonus,
        }
    }

    /// R8: the bonus counts in melee alone, unless the ruleset gives it to shots too.
    #[inline]
    pub(crate) fn bonus_to(self, kind: BlowKind, rules: &Ruleset) -> i8 {
        let counts = kind == BlowKind::Strike || rules.rulings.arc_bonus_for_shots;
        if counts { self.bonus(rules) } else { 0 }
    }

    /// The rule for attacks from it.
    pub const fn rule(self) -> Rule {
        match self {
            Self::Front => Rule::A9,
            Self::Flank => Rule::A10,
            Self::Rear => Rule::A11,
        }
    }
}

impl From<Face> for FacingArc {
    fn from(face: Face) -> Self {
        match face {
            Face::Front => Self::Front,
            Face::Left | Face::Right => Self::Flank,
            Face::Rear => Self::Rear,
        }
    }
}

/// A7, R5: the face whose arc holds a point. One on a diagonal is in the arc nearer the front.
pub fn face_towards(stand: Pose, point: Point) -> Face {
    let local = stand.local(point);
    let past_diagonal = |length: f64| !within(length * std::f64::consts::FRAC_1_SQRT_2, 0.0);
    if !past_diagonal(local.x.abs() - local.y) {
        Face::Front
    } else if past_diagonal(-local.y - local.x.abs()) {
        Face::Rear
    } else if local.x > 0.0 {
        Face::Right
    } else {
        Face::Left
    }
}
