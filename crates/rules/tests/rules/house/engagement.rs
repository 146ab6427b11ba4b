//! H6: next to the enemy.

use crate::support::*;

const PINNED: Refusal = Refusal::Engaged { unit: U(0) };

fn flanked(ranks: [Kind; 2]) -> Game {
    game([red(18, 10, 0, ranks), blue(20, 10, 270, PAIR)])
}

#[test]
fn a_steady_enemy_within_one_engages_and_a_fugitive_does_not() {
    let engaged = |enemy| game([red(18, 10, 0, PAIR), enemy]).mover(tray(0)).unwrap().is_engaged();
    assert!(engaged(blue(18, 13.001, 0, PAIR)));
    assert!(!engaged(blue(18, 13.002, 0, PAIR)));
    assert!(!engaged(far_blue().fleeing(Sword, 18, 11.5)));
}

#[test]
fn a_tray_is_pinned_by_an_enemy_at_its_leader() {
    let led = red(18, 10, 0, BOX).led_by(Hero, Face::Front, 2);
    let mut game = game([led, lone_blue(Sword, 18, 14.5, 180)]);
    assert_eq!(game.play(go(tray(0), 18, 8, 0)).turn(), Some(Side::Blue));
}

#[test]
fn turning_or_withdrawing_takes_the_whole_activation() {
    for order in [go(tray(0), 18, 10, 90), go(tray(0), 18, 14, 0)] {
        assert_eq!(flanked(PAIR).play(order).turn(), Some(Side::Blue));
    }
}

#[test]
fn nobody_strikes_and_withdraws_or_charges_and_leaves() {
    let against = |y| game([red(18, y, 0, PAIR), blue(18, 12, 180, PAIR)]);
    against(10).play(attack(0, &[(0, 2)])).refuses(go(tray(0), 18, 8, 0), PINNED);
    against(8).play(go(tray(0), 18, 10, 0)).refuses(go(tray(0), 18, 8, 0), PINNED);
}

#[test]
fn an_engaged_unit_may_reform_without_turning() {
    let mut game = flanked(PAIR);
    game.refuses(reform(0, 90, &[0, 1], None), Refusal::EngagedTurn { unit: U(0) });
    assert_eq!(game.play(reform(0, 0, &[1, 0], None)).actions_left(), Some(1));
}

#[test]
fn a_drilled_unit_turns_on_its_attacker_and_strikes_but_withdraws_like_any_other() {
    let mut game = flanked([Sergeant, Sword]);
    assert_eq!(game.clone().play(go(tray(0), 18, 14, 0)).turn(), Some(Side::Blue));
    assert!(game.play(go(tray(0), 18, 10, 90)).used("drill"));
    game.refuses(go(tray(0), 16, 10, 90), PINNED);
    game.accepts(attack(0, &[(0, 2)]));
}
