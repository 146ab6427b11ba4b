//! What the knight and the legend are meant to see.

use brick_bots::advice::Course;
use brick_bots::{Bot, Level};
use brick_rules::{FacingArc, FigureId, Order, Side, Status};

use crate::table::*;

const SEARCHERS: [Level; 2] = [Level::Knight, Level::Legend];

#[test]
fn they_charge_an_open_flank_rather_than_a_nearer_front() {
    let units = [
        unit("red", [18, 8, 0], &["man"; 4]),
        unit("blue", [16, 12, 180], &["man"; 4]),
        unit("blue", [20, 13, 90], &["man"; 4]),
    ];
    for level in SEARCHERS {
        let (_, log) = watch(position("", &units), level, 1, 1);
        let arcs: Vec<_> = blows(&log).iter().map(|it| it.arc).collect();
        assert_eq!(arcs, [FacingArc::Flank; 2], "{level}");
    }
}

#[test]
fn they_strike_the_straggler_whom_a_hit_would_throw_out_of_his_unit() {
    // The two are alike, and as near, but only the second has a unit to be thrown out of.
    let units = [
        unit("red", [18, 10, 0], &["man"; 2]),
        unit("blue", [17, 12, 180], &["man at = [16.5, 11.6], facing = 180"]),
        unit("blue", [24, 13, 180], &["man", "man", "man at = [19.5, 11.6], facing = 180"]),
    ];
    for level in SEARCHERS {
        let (after, _) = watch(position("", &units), level, 1, 4);
        assert_ne!(after.figure(FigureId(5)).status, Status::Steady, "{level}");
    }
}

#[test]
fn they_take_a_wounded_commander_out_of_reach() {
    let units = [
        unit("red", [18, 10, 0], &["chief at = [18, 10], wounded = 1"]),
        unit("red", [4, 3, 0], &["man"; 4]),
        unit("blue", [18, 14, 180], &["man"; 4]),
    ];
    for level in SEARCHERS {
        let mut battle = position("", &units);
        let (mut red, mut blue, mut log) =
            (Bot::new(level, 1, 0), Bot::new(level, 2, 0), Vec::new());
        while battle.round() == 1 {
            let bot = if battle.turn() == Some(Side::Red) { &mut red } else { &mut blue };
            battle.play(&bot.choose(&battle).unwrap(), &mut || 1, &mut log).unwrap();
        }
        assert!(blows(&log).iter().all(|it| it.target != FigureId(0)), "{level}");
    }
}

#[test]
fn they_catch_a_fugitive() {
    let units = [
        unit("red", [14, 6, 0], &["man", "man", "man at = [18, 9], abandoned = true"]),
        far_enemy(),
    ];
    for level in SEARCHERS {
        let (after, _) = watch(position("", &units), level, 1, 1);
        assert_eq!(after.figure(FigureId(2)).status, Status::Steady, "{level}");
    }
}

#[test]
fn they_take_the_flag_that_wins_the_last_round() {
    let units = [pair("red", [10, 6, 0]), pair("blue", [10, 20, 180])];
    for level in SEARCHERS {
        let (after, _) = watch(position("round = 6\nobjectives = [[17, 9]]", &units), level, 1, 1);
        assert!(after.score(Side::Red) > after.score(Side::Blue), "{level}");
    }
}

#[test]
fn a_person_is_advised_to_move_only_where_moving_gains() {
    let advised = |y| {
        let units = [pair("red", [10, y, 0]), far_enemy()];
        Course::advised(&position("round = 6\nobjectives = [[10, 12]]", &units)).unwrap().orders
    };
    assert!(matches!(advised(4)[0], Order::Move { .. }));
    assert_eq!(advised(12), [END]);
}
