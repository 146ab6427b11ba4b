//! A13, H12: skirmishers act apart.

use crate::support::*;

#[test]
fn a_skirmisher_leaves_the_tray_at_his_own_speed_in_the_trays_move() {
    let mut game = game([red(18, 10, 0, [Scout, Guard]), far_blue()]);
    game.play(go(base(0), 17.5, 16.5, 30)).play(go(tray(0), 18, 9, 0));
    assert_eq!((game.places(0), game.actions_left()), ([None, Some(1), None, None], Some(1)));
    assert_eq!((game.status(0), game.facing(0)), (Status::Steady, 30));
}

#[test]
fn one_who_rode_with_the_tray_needs_another_action_to_leave_it() {
    let mut game = game([red(18, 10, 0, [Scout, Sword]), far_blue()]);
    game.play(go(tray(0), 18, 14, 0)).play(go(base(0), 17.5, 20, 0));
    assert_eq!(game.actions_left(), Some(0));
}

#[test]
fn he_must_step_clear_of_the_tray_unless_he_is_the_last_on_it() {
    let step = || go(base(0), 17.5, 11, 0);
    let pair = game([red(18, 10, 0, [Scout, Scout]), far_blue()]);
    pair.refuses(step(), Refusal::Overlap { stand: tray(0), by: 0.5 });
    assert_eq!(game([red(18, 10, 0, [Scout]), far_blue()]).play(step()).stand(tray(0)), None);
}

#[test]
fn far_from_his_unit_he_strikes_in_its_attack_and_under_its_commander() {
    let unit = red(4, 4, 0, [Captain]).apart(Scout, 18, 10, 0);
    let game = game([unit, lone_blue(Sword, 18, 11, 180)]);
    assert_eq!(game.modifiers(1, 2), [(Reason::Command, 1)]);
    game.accepts(attack(0, &[(1, 2)]));
}

#[test]
fn his_being_engaged_does_not_pin_the_tray() {
    let unit = red(4, 4, 0, PAIR).apart(Scout, 18, 10, 0);
    let mut game = game([unit, lone_blue(Sword, 18, 11, 180)]);
    game.play(go(tray(0), 4, 8, 0)).play(go(tray(0), 4, 12, 0));
    game.refuses(go(base(2), 18, 8, 0), Refusal::Engaged { unit: U(0) });
}
