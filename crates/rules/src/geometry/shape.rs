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
    pub(crate) const fn tray(pose: Pose) -> Self {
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
    #[inline]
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
    #[inline]
    pub fn gap(&self, other: &Self) -> Inches {
        match (self, other) {
            (&Self::Disc(centre, radius), shape) | (shape, &Self::Disc(centre, radius)) => {
                shape.distance_to(centre) - radius
            }
            (&Self::Block(a, a_half), &Self::Block(b, b_half)) => gap_between(a, a_half, b, b_half),
        }
    }

    /// The gap where it is nothing or less. Otherwise no more than the gap, and quicker to find.
    fn least_gap(&self, other: &Self) -> Inches {
        match (*self, *other) {
            (Self::Block(a, a_half), Self::Block(b, b_half)) => apart(a, a_half, b, b_half),
            _ => self.gap(other),
        }
    }

    fn extents(&self, axes: Pose) -> Point {
        Point::new(self.extent(axes.facing.right()), self.extent(axes.facing.forward()))
    }

    fn may_be_within(&self, other: &Self, limit: Inches) -> bool {
        let most = self.span() + other.span() + limit + TOLERANCE;
        self.centre().distance_squared(other.centre()) <= most * most
    }

    /// Whether the gap is at most a limit (R2).
    #[inline]
    pub fn is_within(&self, other: &Self, limit: Inches) -> bool {
        self.may_be_within(other, limit) && self.is_close_within(other, limit)
    }

    /// The gap between two rectangles is slow to find, and a bound on it mostly settles this.
    fn is_close_within(&self, other: &Self, limit: Inches) -> bool {
        if let (Self::Block(a, a_half), Self::Block(b, b_half)) = (*self, *other) {
            if within(self.distance_to(b.at) - b_half.min_element(), limit) {
                return true;
            }
            if !within(apart(a, a_half, b, b_half), limit) {
                return false;
            }
        }
        within(self.gap(other), limit)
    }

    /// Touching is not overlapping (R2).
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.may_be_within(other, 0.0) && !within(-self.least_gap(other), 0.0)
    }

    /// How far it sticks out of a rectangle; zero or less when it lies wholly inside.
    pub(crate) fn overhang(&self, pose: Pose, half: Point) -> Inches {
        (pose.local(self.centre()).abs() + self.extents(pose) - half).max_element()
    }
}

fn gap_between(a: Pose, a_half: Point, b: Pose, b_half: Point) -> Inches {
    let apart = apart(a, a_half, b, b_half);
    if apart <= 0.0 {
        return apart;
    }
    corner_gap_squared(a, a_half, b, b_half).min(corner_gap_squared(b, b_half, a, a_half)).sqrt()
}

/// How far apart two rectangles are along the best of their four axes.
fn apart(a: Pose, a_half: Point, b: Pose, b_half: Point) -> Inches {
    let turn = a.local_direction(b.facing.forward()).abs();
    let extents = |half: Point| Point::new(turn.y * half.x + turn.x * half.y, turn.dot(half));
    let beyond_a = a.local(b.at).abs() - a_half - extents(b_half);
    let beyond_b = b.local(a.at).abs() - b_half - extents(a_half);
    beyond_a.max(beyond_b).max_element()
}

/// From the nearest corner of one rectangle to another.
fn corner_gap_squared(of: Pose, of_half: Point, to: Pose, to_half: Point) -> f64 {
    let gap = |corner| (to.local(corner).abs() - to_half).max(Point::ZERO).length_squared();
    let [a, b, c, d] = corners(of, of_half);
    gap(a).min(gap(b)).min(gap(c).min(gap(d)))
}

pub(super) fn corners(pose: Pose, half: Point) -> [Point; 4] {
    let corner = |x, y| pose.offset(half * Point::new(x, y));
    [corner(1.0, 1.0), corner(1.0, -1.0), corner(-1.0, -1.0), corner(-1.0, 1.0)]
}
