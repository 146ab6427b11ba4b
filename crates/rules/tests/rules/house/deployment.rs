//! H1: putting units on the table.

use crate::support::*;

fn pair() -> Muster {
    muster(&PAIR, &[])
}

fn two_against_one() -> Game {
    armies([pair(), led(muster(&PAIR, &PAIR), Captain, Face::Left, 1)], [pair()]).begin()
}

#[test]
fn sides_take_turns_and_then_a_die_picks_who_starts() {
    let mut game = two_against_one();
    game.refuses(deploy(2, 18, 22, 180), Refusal::NotYourTurn { side: Side::Red });
    game.play(deploy(0, 10, 2, 0)).play(deploy(2, 18, 22, 180));
    game.refuses(deploy(0, 14, 2, 0), Refusal::AlreadyDeployed { unit: U(0) });
    game.refuses(go(tray(0), 10, 3, 0), Refusal::DeployFirst);
    game.roll(deploy(1, 18, 2, 0), &[4]);
    assert_eq!((game.phase(), game.round(), game.turn()), (Phase::Play, 1, Some(Side::Blue)));
    assert_near(game.at(6), point(15.5, 2.5));
}

#[test]
fn the_whole_tray_is_within_four_of_its_own_edge() {
    let outside = |distance| Refusal::OutsideZone { distance, limit: 4.0 };
    let mut game = two_against_one();
    game.refuses(deploy(0, 10, 3, 45), outside(3.0 + 2f64.sqrt()));
    game.play(deploy(0, 10, 3, 0));
    game.refuses(deploy(2, 18, 3, 0), outside(22.0));
}

#[test]
fn the_tray_and_the_leader_both_need_room() {
    let mut game = two_against_one();
    game.play(deploy(0, 10, 2, 0)).play(deploy(2, 18, 22, 180));
    game.refuses(deploy(1, 11.5, 2, 0), Refusal::Overlap { stand: tray(0), by: 0.5 });
    game.refuses(deploy(1, 13, 2, 0), Refusal::PostBlocked { figure: F(6) });
    game.refuses(deploy(1, 18, 0.5, 0), Refusal::OffTable { by: 0.5 });
}

#[test]
fn a_unit_with_no_room_left_stays_out_and_the_battle_begins() {
    let mut game = armies([pair(), pair()], [pair()]).size(2, 24).begin();
    game.play(deploy(0, 1, 2, 0)).play(deploy(2, 1, 22, 180));
    assert_eq!((game.phase(), game.status(2)), (Phase::Play, Status::Reserve));
}

#[test]
fn spots_are_offered_only_to_the_side_whose_turn_it_is() {
    let game = two_against_one();
    assert_eq!(game.offers(U(2)).all(), []);
    let offers = game.offers(U(1)).all();
    assert_eq!(offers[0], deploy(1, 18, 3, 0));
    offers.into_iter().for_each(|order| game.accepts(order));
}

#[test]
fn a_vast_zone_is_sampled_coarsely() {
    let table = armies([pair()], [pair()]).size(1000, 1000);
    let game = table.rules(|it| it.battle.deployment = 1000.0).begin();
    assert!((1000..5000).contains(&game.offers(U(0)).all().len()));
}

#[test]
fn room_is_counted_with_trays_side_by_side_and_leaders_beyond_the_line() {
    let room = |unit: Muster| {
        armies(std::array::from_fn::<_, 14, _>(|_| unit.clone()), [pair()])
            .size(12, 14)
            .begin()
            .room_to_deploy()
    };
    assert_eq!(room(pair()), [12, 1]);
    assert_eq!(room(led(muster(&PAIR, &PAIR), Captain, Face::Left, 0)), [10, 1]);
}

#[test]
fn a_tray_in_the_middle_of_a_tight_zone_crowds_out_another_and_one_in_its_berth_does_not() {
    let game = armies([pair(), pair(), pair(), pair()], [pair()]).size(4, 24).begin();
    assert_eq!(game.zone(U(2)).crowded_out(pose(2, 2, 0)), 3);
    assert_eq!(game.zone(U(2)).crowded_out(game.zone(U(2)).berth().unwrap()), 0);
}
