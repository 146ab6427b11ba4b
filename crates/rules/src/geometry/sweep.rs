//! A disc or a point sliding along a straight line: runs, throws, paths and lines of sight.

use super::shape::corners;
use super::tolerance::TOLERANCE;
use super::{Facing, Inches, Point, Pose, Shape};

/// The stretch of a line, in inches from its start, along which something is in the way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub enter: Inches,
    pub exit: Inches,
}

impl Shape {
    /// Where a disc sliding along a unit direction meets this shape and where it leaves it.
    /// A negative radius asks where the line is at least that deep inside.
    pub(crate) fn sweep(&self, from: Point, direction: Point, radius: Inches) -> Option<Stretch> {
        match *self {
            Self::Disc(centre, own) => through_circle(from - centre, direction, own + radius),
            Self::Block(pose, half) => {
                let (from, direction) = (pose.local(from), pose.local_direction(direction));
                if radius <= 0.0 {
                    return through_box(from, direction, half + radius);
                }
                // The grown block is convex, so the stretches through its parts join up.
                let mut whole = Stretch { enter: f64::INFINITY, exit: f64::NEG_INFINITY };
                let mut join = |part: Option<Stretch>| {
                    if let Some(Stretch { enter, exit }) = part {
                        (whole.enter, whole.exit) = (whole.enter.min(enter), whole.exit.max(exit));
                    }
                };
                for axis in [Point::X, Point::Y] {
                    join(through_box(from, direction, half + axis * radius));
                }
                for corner in corners(Pose::new(Point::ZERO, Facing::new(0)), half) {
                    join(through_circle(from - corner, direction, radius));
                }
                (whole.enter <= whole.exit).then_some(whole)
            }
        }
    }

    /// Whether a disc going from one point to another runs into this shape. Touching it in
    /// passing does not count (R2). A radius of zero is a line.
    #[inline]
    pub fn blocks(&self, from: Point, to: Point, radius: Inches) -> bool {
        may_pass_near(from, to, self.centre(), radius + self.span())
            && self.is_across(from, to, radius)
    }

    fn is_across(&self, from: Point, to: Point, radius: Inches) -> bool {
        // Most paths that come near a block keep to one side of it, and need no sweep.
        if let Self::Block(pose, half) = *self {
            let (a, b, grown) = (pose.local(from), pose.local(to), half + radius - TOLERANCE / 2.0);
            if a.min(b).cmpgt(grown).any() || a.max(b).cmplt(-grown).any() {
                return false;
            }
        }
        self.is_run_into(from, (to - from).normalize_or(Point::Y), from.distance(to), radius)
    }

    fn is_run_into(&self, from: Point, direction: Point, length: Inches, radius: Inches) -> bool {
        let deep = self.sweep(from, direction, radius - TOLERANCE);
        deep.is_some_and(|deep| deep.enter < length && deep.exit > 0.0)
    }

    /// How far a sliding disc gets before it touches this shape, if it runs into it at all.
    pub(crate) fn met_after(
        &self,
        from: Point,
        direction: Point,
        length: Inches,
        radius: Inches,
    ) -> Option<Inches> {
        if !self.is_run_into(from, direction, length, radius) {
            return None;
        }
        self.sweep(from, direction, radius).map(|stretch| stretch.enter.max(0.0))
    }
}

/// False only if a straight path keeps more than a distance from a point.
#[inline]
pub(crate) fn may_pass_near(from: Point, to: Point, point: Point, distance: Inches) -> bool {
    let (step, offset) = (to - from, point - from);
    let (length_squared, most) = (step.length_squared(), distance * distance);
    let (aside, along) = (step.perp_dot(offset), step.dot(offset));
    (aside * aside <= most * length_squared)
        & ((along > 0.0) | (offset.length_squared() <= most))
        & ((along < length_squared) | (point.distance_squared(to) <= most))
}

fn through_circle(from: Point, direction: Point, radius: Inches) -> Option<Stretch> {
    let miss = from.perp_dot(direction);
    if miss.abs() >= radius {
        return None;
    }
    let (closest, half) = (-from.dot(direction), (radius * radius - miss * miss).sqrt());
    Some(Stretch { enter: closest - half, exit: closest + half })
}

fn through_box(from: Point, direction: Point, half: Point) -> Option<Stretch> {
    let (mut enter, mut exit) = (f64::NEG_INFINITY, f64::INFINITY);
    for axis in 0..2 {
        let (start, step, half) = (from[axis], direction[axis], half[axis]);
        if half < 0.0 || (step == 0.0 && start.abs() > half) {
            return None;
        }
        if step != 0.0 {
            let (a, b) = ((-half - start) / step, (half - start) / step);
            (enter, exit) = (enter.max(a.min(b)), exit.min(a.max(b)));
        }
    }
    (enter <= exit).then_some(Stretch { enter, exit })
}
