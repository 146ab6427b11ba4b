//! A6, A12 to A14, R9 to R11: who is Abandoned.

use crate::support::*;

fn abandoned(squads: impl IntoIterator<Item = Squad>) -> Vec<u16> {
    table(squads).judge().abandoned.iter().map(|figure| figure.0).collect()
}

/// The anchor of a unit with no tray, whose members stand in a row.
fn anchor(row: &[(Kind, i32)]) -> StandId {
    let squad = row.iter().fold(trayless(Side::Red), |it, &(kind, x)| it.apart(kind, x, 10, 0));
    table([squad]).battle().anchor(U(0)).unwrap().id
}

#[test]
fn more_than_three_from_the_tray_edge_to_edge_is_abandoned() {
    for kind in [Sword, Captain, Troll] {
        assert_eq!(abandoned([red(18, 10, 0, PAIR).apart(kind, 22.501, 10, 0)]), [0; 0]);
        assert_eq!(abandoned([red(18, 10, 0, PAIR).apart(kind, 22.502, 10, 0)]), [2]);
    }
}

#[test]
fn the_distance_comes_from_the_ruleset() {
    let position = table([red(18, 10, 0, PAIR).apart(Sword, 22, 10, 0)]);
    assert_eq!(position.rules(|it| it.chapter.cohesion = 2.0).judge().abandoned, [F(2)]);
}

#[test]
fn with_a_distance_of_nothing_he_must_touch_the_tray() {
    let at = |x| table([red(18, 10, 0, PAIR).apart(Sword, x, 10, 0)]);
    let abandoned = |x| at(x).rules(|it| it.chapter.cohesion = 0.0).judge().abandoned;
    assert_eq!([abandoned(19.5), abandoned(19.6)], [vec![], vec![F(2)]]);
}

#[test]
fn neither_a_comrade_nor_another_unit_nearby_helps() {
    let chain = red(18, 10, 0, PAIR).apart(Sword, 22, 10, 0).apart(Sword, 23, 10, 0);
    assert_eq!(abandoned([chain, red(24.5, 10, 0, PAIR)]), [3]);
}

#[test]
fn a_skirmisher_strays_freely_but_his_tray_still_anchors_the_rest() {
    let squad = red(18, 10, 0, [Scout]).apart(Scout, 2, 2, 0).apart(Sword, 30, 10, 0);
    assert_eq!(abandoned([squad]), [2]);
}

#[test]
fn without_a_tray_the_anchor_is_no_skirmisher_then_in_most_company_then_a_leader_then_first() {
    assert_eq!(anchor(&[(Scout, 4), (Scout, 5), (Sword, 20)]), base(2));
    assert_eq!(anchor(&[(Captain, 4), (Sword, 8), (Sword, 12)]), base(1));
    assert_eq!(anchor(&[(Sword, 4), (Captain, 20)]), base(1));
    assert_eq!(anchor(&[(Sword, 4), (Sword, 20)]), base(0));
}

#[test]
fn a_joiner_is_listed_last() {
    let runner = red(4, 20, 0, PAIR).fleeing(Sword, 18, 8);
    let mut game = game([runner, lone_red(Sword, 18, 5, 0), far_blue()]);
    game.end_round();
    assert_eq!(game.unit(U(1)).steady.as_slice(), [F(3), F(2)]);
    assert_eq!(game.anchor(U(1)).unwrap().id, base(3));
}

#[test]
fn he_turns_to_his_edge_at_once_and_takes_no_more_orders() {
    let mut game = game([red(18, 10, 0, PAIR).apart(Sword, 18, 6, 0), far_blue()]);
    game.play(go(tray(0), 18, 11, 0)).play(Order::EndMove { unit: U(0) });
    assert!(game.log.contains(&Event::Abandoned {
        figure: F(2),
        distance: 3.5,
        edge: Edge::South
    }));
    assert_eq!((game.status(2), game.facing(2)), (Status::Fugitive, 180));
    let step_up = Order::StepUp { figure: F(2) };
    for order in
        [go(base(2), 18, 7, 0), attack(0, &[(2, 3)]), reform(0, 0, &[0, 1, 2], None), step_up]
    {
        game.refuses(order, Refusal::Fugitive { figure: F(2) });
    }
}

#[test]
fn his_unit_coming_near_does_not_bring_him_back() {
    let mut game = game([red(18, 10, 0, PAIR).fleeing(Sword, 18, 15), far_blue()]);
    game.play(go(tray(0), 18, 13.5, 0));
    assert_eq!(game.status(2), Status::Fugitive);
}

#[test]
fn the_dead_are_removed_before_the_check_so_a_last_survivor_plays_on() {
    let pair = blue(18, 12, 180, [Sword]).wounded().apart(Captain, 18, 16, 90);
    let mut game = game([red(18, 10, 0, PAIR), pair]);
    game.roll(attack(0, &[(0, 2)]), &[6]).play(pass(0));
    assert!(game.log.contains(&Event::LastSurvivor { figure: F(3), was_fleeing: false }));
    game.play(go(base(3), 22, 16, 90)).play(go(base(3), 26, 16, 90));
    assert_eq!((game.round(), game.status(3)), (2, Status::Steady));
}

#[test]
fn a_last_survivor_is_announced_once() {
    let mut game = game([lone_red(Sword, 18, 10, 0), far_blue()]);
    let log = &game.end_round().log;
    assert_eq!(log.iter().filter(|it| matches!(it, Event::LastSurvivor { .. })).count(), 1);
}

fn last_comrade_killed(keeps_running: bool) -> Game {
    let pair = blue(18, 12, 180, [Sword]).wounded().fleeing(Sword, 30, 12);
    let table = table([red(18, 10, 0, PAIR), pair]);
    let mut game = table.rules(|it| it.rulings.last_fugitive_runs = keeps_running).begin();
    game.roll(attack(0, &[(0, 2)]), &[6]);
    game
}

#[test]
fn a_fugitive_left_alone_is_steady_again_facing_as_he_was() {
    let game = last_comrade_killed(false);
    assert_eq!((game.status(3), game.facing(3)), (Status::Steady, 90));
}

#[test]
fn the_switch_keeps_the_last_fugitive_running() {
    let mut game = last_comrade_killed(true);
    assert_near((game.end_round().status(3), game.at(3)), (Status::Fugitive, point(34, 12)));
}

#[test]
fn of_two_fugitives_the_one_who_stays_recovers_only_after_the_last_flight() {
    let both = trayless(Side::Red).fleeing(Sword, 10, 2).fleeing(Sword, 18, 9);
    let mut game = game([both, far_blue()]);
    assert_eq!(game.status(1), Status::Fugitive);
    game.end_round();
    assert_eq!([game.status(0), game.status(1)], [Status::Fled, Status::Steady]);
    assert_near(game.at(1), point(18, 5));
}
