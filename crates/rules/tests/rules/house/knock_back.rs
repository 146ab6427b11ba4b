//! H10, H13: throws, and monsters.

use crate::support::*;

/// `F(0)` at (18, 10) faces `F(1)` at (18, 11), each on his own base.
fn duel(striker: Kind, target: Kind, others: impl IntoIterator<Item = Squad>) -> Table {
    table([lone_red(striker, 18, 10, 0), lone_blue(target, 18, 11, 180)].into_iter().chain(others))
}

/// How far north the target ends.
fn thrown(table: Table, die: u8) -> Inches {
    table.begin().roll(attack(0, &[(0, 1)]), &[die]).at(1).y - 11.0
}

#[test]
fn a_throw_is_two_plus_the_margin_and_at_most_four() {
    assert_near([3, 4, 5, 6].map(|die| thrown(duel(Sword, Sword, []), die)), [0.0, 2.0, 3.0, 4.0]);
    assert_near(thrown(duel(Axe, Sword, []), 6), 4.0);
}

#[test]
fn a_monster_adds_two_under_the_same_cap_and_is_not_thrown() {
    assert_near([4, 6].map(|die| thrown(duel(Troll, Sword, []), die)), [4.0, 4.0]);
    assert_near(thrown(duel(Troll, Troll, []), 6), 0.0);
}

#[test]
fn the_distance_counts_beyond_his_tray_so_a_hard_blow_makes_a_fugitive() {
    for (die, y, status) in [(5, 16.5, Status::Steady), (6, 17.5, Status::Fugitive)] {
        let mut game = game([red(18, 10, 0, PAIR), blue(18, 12, 180, BOX)]);
        game.roll(attack(0, &[(0, 3)]), &[die]);
        assert_near((game.at(3), game.status(3)), (point(17.5, y), status));
    }
}

#[test]
fn he_is_thrown_once_straight_away_from_the_best_hit() {
    let strikers = lone_red(Sword, 18, 10, 0).apart(Sword, 17, 11, 90);
    let mut game = game([strikers, lone_blue(Hero, 18, 11, 225)]);
    game.roll(attack(0, &[(0, 2), (1, 2)]), &[4, 5]);
    assert_near((game.at(2), game.facing(2)), (point(21, 11), 225));
}

#[test]
fn the_dead_are_not_thrown() {
    let mut game = game([red(18, 10, 0, PAIR), blue(18, 12, 180, BOX)]);
    game.roll(attack(0, &[(0, 3), (1, 3)]), &[6, 6]);
    assert_eq!((game.status(3), game.stand_of(F(3))), (Status::Dead, None));
    assert!(!game.log.iter().any(|event| matches!(event, Event::Thrown { .. })));
}

#[test]
fn he_passes_over_friends_and_falls_short_rather_than_land_on_one() {
    assert_near(thrown(duel(Sword, Sword, [blue(18, 13, 0, PAIR)]), 6), 4.0);
    assert_near(thrown(duel(Sword, Sword, [blue(18, 15, 0, PAIR)]), 6), 2.5);
}

#[test]
fn enemies_walls_and_the_tables_edge_stop_him() {
    let duel = |others| duel(Sword, Sword, others);
    assert_near(thrown(duel(Some(lone_red(Sword, 18, 13, 0))), 6), 1.0);
    assert_near(thrown(duel(None).wall(point(10, 12), point(26, 14)), 6), 0.5);
    assert_near(thrown(duel(None).size(36, 13), 6), 1.5);
}

#[test]
fn with_no_room_beyond_his_tray_he_keeps_his_place() {
    let mut game = table([red(18, 10, 0, PAIR), blue(18, 12, 180, PAIR)]).size(36, 13.5).begin();
    game.roll(attack(0, &[(0, 3)]), &[6]);
    assert_eq!((game.places(1)[1], game.figure(F(3)).wounds), (Some(3), 1));
}

#[test]
fn on_a_wall_he_stops_at_its_rim_or_at_the_tables_edge() {
    let walled = || duel(Sword, Sword, []).wall(point(10, 9), point(26, 14));
    assert_near(thrown(walled(), 6), 2.5);
    assert_near(thrown(walled().size(36, 13), 6), 1.5);
}

#[test]
fn a_thrown_fugitive_finds_his_edge_afresh() {
    let mut game = game([lone_red(Sword, 18, 10, 0), far_blue().fleeing(Sword, 18, 11)]);
    assert_eq!(game.facing(3), 180);
    game.roll(attack(0, &[(0, 3)]), &[4]);
    assert_near(game.figure(F(3)).spot.pose, pose(18, 13, 0));
}

#[test]
fn a_thrown_leader_loses_his_post_and_moves_on_his_own() {
    let led = blue(18, 14, 180, BOX).led_by(Hero, Face::Front, 3);
    let mut game = game([lone_red(Sword, 18, 8.5, 0), led]);
    game.roll(attack(0, &[(0, 5)]), &[4]).play(pass(0));
    assert_eq!(game.unit(U(1)).attached, None);
    game.accepts(go(base(5), 19, 11.5, 90));
}

#[test]
fn a_shield_wall_holds_against_the_front_only() {
    for (facing, held) in [(180, true), (90, false), (0, false)] {
        let mut game = game([red(18, 10, 0, PAIR), blue(18, 12, facing, [Castellan, Sword])]);
        game.roll(attack(0, &[(0, 3)]), &[4]);
        let target = game.figure(F(3));
        assert_eq!(target.wounds, 1);
        assert_eq!((target.place.is_some(), game.used("shield-wall")), (held, held));
    }
}
