//! H6: a turn and a short move in melee.

use crate::support::*;

fn against(enemy: Squad) -> Game {
    table([red(18, 10, 0, PAIR), enemy]).rules(|it| it.movement.shuffle = 1.0).begin()
}

#[test]
fn a_flanked_unit_turns_for_one_action_and_strikes_with_the_other() {
    let mut game = against(blue(20, 10, 270, PAIR));
    assert_eq!(game.play(go(tray(0), 18, 10, 90)).actions_left(), Some(1));
    game.accepts(attack(0, &[(0, 2)]));
}

#[test]
fn a_move_of_more_than_an_inch_still_takes_the_whole_activation() {
    let left = |y| against(blue(20, 10, 270, PAIR)).play(go(tray(0), 18, y, 0)).actions_left();
    assert_eq!([left(11.0), left(11.01)], [Some(1), None]);
}

#[test]
fn after_a_strike_it_may_shuffle_but_not_withdraw() {
    let mut game = against(blue(18, 12, 180, PAIR));
    game.play(attack(0, &[(0, 2)])).accepts(go(tray(0), 18, 9, 0));
    game.refuses(go(tray(0), 18, 8.9, 0), Refusal::Engaged { unit: U(0) });
}
