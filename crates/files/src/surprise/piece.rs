//! Something that lies on a dealt table, measured from the table's middle.

use brick_rules::{Facing, Inches, Point, Pose, Shape};

/// Half the table's width and depth.
pub(super) const HALF: Point = Point::new(18.0, 12.0);
/// Between two things that cannot be walked through, a tray passes with its leader beside it.
const LANE: Inches = 3.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Wall,
    Lake,
    Wood,
    Hill,
    River,
    Road,
    /// Ground to deploy on, to reach or to stand by a flag on.
    Zone,
}

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub kind: Kind,
    pub shape: Shape,
}

impl Piece {
    pub const fn disc(kind: Kind, at: Point, radius: Inches) -> Self {
        Self { kind, shape: Shape::Disc(at, radius) }
    }

    pub fn block(kind: Kind, at: [Inches; 2], size: [Inches; 2], facing: i32) -> Self {
        let pose = Pose::new(at.into(), Facing::new(facing));
        Self { kind, shape: Shape::Block(pose, Point::from(size) / 2.0) }
    }

    pub fn zone(at: [Inches; 2], size: [Inches; 2]) -> Self {
        Self::block(Kind::Zone, at, size, 0)
    }

    /// The same after a half turn of the table.
    pub fn opposite(self) -> Self {
        let shape = match self.shape {
            Shape::Disc(at, radius) => Shape::Disc(-at, radius),
            Shape::Block(pose, half) => Shape::Block(Pose::new(-pose.at, pose.facing), half),
        };
        Self { shape, ..self }
    }

    /// It and its opposite, unless it lies in the middle and is its own.
    pub fn pair(self) -> impl Iterator<Item = Self> {
        let count = if self.shape.centre() == Point::ZERO { 1 } else { 2 };
        [self, self.opposite()].into_iter().take(count)
    }

    const fn is_solid(self) -> bool {
        matches!(self.kind, Kind::Wall | Kind::Lake)
    }

    pub fn is_clear_of(self, other: Self) -> bool {
        let least = if self.is_solid() && other.is_solid() { LANE } else { 0.5 };
        !self.shape.is_within(&other.shape, least)
    }
}
