//! Kinds of terrain, and the areas of the table that they cover.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Text;
use crate::{Facing, Inches, Point, Pose, Shape};

/// H19: one entry of `[terrain]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    /// What it is called.
    pub name: Text,
    /// A rule in the author's words, which the engine does not enforce.
    pub text: Option<Text>,
    /// How it is drawn.
    pub look: TerrainLook,
    /// What it gives to whoever has his centre in it.
    pub abilities: Vec<String>,
    /// What an inch of a move through it costs.
    pub going: f64,
    /// Whether it is cover from shots into it or through it.
    pub cover: bool,
    /// Whether one sees into it and out of it, but not through it.
    pub blocks_sight: bool,
    /// Whether one shoots from it as from a wall.
    pub high: bool,
    /// Whether nobody may enter it.
    pub impassable: bool,
    /// The wounds that break it. With any, it can also be opened; it is nothing while open.
    pub wounds: u8,
}

/// The artwork for a kind of terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum TerrainLook {
    #[default]
    Rough,
    Wood,
    Water,
    Marsh,
    Hill,
    Rocks,
    Gate,
    Shrine,
}

impl Default for Terrain {
    fn default() -> Self {
        Self {
            name: Text::default(),
            text: None,
            look: TerrainLook::default(),
            abilities: Vec::new(),
            going: 1.0,
            cover: false,
            blocks_sight: false,
            high: false,
            impassable: false,
            wounds: 0,
        }
    }
}

/// A patch of one kind of terrain: round if it has a radius, and otherwise a rectangle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Area {
    /// Its key in `[terrain]`.
    pub kind: String,
    /// Its centre.
    #[ts(as = "[f64; 2]")]
    #[schemars(with = "[f64; 2]")]
    pub at: Point,
    /// Of a round one.
    pub radius: Option<Inches>,
    /// From left to right.
    pub width: Option<Inches>,
    /// From front to rear.
    pub depth: Option<Inches>,
    /// Which way a rectangle's front faces.
    #[serde(default)]
    pub facing: Facing,
}

impl Area {
    /// The kind that a file's `woods` are.
    pub const WOOD: &str = "wood";

    /// A round one.
    pub fn round(kind: &str, at: Point, radius: Inches) -> Self {
        Self { kind: kind.to_owned(), at, radius: Some(radius), ..Self::default() }
    }

    /// Its outline.
    pub fn shape(&self) -> Shape {
        let size = Point::new(self.width.unwrap_or(0.0), self.depth.unwrap_or(0.0));
        let block = Shape::Block(Pose::new(self.at, self.facing), size / 2.0);
        self.radius.map_or(block, |radius| Shape::Disc(self.at, radius))
    }
}
