//! A point with a facing, and the coordinates it defines.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Facing, Point};

/// Where something stands and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Pose {
    /// Its centre.
    #[ts(as = "[f64; 2]")]
    #[schemars(with = "[f64; 2]")]
    pub at: Point,
    /// Its facing.
    #[serde(default)]
    pub facing: Facing,
}

impl Pose {
    /// A pose from its parts.
    pub const fn new(at: Point, facing: Facing) -> Self {
        Self { at, facing }
    }

    /// A table point as so far to the right (x) and so far ahead (y).
    pub fn local(self, point: Point) -> Point {
        self.local_direction(point - self.at)
    }

    pub(crate) fn local_direction(self, direction: Point) -> Point {
        Point::new(direction.dot(self.facing.right()), direction.dot(self.facing.forward()))
    }

    /// The table point so far to the right (x) and so far ahead (y).
    pub fn offset(self, local: Point) -> Point {
        self.at + self.facing.right() * local.x + self.facing.forward() * local.y
    }

    /// The same facing at [`Self::offset`].
    #[must_use]
    pub fn shifted(self, local: Point) -> Self {
        Self::new(self.offset(local), self.facing)
    }
}
