//! The exact nearest spot where a base fits among obstacles.
//!
//! A base's centre is kept out of regions bounded by lines and circles. The nearest free point
//! is therefore the foot of the wanted point on one of those curves, or where two of them cross.

use std::cell::Cell;

use smallvec::SmallVec;

use super::shape::corners;
use super::tolerance::{first_least, within};
use super::{Inches, Point, Shape};

#[derive(Clone, Copy)]
enum Curve {
    /// A point on it, and its unit normal.
    Line(Point, Point),
    Circle(Point, Inches),
}

/// The curves along which a base would just touch something.
pub(crate) struct Outline {
    curves: SmallVec<[Curve; 64]>,
    radius: Inches,
}

impl Outline {
    /// None yet, for a base of some radius.
    pub(crate) fn new(radius: Inches) -> Self {
        Self { curves: SmallVec::new(), radius }
    }

    /// Adds a shape that the base must stay out of.
    pub(crate) fn around(&mut self, shape: &Shape) {
        self.add(shape, self.radius);
        if let Shape::Block(pose, half) = *shape {
            let rounded = corners(pose, half).map(|corner| Curve::Circle(corner, self.radius));
            self.curves.extend(rounded);
        }
    }

    /// Adds a shape that the base may stand inside.
    pub(crate) fn inside(&mut self, shape: &Shape) {
        self.add(shape, -self.radius);
    }

    fn add(&mut self, shape: &Shape, margin: Inches) {
        match *shape {
            Shape::Disc(centre, radius) => self.curves.push(Curve::Circle(centre, radius + margin)),
            Shape::Block(pose, _) => self.curves.extend([0, 90, 180, 270].map(|turn| {
                let normal = pose.facing.turned(turn).forward();
                Curve::Line(pose.at + normal * (shape.extent(normal) + margin), normal)
            })),
        }
    }

    /// The nearest point that is clear, no farther than a limit.
    pub(crate) fn nearest(
        mut self,
        to: Point,
        limit: Inches,
        is_clear: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        self.curves.retain(|curve| curve.foot(to).distance(to) <= limit);
        let feet = self.curves.iter().map(|curve| curve.foot(to));
        let feet: SmallVec<[_; 64]> = feet.map(|foot| (foot, foot.distance(to))).collect();
        // The test is slow, so a point farther than one that has passed it is not tried.
        let (mut points, nearest) = (SmallVec::<[Point; 16]>::new(), Cell::new(limit));
        let mut offer = |point: Point| {
            let distance = point.distance(to);
            if distance <= limit && within(distance, nearest.get()) && is_clear(point) {
                nearest.set(nearest.get().min(distance));
                points.push(point);
            }
        };
        feet.iter().for_each(|it| offer(it.0));
        // No point of a curve is nearer than its foot.
        let is_near = |&index: &usize| within(feet[index].1, nearest.get());
        for a in (0..feet.len()).filter(is_near) {
            for b in (0..a).filter(is_near) {
                crossings(self.curves[a], self.curves[b])
                    .into_iter()
                    .flatten()
                    .for_each(&mut offer);
            }
        }
        first_least(points.iter().map(|&point| (point, point.distance(to))))
    }
}

impl Curve {
    fn foot(self, point: Point) -> Point {
        match self {
            Self::Line(on, normal) => point - normal * (point - on).dot(normal),
            Self::Circle(centre, radius) => {
                centre + (point - centre).normalize_or(Point::Y) * radius
            }
        }
    }
}

fn crossings(a: Curve, b: Curve) -> Option<[Point; 2]> {
    match (a, b) {
        (Curve::Line(on, normal), Curve::Line(other, other_normal)) => {
            let closing = normal.perp().dot(other_normal);
            let along = (other - on).dot(other_normal) / closing;
            (closing.abs() > 1e-9).then(|| [on + normal.perp() * along; 2])
        }
        (line @ Curve::Line(_, normal), Curve::Circle(centre, radius))
        | (Curve::Circle(centre, radius), line @ Curve::Line(_, normal)) => {
            let foot = line.foot(centre);
            let squared = radius * radius - foot.distance_squared(centre);
            // A gap exactly one base wide is a tangent, which rounding may just miss.
            let half = normal.perp() * squared.max(0.0).sqrt();
            (squared > -1e-9).then_some([foot - half, foot + half])
        }
        (Curve::Circle(centre, radius), Curve::Circle(other, other_radius)) => {
            let (normal, apart) = ((other - centre).try_normalize()?, centre.distance(other));
            let chord = (apart + (radius * radius - other_radius * other_radius) / apart) / 2.0;
            crossings(Curve::Line(centre + normal * chord, normal), a)
        }
    }
}
