//! The models that are the same on every table.

use brick_rules::Side;

use crate::model::Model;
use crate::parts::Colour::{Black, Blue, Red, White, Yellow};
use crate::parts::{BRICK, PLATE};

/// A unit's tray, with a white strip along its front.
pub fn tray(side: Side) -> Model {
    let mut tray = Model::new([6, 6]);
    tray.put([Red, Blue][side.index()], [0, 0, 0], [6, 6, PLATE]);
    tray.put(White, [0, 5, PLATE], [6, 1, PLATE]);
    tray
}

pub(crate) const FLAG_FOOT: i32 = 4;

pub(crate) fn flag() -> Model {
    let mut flag = Model::new([FLAG_FOOT; 2]);
    let height = |bricks: i32| PLATE + bricks * BRICK;
    flag.put(Yellow, [0, 0, 0], [FLAG_FOOT, FLAG_FOOT, PLATE]);
    (0..4).for_each(|it| flag.put(White, [1, 1, height(it)], [1, 1, BRICK]));
    (4..6).for_each(|it| flag.put(Yellow, [1, 1, height(it)], [3, 1, BRICK]));
    flag.put_round(White, [1, 1, height(6)], [1, 1, PLATE]);
    flag
}

/// A measuring stick, with a stripe to each inch.
pub fn stick() -> Model {
    let mut stick = Model::new([18, 2]);
    // No joint lies under one of the stripes' joints.
    for (from, length) in [(0, 4), (4, 6), (10, 4), (14, 4)] {
        stick.put(Black, [from, 0, 0], [length, 2, PLATE]);
    }
    for inch in 0..6 {
        stick.put([White, Red][inch as usize % 2], [3 * inch, 0, PLATE], [3, 2, PLATE]);
    }
    stick
}
