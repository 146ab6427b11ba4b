//! Walls and gates, which are built to size, with the longer side along x.

use brick_rules::{Inches, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::model::{Model, Piece, studs_in};
use crate::parts::Colour::{Black, Brown, DarkGrey, LightGrey, Red};
use crate::parts::{BRICK, PLATE};
use crate::pieces::{flag, tray};

const COURSES: i32 = 3;
/// Where a tray stands on a wall, in plates.
pub(crate) const WALK: i32 = COURSES * BRICK + PLATE;
/// A narrower wall has no battlements, which would leave a tray no room.
const LEAST_EMBATTLED: i32 = 8;

/// Where each brick of a row begins, and its length. A lone stud is left only of a row of one.
fn row(from: i32, to: i32) -> impl Iterator<Item = (i32, i32)> {
    let mut next = from;
    std::iter::from_fn(move || {
        let length = match to - next {
            // A row that turns a corner has no joint two studs short of it, as the next course has.
            5 if from == 0 => 2,
            6 if from == 0 => 3,
            5 => 3,
            left => left.min(4),
        };
        next += length;
        (length > 0).then_some((next - length, length))
    })
}

/// A hollow ring of bricks under a floor of plates.
pub(crate) fn wall(size: [Inches; 2]) -> Model {
    let [long, short] = lengthwise(size).map(|it| it.max(6));
    let mut wall = Model::new([long, short]);
    for course in 0..COURSES {
        let (colour, z) = (if course == 0 { DarkGrey } else { LightGrey }, course * BRICK);
        // The long sides and the short take the corners in turn, which bonds them.
        let (along, across) = if course % 2 == 0 { (0, 2) } else { (2, 0) };
        for (x, length) in row(along, long - along) {
            for y in [0, short - 2] {
                wall.put(colour, [x, y, z], [length, 2, BRICK]);
            }
        }
        for (y, length) in row(across, short - across) {
            for x in [0, long - 2] {
                wall.put(colour, [x, y, z], [2, length, BRICK]);
            }
        }
    }
    for Piece { at: [x, y, _], size: [w, d, _], .. } in
        wall.pave(DarkGrey, WALK - PLATE, |_, _| true)
    {
        // A plate that the ring does not reach is tied to its neighbours by pillars under the joints.
        let is_inner = x >= 2 && y >= 2 && x + w <= long - 2 && y + d <= short - 2;
        for [x, y] in [x - 1, x + w - 1].map(|x| [x, y + d / 2 - 1]) {
            if is_inner && !wall.is_taken([x, y, 0], [2, 2, BRICK]) {
                (0..COURSES).for_each(|it| wall.put(LightGrey, [x, y, it * BRICK], [2, 2, BRICK]));
            }
        }
    }
    let gaps = (long - 2) / 4;
    for merlon in (0..=gaps).filter(|_| short >= LEAST_EMBATTLED) {
        for y in [0, short - 1] {
            wall.put(LightGrey, [merlon * (long - 2) / gaps, y, WALK], [2, 1, BRICK]);
        }
    }
    wall
}

/// Two posts, and between them two loose leaves that are lifted out when it opens.
pub(crate) fn gate(size: [Inches; 2]) -> Model {
    let long = lengthwise(size)[0].max(8);
    let mut gate = Model::new([long, 2]);
    for x in [0, long - 2] {
        (0..=COURSES).for_each(|it| gate.put(LightGrey, [x, 0, it * BRICK], [2, 2, BRICK]));
        gate.put(Red, [x, 0, (COURSES + 1) * BRICK], [2, 2, PLATE]);
    }
    for (from, to) in [(2, long / 2), (long / 2, long - 2)] {
        for course in 0..=COURSES {
            let (colour, high) = if course < COURSES { (Brown, BRICK) } else { (Black, PLATE) };
            // Every other course begins with a short piece, to cover the joints.
            let second = if course % 2 == 1 && to - from > 4 { from + 2 } else { from };
            for (x, length) in row(from, second).chain(row(second, to)) {
                gate.put(colour, [x, 0, course * BRICK], [length, 1, high]);
            }
        }
    }
    gate
}

fn lengthwise([a, b]: [Inches; 2]) -> [i32; 2] {
    [a.max(b), a.min(b)].map(studs_in)
}

/// The width and depth of each wall and gate of a table.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Outlines {
    walls: Vec<[f64; 2]>,
    gates: Vec<[f64; 2]>,
}

/// What a screen draws of the kit.
#[derive(Debug, Serialize, TS)]
pub struct TableModels {
    trays: [Model; 2],
    flag: Model,
    walls: Vec<Model>,
    gates: Vec<Model>,
}

impl TableModels {
    /// Vast masonry is built smaller, to be stretched: it gets longer bricks, and not more of them.
    pub fn of(Outlines { walls, gates }: &Outlines) -> Self {
        const MOST_OF_A_KIND: usize = 200;
        let longest = if walls.len() + gates.len() > 12 { 6.0 } else { 24.0 };
        let all = |sizes: &[[f64; 2]], build: fn([f64; 2]) -> Model| {
            let sizes = sizes.iter().take(MOST_OF_A_KIND);
            sizes.map(|size| build(size.map(|it| it.min(longest)))).collect()
        };
        let (walls, gates) = (all(walls, wall), all(gates, gate));
        Self { trays: Side::BOTH.map(tray), flag: flag(), walls, gates }
    }
}
