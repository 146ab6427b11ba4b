//! R1: what takes up room on the table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{FigureId, Side, UnitId, WallId};
use crate::geometry::may_pass_near;
use crate::{Inches, Point, Pose, Shape, TRAY_HALF};

/// A pose and the level it is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Spot {
    /// Its centre and facing.
    pub pose: Pose,
    /// The wall it is on; none on the ground.
    pub wall: Option<WallId>,
}

impl Spot {
    /// Its centre.
    pub const fn at(&self) -> Point {
        self.pose.at
    }

    /// The same facing and level, so far to the right (x) and so far ahead (y).
    #[must_use]
    pub fn shifted(self, local: Point) -> Self {
        Self { pose: self.pose.shifted(local), ..self }
    }
}

/// Names a stand.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "kebab-case")]
pub enum StandId {
    /// A unit's tray.
    Tray(UnitId),
    /// A figure's own base.
    Base(FigureId),
}

/// A tray with someone on it, or a figure on his own base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stand {
    /// Which it is.
    pub id: StandId,
    /// The unit it belongs to.
    pub unit: UnitId,
    /// That unit's side.
    pub side: Side,
    /// Where it is.
    pub spot: Spot,
    /// False for a fugitive's.
    pub steady: bool,
    /// Of its base; for a tray, of the base of anyone who steps off it.
    pub radius: Inches,
}

impl Stand {
    /// No point of any stand is this far from its centre, even with the tolerance.
    const SPAN: Inches = 1.42 * TRAY_HALF;

    /// Its outline.
    pub const fn shape(&self) -> Shape {
        match self.id {
            StandId::Tray(_) => Shape::tray(self.spot.pose),
            StandId::Base(_) => Shape::Disc(self.spot.pose.at, self.radius),
        }
    }

    /// False only if all of it is more than a distance from a point. Dismisses far stands cheaply.
    #[inline]
    pub fn may_be_near(&self, point: Point, distance: Inches) -> bool {
        self.spot.at().distance_squared(point) <= (distance + Self::SPAN) * (distance + Self::SPAN)
    }

    /// Whether a disc going from one point to another runs into it.
    #[inline]
    pub(crate) fn blocks(&self, from: Point, to: Point, radius: Inches) -> bool {
        may_pass_near(from, to, self.spot.at(), radius + Self::SPAN)
            && self.shape().blocks(from, to, radius)
    }

    /// From its centre to the middle of a side.
    pub const fn half(&self) -> Inches {
        match self.id {
            StandId::Tray(_) => TRAY_HALF,
            StandId::Base(_) => self.radius,
        }
    }

    /// The same stand elsewhere on its level.
    #[must_use]
    pub const fn moved(mut self, to: Pose) -> Self {
        self.spot.pose = to;
        self
    }
}
