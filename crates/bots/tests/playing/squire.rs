//! The squire's habits, each in a small position.

use brick_bots::{Level, best_aims, best_aims_at};
use brick_rules::{
    Aims, Battle, BlowKind, Event, FacingArc, FigureId, Point, Side, StandId, Status, UnitId,
};

use crate::table::*;

const FOUR: [&str; 4] = ["man"; 4];
const WALL: &str = "walls = [{ at = [10, 11], width = 9, depth = 3 }]";

/// Every die misses.
fn after(rounds: u8, keys: &str, units: &[String]) -> (Battle, Vec<Event>) {
    watch(position(keys, units), Level::Squire, rounds, 1)
}

/// The battle in which red's one unit has had some rounds to get all four to the only flag.
#[track_caller]
fn all_reach(flag: [i32; 2], terrain: &str, ours: String, rounds: u8) -> Battle {
    let keys = format!("objectives = [{flag:?}]\n{terrain}");
    let (battle, _) = after(rounds, &keys, &[ours, far_enemy()]);
    assert_eq!(battle.claims(Point::from_array(flag.map(f64::from))), [4, 0]);
    battle
}

#[test]
fn he_marches_round_a_wall() {
    all_reach([10, 18], WALL, unit("red", [10, 7, 0], &FOUR), 3);
}

#[test]
fn he_takes_the_whole_unit_up_a_wall_and_down_again() {
    let battle = all_reach([10, 11], WALL, unit("red", [10, 3, 0], &FOUR), 3);
    assert_eq!(battle.unit(OURS).boxed().count(), 4);
    all_reach([10, 3], WALL, unit("red", [10, 11, 0], &FOUR), 4);
}

#[test]
fn he_leaves_no_straggler_behind() {
    let men = ["man", "man", "man", "man at = [10, 1.6], facing = 180"];
    all_reach([10, 20], "", unit("red", [10, 6, 0], &men), 3);
}

#[test]
fn he_goes_round_to_the_side_of_a_pinned_enemy() {
    let units = [
        unit("red", [18, 10, 0], &FOUR),
        unit("red", [17, 4, 0], &FOUR),
        unit("blue", [18, 12, 180], &FOUR),
    ];
    let (_, log) = after(3, "", &units);
    assert!(blows(&log).iter().any(|it| it.kind == BlowKind::Strike && it.arc != FacingArc::Front));
}

#[test]
fn he_turns_to_face_a_flanker_and_strikes_him() {
    let units = [unit("red", [18, 10, 0], &FOUR), unit("blue", [20, 10, 270], &FOUR)];
    let (battle, log) = after(1, "", &units);
    assert_eq!(battle.unit(OURS).tray.unwrap().pose, pose([18, 10, 90]));
    assert!(blows(&log).iter().any(|it| it.kind == BlowKind::Strike));
}

#[test]
fn a_winner_marches_on_with_the_action_that_he_gains() {
    let units = [
        unit("red", [18, 7, 0], &FOUR),
        unit("blue", [18, 12, 180], &["man place = 'front-left', wounded = 1"]),
        far_enemy(),
    ];
    let (_, log) = watch(position("objectives = [[18, 20]]", &units), Level::Squire, 1, 6);
    let after_winning = log.iter().skip_while(|it| !matches!(it, Event::Prevailed { .. }));
    assert_eq!(after_winning.filter(|it| matches!(it, Event::TrayMoved { .. })).count(), 1);
}

#[test]
fn his_archers_come_into_range_and_no_nearer() {
    let units = [unit("red", [18, 3, 0], &["longbow"; 4]), unit("blue", [18, 22, 180], &FOUR)];
    let (battle, log) = after(5, "", &units);
    assert!(blows(&log).iter().any(|it| (it.kind, it.arc) == (BlowKind::Shot, FacingArc::Front)));
    assert!(battle.unit(OURS).tray.unwrap().at().y < 15.0);
}

#[test]
fn he_catches_a_fugitive() {
    let ours = unit("red", [14, 6, 0], &["man", "man", "man at = [18, 9], abandoned = true"]);
    let (battle, _) = after(1, "objectives = [[14, 18]]", &[ours, far_enemy()]);
    assert_eq!(battle.figure(FigureId(2)).status, Status::Steady);
}

#[test]
fn a_skirmisher_leaves_his_unit_for_a_vacant_objective() {
    let ours = unit("red", [8, 6, 0], &["man", "man", "scout"]);
    let (battle, _) = after(3, "objectives = [[8, 10], [22, 6]]", &[ours, far_enemy()]);
    let holders = battle.field().objectives.iter().map(|&at| battle.holder(at));
    assert_eq!(Vec::from_iter(holders), [Some(Side::Red); 2]);
}

#[test]
fn blows_are_not_heaped_on_the_dying_unless_a_stand_is_named() {
    let dying = |x| unit("blue", [x, 12, 180], &["man place = 'front-left', wounded = 1"]);
    let battle = position("", &[unit("red", [18, 4, 0], &["longbow"; 4]), dying(15), dying(21)]);
    let at_far = |aims: Aims| aims.iter().filter(|it| it.target == FigureId(5)).count();
    assert_eq!(at_far(best_aims(&battle, OURS)), 2);
    assert_eq!(at_far(best_aims_at(&battle, OURS, StandId::Tray(UnitId(2)))), 4);
}
