//! The lessons in order: what each asks for, and how it is judged.

use brick_rules::Rule::{A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A15, A16};
use brick_rules::Rule::{H3, H4, H5, H6, H7, H8, H9, H10, H11, H15, H16, H21, R6, R14};
use brick_rules::{FacingArc, Point, Rule, UnitId};

use super::Deed::{Charge, Climb, Finish, March, Reform, Roll, Turn};
use super::{Deed, Goal, Lesson, Task, goals};

/// The learner's units, as his position file lists them.
const FIRST: UnitId = UnitId(0);
const SECOND: UnitId = UnitId(1);
const THIRD: UnitId = UnitId(2);

/// For two swordsmen: no wound from the front, one from a flank, and one each from the rear.
const FLANKING: &[u8] = &[4, 2, 3, 1];
/// Only the first can wound, and only with the Captain's help.
const LED: &[u8] = &[4, 2, 1, 2, 2, 1, 2, 1];

macro_rules! lesson {
    ($id:literal, $($task:expr),+ $(,)?) => {
        Lesson {
            id: $id,
            position: include_str!(concat!("../../../../content/lessons/", $id, ".toml")),
            last_round: false,
            tasks: &[$($task),+],
        }
    };
}

pub(crate) static COURSE: [Lesson; 8] = [
    lesson!(
        "box",
        task("march", FIRST, March(Point::new(3.5, 5.5)), goals::arrived).citing(&[A4, A8]),
        task("turn", FIRST, Turn, goals::faces_enemy).citing(&[A7, H4]),
        task("reform", SECOND, Reform, goals::full_box).citing(&[H3, H7]),
    ),
    lesson!(
        "reach",
        task("strike", FIRST, Roll, goals::struck).citing(&[H8]).rolling(&[2, 1]),
        task("swap", FIRST, Reform, goals::all_can_strike).citing(&[A5, R6]),
        task("both", FIRST, Roll, goals::second_rank_struck)
            .citing(&[A5])
            .rolling(&[2, 1, 3, 2, 5, 3]),
    ),
    lesson!(
        "flank",
        task("front", FIRST, Roll, goals::struck).citing(&[A9]).rolling(FLANKING),
        task("pin", FIRST, Finish, goals::finished).citing(&[H6]),
        task("side", SECOND, Charge(Point::new(5.0, 3.5), FacingArc::Flank), goals::charge_hit)
            .citing(&[A10, H5])
            .rolling(FLANKING),
        task("rear", THIRD, Charge(Point::new(5.0, 7.6), FacingArc::Rear), goals::broke_enemy)
            .citing(&[A11, H21])
            .rolling(FLANKING),
        task("onward", THIRD, March(Point::new(7.5, 7.6)), goals::arrived).citing(&[H21]),
    ),
    lesson!(
        "commander",
        task("post", FIRST, Reform, goals::all_can_strike).citing(&[A6]),
        task("lead", FIRST, Roll, goals::commanded_hit).citing(&[A3]).rolling(LED),
        task("others", SECOND, Charge(Point::new(10.5, 5.0), FacingArc::Front), goals::struck)
            .citing(&[A3])
            .rolling(LED),
    ),
    lesson!(
        "knock-back",
        task("throw", FIRST, Charge(Point::new(3.0, 3.5), FacingArc::Front), goals::left_straggler)
            .citing(&[H10])
            .rolling(&[5, 2, 1, 3]),
        task("abandon", SECOND, Roll, goals::left_fugitive).citing(&[A12]).rolling(&[5, 1, 2, 2]),
        task("flight", SECOND, Finish, goals::enemy_ran).citing(&[A15]),
    ),
    lesson!(
        "fugitive",
        task("path", FIRST, March(Point::new(8.0, 2.0)), goals::in_his_path).citing(&[A15, R14]),
        task("catch", FIRST, Finish, goals::full_box).citing(&[A16]),
    ),
    lesson!(
        "wall",
        task("foot", FIRST, March(Point::new(7.0, 4.0)), goals::at_wall).citing(&[H11]),
        task("first", FIRST, Climb, goals::some_on_wall).citing(&[H11, A12]),
        task("rest", FIRST, Climb, goals::box_on_wall).citing(&[H11]),
    ),
    Lesson {
        last_round: true,
        ..lesson!(
            "victory",
            task("shoot", FIRST, Roll, goals::shot_hit).citing(&[H9, H16]).rolling(&[5, 6]),
            task("flag", FIRST, March(Point::new(5.0, 5.5)), goals::won).citing(&[H15]),
        )
    },
];

const fn task(id: &'static str, unit: UnitId, deed: Deed, goal: Goal) -> Task {
    Task { id, rules: &[], unit, deed, dice: &[], goal }
}

impl Task {
    const fn citing(self, rules: &'static [Rule]) -> Self {
        Self { rules, ..self }
    }

    const fn rolling(self, dice: &'static [u8]) -> Self {
        Self { dice, ..self }
    }
}
