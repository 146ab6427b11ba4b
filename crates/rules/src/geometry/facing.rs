//! Whole-degree directions, from a sine table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Point;

/// Whole degrees clockwise from north, from 0 to 359.
///
/// ```
/// use brick_rules::{Facing, Point};
/// assert_eq!(Facing::new(-90), Facing::towards(Point::new(-3.0, 0.0)));
/// assert_eq!(Facing::new(350).angle_to(Facing::new(20)), 30);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(from = "i32")]
pub struct Facing(u16);

/// One of the four sides of a tray, a base or a wall. A leader's post is one (A6).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Face {
    Front,
    Right,
    Rear,
    Left,
}

impl Face {
    /// Clockwise from the front.
    pub const ALL: [Self; 4] = [Self::Front, Self::Right, Self::Rear, Self::Left];
}

/// sin 0° to sin 90°, summed at compile time so that no platform's `sin` is involved.
const SINES: [f64; 91] = {
    let mut sines = [1.0; 91];
    let mut degrees = 0;
    while degrees < 90 {
        let x = degrees as f64 * std::f64::consts::PI / 180.0;
        let (mut sum, mut term, mut n) = (0.0, x, 1.0);
        while n < 30.0 {
            sum += term;
            term *= -x * x / ((n + 1.0) * (n + 2.0));
            n += 2.0;
        }
        sines[degrees] = sum;
        degrees += 1;
    }
    sines
};

const FORWARD: [Point; 360] = {
    let mut forward = [Point::ZERO; 360];
    let mut degrees = 0;
    while degrees < 90 {
        let (sin, cos) = (SINES[degrees], SINES[90 - degrees]);
        forward[degrees] = Point::new(sin, cos);
        forward[degrees + 90] = Point::new(cos, 0.0 - sin);
        forward[degrees + 180] = Point::new(0.0 - sin, 0.0 - cos);
        forward[degrees + 270] = Point::new(0.0 - cos, sin);
        degrees += 1;
    }
    forward
};

impl Facing {
    /// Any number of degrees, wrapped.
    pub const fn new(degrees: i32) -> Self {
        Self(degrees.rem_euclid(360) as u16)
    }

    /// The facing nearest to a direction; north for none.
    pub fn towards(direction: Point) -> Self {
        let size = direction.abs();
        // A guess at the angle, good to a quarter of a degree, leaves two facings to choose from.
        let slope = size.min_element() / size.max_element();
        let off_axis = slope * (45.0 + 15.64 * (1.0 - slope));
        let below = ((if size.x > size.y { 90.0 - off_axis } else { off_axis }) as usize).min(89);
        // Their sum points at the half degree between them.
        let low = below + usize::from(size.perp_dot(FORWARD[below] + FORWARD[below + 1]) > 0.0);
        let from_north = if direction.y < 0.0 { 180 - low } else { low } as i32;
        Self::new(if direction.x < 0.0 { -from_north } else { from_north })
    }

    /// From 0 to 359.
    pub const fn degrees(self) -> i32 {
        self.0 as i32
    }

    /// One inch ahead.
    pub fn forward(self) -> Point {
        FORWARD[usize::from(self.0)]
    }

    /// One inch to the right.
    pub fn right(self) -> Point {
        -self.forward().perp()
    }

    /// Turned clockwise.
    #[must_use]
    pub const fn turned(self, degrees: i32) -> Self {
        let sum = self.degrees() + degrees % 360;
        Self(
            (if sum < 0 {
                sum + 360
            } else if sum >= 360 {
                sum - 360
            } else {
                sum
            }) as u16,
        )
    }

    /// The way out through one face of something that has this facing.
    #[must_use]
    pub const fn out_of(self, face: Face) -> Self {
        self.turned(90 * face as i32)
    }

    /// The way in through that face.
    #[must_use]
    pub const fn in_through(self, face: Face) -> Self {
        self.out_of(face).turned(180)
    }

    /// The shorter turn to another facing, from 0 to 180.
    pub fn angle_to(self, other: Self) -> u16 {
        let clockwise = self.0.abs_diff(other.0);
        clockwise.min(360 - clockwise)
    }
}

impl From<i32> for Facing {
    fn from(degrees: i32) -> Self {
        Self::new(degrees)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_agrees_with_trigonometry_and_with_its_own_inverse() {
        for degrees in 0..360 {
            let facing = Facing::new(degrees);
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            assert!(facing.forward().distance(Point::new(sin, cos)) < 1e-14);
            for off in [-0.49, 0.0, 0.49] {
                let (sin, cos) = (f64::from(degrees) + off).to_radians().sin_cos();
                assert_eq!(Facing::towards(Point::new(sin, cos) * 7.0), facing);
            }
        }
    }
}
