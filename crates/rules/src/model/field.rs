//! The table and its terrain.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::stored::StoredField;
use super::{Area, Limits, OutOfRange, Side, Spot, WallId};
use crate::geometry::tolerance::within;
use crate::{Facing, Inches, Point, Pose, Shape, TRAY_HALF};

/// The table, its terrain and its objectives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(from = "StoredField")]
pub struct Field {
    /// West to east.
    pub width: Inches,
    /// South to north.
    pub depth: Inches,
    /// Climbed and stood on (H11).
    pub walls: Vec<Slab>,
    /// Woods, rivers, gates and the like (H19).
    pub areas: Vec<Area>,
    /// Scenery: no rule reads them.
    pub roads: Vec<Slab>,
    /// Points to hold (H15).
    #[ts(as = "Vec<[f64; 2]>")]
    #[schemars(with = "Vec<[f64; 2]>")]
    pub objectives: Vec<Point>,
}

/// A rectangle of terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Slab {
    /// Its centre.
    #[ts(as = "[f64; 2]")]
    #[schemars(with = "[f64; 2]")]
    pub at: Point,
    /// Which way its front faces.
    #[serde(default)]
    pub facing: Facing,
    /// From left to right.
    pub width: Inches,
    /// From front to rear.
    pub depth: Inches,
}

/// An edge of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Edge {
    North,
    East,
    South,
    West,
}

impl Edge {
    /// The edge that a side deploys along.
    pub const fn of(side: Side) -> Self {
        match side {
            Side::Red => Self::South,
            Side::Blue => Self::North,
        }
    }

    /// The facing of someone who looks at it.
    pub const fn facing(self) -> Facing {
        Facing::new(90 * self as i32)
    }
}

impl Slab {
    /// Its centre and facing.
    pub const fn pose(&self) -> Pose {
        Pose::new(self.at, self.facing)
    }

    pub(crate) fn half(&self) -> Point {
        Point::new(self.width, self.depth) / 2.0
    }

    /// Its outline.
    pub fn shape(&self) -> Shape {
        Shape::Block(self.pose(), self.half())
    }

    /// Every number of it that is out of range, on a table whose far corner is given.
    pub fn out_of_range(&self, least: Inches, corner: Point) -> Vec<OutOfRange> {
        let mut limits = Limits::default();
        limits.point(format_args!("at"), self.at, corner);
        limits.range("width", self.width, least, Limits::LONGEST);
        limits.range("depth", self.depth, least, Limits::LONGEST);
        limits.0
    }

    /// How far a shape sticks out of it.
    pub(crate) fn overhang(&self, shape: &Shape) -> Inches {
        shape.overhang(self.pose(), self.half())
    }

    /// How much of a straight slide a disc can make and stay wholly on it.
    fn room_ahead(&self, from: Point, direction: Point, length: Inches, radius: Inches) -> Inches {
        if within(self.overhang(&Shape::Disc(from + direction * length, radius)), 0.0) {
            return length;
        }
        let inside = self.shape().sweep(from, direction, -radius);
        inside.map_or(0.0, |inside| inside.exit.min(length).max(0.0))
    }
}

impl Field {
    const MOST_PIECES: usize = 200;

    /// A bare table.
    pub const fn open(width: Inches, depth: Inches) -> Self {
        Self { width, depth, walls: vec![], areas: vec![], roads: vec![], objectives: vec![] }
    }

    /// The table itself, as a rectangle.
    pub fn table(&self) -> Slab {
        let (width, depth) = (self.width, self.depth);
        Slab { at: Point::new(width, depth) / 2.0, facing: Facing::new(0), width, depth }
    }

    /// How much of a straight slide a disc can make and stay on its level and on the table,
    /// which a wall may stick out of.
    pub(crate) fn room_ahead(
        &self,
        level: Option<WallId>,
        from: Point,
        direction: Point,
        length: Inches,
        radius: Inches,
    ) -> Inches {
        let floors = level.map(|wall| self.walls[wall.index()]).into_iter().chain([self.table()]);
        floors.fold(length, |length, floor| floor.room_ahead(from, direction, length, radius))
    }

    /// The walls with their ids.
    pub fn each_wall(&self) -> impl Iterator<Item = (WallId, &Slab)> {
        (0..=u16::MAX).map(WallId).zip(&self.walls)
    }

    /// The wall that a point lies on.
    pub fn wall_under(&self, point: Point) -> Option<WallId> {
        let holds = |wall: &Slab| wall.pose().local(point).abs().cmplt(wall.half()).all();
        self.each_wall().find(|(_, wall)| holds(wall)).map(|(id, _)| id)
    }

    /// A pose on the level where it lies.
    pub(crate) fn spot(&self, pose: Pose) -> Spot {
        Spot { pose, wall: self.wall_under(pose.at) }
    }

    /// From a point to an edge.
    pub fn distance_to(&self, edge: Edge, from: Point) -> Inches {
        match edge {
            Edge::North => self.depth - from.y,
            Edge::East => self.width - from.x,
            Edge::South => from.y,
            Edge::West => from.x,
        }
    }

    /// Every number of it that is out of range.
    pub fn out_of_range(&self) -> Vec<OutOfRange> {
        let mut limits = Limits::default();
        let tray = 2.0 * TRAY_HALF;
        limits.range("width", self.width, tray, Limits::LONGEST);
        limits.range("depth", self.depth, tray, Limits::LONGEST);
        if !limits.0.is_empty() {
            return limits.0;
        }
        let corner = Point::new(self.width, self.depth);
        // A wall is wide enough for a tray (H11).
        for (key, slabs, least) in [("walls", &self.walls, tray), ("roads", &self.roads, 0.0)] {
            limits.count(key, slabs.len(), Self::MOST_PIECES);
            for (index, slab) in slabs.iter().enumerate() {
                limits.part(format_args!("{key}.{index}"), slab.out_of_range(least, corner));
            }
        }
        limits.count("areas", self.areas.len(), Self::MOST_PIECES);
        for (index, it) in self.areas.iter().enumerate() {
            limits.point(format_args!("areas.{index}.at"), it.at, corner);
            for (key, length) in [("radius", it.radius), ("width", it.width), ("depth", it.depth)] {
                length.inspect(|&it| limits.length(format_args!("areas.{index}.{key}"), it));
            }
        }
        limits.count("objectives", self.objectives.len(), Self::MOST_PIECES);
        for (index, &objective) in self.objectives.iter().enumerate() {
            limits.point(format_args!("objectives.{index}"), objective, corner);
        }
        limits.0
    }
}
