//! Outlines and the distances between them.

use super::tolerance::{TOLERANCE, within};
use super::{BASE_RADIUS, Inches, Point, Pose, TRAY_HALF};

/// The outline of a stand or a piece of terrain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A centre and a radius.
    Disc(Point, Inches),
    /// A rectangle: its pose, and half its width and depth.
    Block(Pose, Point),
}

impl Shape {
    /// A tray (R1).
    pub const fn tray(pose: Pose) -> Self {
        Self::Block(pose, Point::splat(TRAY_HALF))
    }

    /// A figure's own base (R1).
    pub const fn base(at: Point) -> Self {
        Self::Disc(at, BASE_RADIUS)
    }

    /// Its centre.
    pub const fn centre(&self) -> Point {
        match self {
            Self::Disc(centre, _) => *centre,
            Self::Block(pose, _) => pose.at,
        }
    }

    /// No point of it is farther than this from its centre: lets far shapes be dismissed cheaply.
    pub(crate) fn span(&self) -> Inches {
        match self {
            Self::Disc(_, radius) => *radius,
            Self::Block(_, half) => half.max_element() + 0.415 * half.min_element(),
        }
    }

    /// How far it extends from its centre along a unit direction.
    pub(crate) fn extent(&self, direction: Point) -> Inches {
        match self {
            Self::Disc(_, radius) => *radius,
            Self::Block(pose, half) => pose.local_direction(direction).abs().dot(*half),
        }
    }

    /// Its point nearest to another, which is that point itself when inside.
    pub fn nearest_point(&self, to: Point) -> Point {
        match *self {
            Self::Disc(centre, radius) => centre + (to - centre).clamp_length_max(radius),
            Self::Block(pose, half) => pose.offset(pose.local(to).clamp(-half, half)),
        }
    }

    /// From its outline to a point; negative inside.
    pub fn distance_to(&self, point: Point) -> Inches {
        match *self {
            Self::Disc(centre, radius) => centre.distance(point) - radius,
            Self::Block(pose, half) => {
                let outside = pose.local(point).abs() - half;
                outside.max(Point::ZERO).length() + outside.max_element().min(0.0)
            }
        }
    }

    /// Edge to edge; negative by the depth of an overlap.
    pub fn gap(&self, other: &Self) -> Inches {
        match (*self, *other) {
            (Self::Disc(centre, radius), shape) | (shape, Self::Disc(centre, radius)) => {
                shape.distance_to(centre) - radius
            }
            (Self::Block(a, a_half), Self::Block(b, b_half)) => {
                let apart = other.beyond(a, a_half).max(self.beyond(b, b_half));
                if apart <= 0.0 {
                    return apart;
                }
                let from_a = corners(a, a_half).map(|corner| other.distance_to(corner));
                let from_b = corners(b, b_half).map(|corner| self.distance_to(corner));
                from_a.into_iter().chain(from_b).fold(f64::INFINITY, f64::min)
            }
        }
    }

    /// How far it lies outside a rectangle along that rectangle's better axis.
    fn beyond(&self, pose: Pose, half: Point) -> Inches {
        (pose.local(self.centre()).abs() - half - self.extents(pose)).max_element()
    }

    fn extents(&self, axes: Pose) -> Point {
        Point::new(self.extent(axes.facing.right()), self.extent(axes.facing.forward()))
    }

    fn may_be_within(&self, other: &Self, limit: Inches) -> bool {
        let most = self.span() + other.span() + limit + TOLERANCE;
        self.centre().distance_squared(other.centre()) <= most * most
    }

    /// Whether the gap is at most a limit (R2).
    pub fn is_within(&self, other: &Self, limit: Inches) -> bool {
        self.may_be_within(other, limit) && within(self.gap(other), limit)
    }

    /// Touching is not overlapping (R2).
    pub fn overlaps(&self, other: &Self) -> bool {
        self.may_be_within(other, 0.0) && !within(-self.gap(other), 0.0)
    }

    /// How far it sticks out of a rectangle; zero or less when it lies wholly inside.
    pub(crate) fn overhang(&self, pose: Pose, half: Point) -> Inches {
        (pose.local(self.centre()).abs() + self.extents(pose) - half).max_element()
    }
}

pub(super) fn corners(pose: Pose, half: Point) -> [Point; 4] {
    [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
        .map(|(x, y)| pose.offset(half * Point::new(x, y)))
}
