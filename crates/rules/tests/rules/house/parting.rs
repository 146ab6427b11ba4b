//! H6: the wound for leaving a melee.

use crate::support::*;

/// The wounds left to a red pair that has backed from (18, 10) to `y`, away from an enemy.
fn after_backing(reds: Squad, enemy_facing: i32, y: f64, parting_wounds: u8) -> [u8; 2] {
    let table = table([reds, blue(18, 12, enemy_facing, PAIR)]);
    let mut game = table.rules(|it| it.movement.parting_wounds = parting_wounds).begin();
    game.play(go(tray(0), 18, y, 0));
    [0, 1].map(|it| game.figure(F(it)).wounds)
}

#[test]
fn leaving_wounds_the_first_of_those_with_most_wounds_left() {
    assert_eq!(after_backing(red(18, 10, 0, PAIR), 180, 8.0, 1), [1, 2]);
    assert_eq!(after_backing(red(18, 10, 0, [Sword, Hero]), 180, 8.0, 1), [2, 2]);
}

#[test]
fn it_never_takes_his_last_wound() {
    assert_eq!(after_backing(red(18, 10, 0, [Sword, Hero]), 180, 8.0, 50), [2, 1]);
    assert_eq!(after_backing(red(18, 10, 0, PAIR).wounded(), 180, 8.0, 1), [1, 1]);
}

#[test]
fn an_enemy_who_looks_elsewhere_is_left_unhurt() {
    for facing in [0, 90] {
        assert_eq!(after_backing(red(18, 10, 0, PAIR), facing, 8.0, 1), [2, 2]);
    }
}

#[test]
fn a_move_that_stays_engaged_costs_no_wound() {
    assert_eq!(after_backing(red(18, 10, 0, PAIR), 180, 9.0, 1), [2, 2]);
}

#[test]
fn with_no_parting_wounds_leaving_is_free() {
    assert_eq!(after_backing(red(18, 10, 0, PAIR), 180, 8.0, 0), [2, 2]);
}
