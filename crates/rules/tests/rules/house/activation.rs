//! H2, H3: rounds, turns, actions, and the move action that a unit's stands share.

use crate::support::*;

const END_MOVE: Order = Order::EndMove { unit: U(0) };

fn three_against_one() -> Game {
    game([red(10, 10, 0, PAIR), red(14, 10, 0, PAIR), red(18, 10, 0, PAIR), far_blue()])
}

/// `F(2)` is 2.5 behind his tray.
fn with_straggler() -> Game {
    game([red(18, 10, 0, PAIR).apart(Sword, 18, 6, 0), far_blue()])
}

#[test]
fn sides_alternate_while_both_have_units_to_activate() {
    let mut game = three_against_one();
    game.play(pass(1)).refuses(pass(0), Refusal::NotYourTurn { side: Side::Blue });
    game.play(pass(3)).refuses(pass(1), Refusal::AlreadyActivated { unit: U(1) });
    game.play(pass(0));
    assert_eq!(game.ready_units().collect::<Vec<_>>(), [U(2)]);
}

#[test]
fn a_die_picks_who_starts_each_round() {
    for die in 1..=6 {
        let mut game = game([red(10, 10, 0, PAIR), far_blue()]);
        game.play(pass(0)).roll(pass(1), &[die]);
        let first = if die <= 3 { Side::Red } else { Side::Blue };
        assert_eq!((game.round(), game.turn(), game.units_to_act(first)), (2, Some(first), 1));
    }
}

#[test]
fn the_side_that_is_behind_starts_and_on_equal_points_the_order_stays() {
    for opener in Side::BOTH {
        let table = table([red(18, 10, 0, PAIR), far_blue()]).objective(point(18, 12));
        let mut table = table.rules(|it| it.battle.underdog_first = true);
        table.position().turn = opener;
        let mut game = table.begin();
        // The flag first scores, for red, at the end of round 2.
        assert_eq!([(); 2].map(|()| game.end_round().turn()), [Some(opener), Some(Side::Blue)]);
        assert!(game.log.iter().all(|it| it.dice().is_empty()));
    }
}

#[test]
fn an_activation_is_two_actions_of_one_unit() {
    let mut game = three_against_one();
    game.play(go(tray(0), 10, 14, 0));
    game.refuses(go(tray(1), 14, 14, 0), Refusal::AnotherIsActing { unit: U(0) });
    game.refuses(END_MOVE, Refusal::NoMoveToEnd { unit: U(0) });
    assert_eq!(game.play(go(tray(0), 10, 18, 0)).turn(), Some(Side::Blue));
}

#[test]
fn a_unit_of_fugitives_cannot_be_activated() {
    let routed = trayless(Side::Red).fleeing(Sword, 16, 10).fleeing(Sword, 18, 10);
    let game = game([routed, red(10, 10, 0, PAIR), far_blue()]);
    game.refuses(pass(0), Refusal::NobodySteady { unit: U(0) });
}

#[test]
fn only_one_action_may_be_an_attack() {
    let mut game = game([red(18, 10, 0, PAIR), blue(18, 12, 180, PAIR)]);
    game.play(attack(0, &[(0, 2)]));
    game.refuses(attack(0, &[(1, 2)]), Refusal::AlreadyAttacked { unit: U(0) });
}

#[test]
fn a_tray_and_a_straggler_share_one_move_and_the_check_waits_for_both() {
    let mut game = with_straggler();
    assert_eq!(game.play(go(tray(0), 18, 14, 0)).status(2), Status::Steady);
    assert!(game.mover(base(2)).unwrap().shares_action());
    game.play(go(base(2), 18, 10, 0));
    assert!(!game.mover(base(2)).unwrap().shares_action());
    assert_eq!((game.status(2), game.actions_left()), (Status::Steady, Some(1)));
    assert!(!game.activation().unwrap().is_moving());
}

#[test]
fn a_move_that_strands_a_man_must_be_ended_on_purpose() {
    let mut game = with_straggler();
    game.play(go(tray(0), 18, 14, 0));
    game.refuses(go(tray(0), 18, 12, 0), Refusal::MoveUnfinished { figure: F(2) });
    assert_eq!(game.clone().play(pass(0)).status(2), Status::Fugitive);
    assert_eq!(game.play(END_MOVE).status(2), Status::Fugitive);
    assert_eq!(game.actions_left(), Some(1));
}

#[test]
fn moving_a_stand_again_spends_the_next_action() {
    let mut game = with_straggler();
    game.play(go(base(2), 18, 7, 0)).play(go(base(2), 18, 8, 0));
    game.refuses(go(base(2), 18, 8.5, 0), Refusal::NoActionsLeft { unit: U(0) });
    assert_eq!(game.play(go(tray(0), 18, 11, 0)).turn(), Some(Side::Blue));
}

#[test]
fn supposing_an_order_abandons_nobody_and_keeps_the_turn() {
    let mut battle = with_straggler().play(go(tray(0), 18, 14, 0)).battle.clone();
    battle.suppose(&pass(0)).unwrap();
    assert_eq!(battle.strays(U(0)).as_slice(), [(F(2), 6.5)]);
    assert_eq!(battle.turn(), Some(Side::Red));
}
