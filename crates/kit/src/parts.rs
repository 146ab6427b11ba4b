//! The real parts and colours that the models are made of, with their numbers in both catalogues.

use brick_text::{Args, Text, say, term};
use serde::Serialize;
use ts_rs::TS;

/// Heights, in plates.
pub(crate) const PLATE: i32 = 1;
pub(crate) const BRICK: i32 = 3;

/// A brick or a plate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    /// Studs along, studs across, and plates high.
    pub size: [i32; 3],
    /// Whether it is a cylinder.
    pub round: bool,
}

/// A colour that every box of bricks has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "BrickColour")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Red,
    Blue,
    White,
    Yellow,
    LightGrey,
    DarkGrey,
    Black,
    Brown,
    Green,
    Lime,
    Tan,
}

impl Part {
    /// Its number in the LDraw library. There its long side runs along x.
    pub fn ldraw(self) -> &'static str {
        match (self.size, self.round) {
            ([1, 1, PLATE], true) => "6141",
            ([2, 2, BRICK], true) => "3941",
            ([1, 1, BRICK], _) => "3005",
            ([2, 1, BRICK], _) => "3004",
            ([3, 1, BRICK], _) => "3622",
            ([4, 1, BRICK], _) => "3010",
            ([2, 2, BRICK], _) => "3003",
            ([3, 2, BRICK], _) => "3002",
            ([4, 2, BRICK], _) => "3001",
            ([1, 1, PLATE], _) => "3024",
            ([2, 1, PLATE], _) => "3023",
            ([3, 1, PLATE], _) => "3623",
            ([4, 1, PLATE], _) => "3710",
            ([6, 1, PLATE], _) => "3666",
            ([2, 2, PLATE], _) => "3022",
            ([3, 2, PLATE], _) => "3021",
            ([4, 2, PLATE], _) => "3020",
            ([6, 2, PLATE], _) => "3795",
            ([4, 4, PLATE], _) => "3031",
            ([6, 4, PLATE], _) => "3032",
            ([6, 6, PLATE], _) => "3958",
            _ => unreachable!("no model uses {self:?}"),
        }
    }

    /// Its number in BrickLink's catalogue.
    pub fn bricklink(self) -> &'static str {
        match self.ldraw() {
            "6141" => "4073",
            same => same,
        }
    }

    /// Such as "Brick 2×4".
    pub fn name(self) -> Text {
        let [along, across, high] = self.size;
        let kind = if high == PLATE { "plate" } else { "brick" };
        let shape = if self.round { "round-" } else { "" };
        let size = Args::new().word("size", format!("{across}×{along}"));
        say(&format!("part-{shape}{kind}"), &size)
    }
}

impl Colour {
    /// Its code in LDraw, its id in BrickLink, and how it is printed.
    const fn entry(self) -> (u8, u8, [u8; 3]) {
        match self {
            Self::Red => (4, 5, [214, 48, 36]),
            Self::Blue => (1, 7, [38, 108, 214]),
            Self::White => (15, 1, [250, 250, 248]),
            Self::Yellow => (14, 3, [255, 205, 40]),
            Self::LightGrey => (71, 86, [206, 209, 214]),
            Self::DarkGrey => (72, 85, [140, 145, 153]),
            Self::Black => (0, 11, [88, 92, 101]),
            Self::Brown => (70, 88, [146, 88, 48]),
            Self::Green => (2, 6, [46, 148, 66]),
            Self::Lime => (27, 34, [176, 212, 56]),
            Self::Tan => (19, 2, [224, 200, 150]),
        }
    }

    /// Its code in LDraw.
    pub const fn ldraw(self) -> u8 {
        self.entry().0
    }

    /// Its id in BrickLink's catalogue.
    pub const fn bricklink(self) -> u8 {
        self.entry().1
    }

    /// Red, green and blue, for paper.
    pub const fn ink(self) -> [u8; 3] {
        self.entry().2
    }

    /// What it is called.
    pub fn name(self) -> Text {
        term("colour", self)
    }
}
