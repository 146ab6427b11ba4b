//! H4: what a move costs and what stops it.

use crate::support::*;

fn cost(game: &Game, to: Pose) -> Inches {
    game.mover(tray(0)).unwrap().cost(to)
}

#[test]
fn the_first_45_degrees_are_free_and_each_further_45_or_part_costs_one() {
    let game = game([red(18, 10, 0, PAIR), far_blue()]);
    let turns = [45, -45, 46, 90, -91, 180].map(|facing| cost(&game, pose(18, 10, facing)));
    assert_near(turns, [0.0, 0.0, 1.0, 1.0, 2.0, 3.0]);
}

#[test]
fn sideways_and_backwards_cost_double_unless_turning_is_cheaper() {
    let game = game([red(18, 10, 0, PAIR), far_blue()]);
    let poses = [pose(18, 13, 0), pose(19, 10, 0), pose(18, 8, 0), pose(21, 10, 90)];
    assert_near(poses.map(|to| cost(&game, to)), [3.0, 2.0, 4.0, 4.0]);
    // The turns before and after the straight part add up.
    assert_near(cost(&game, pose(20, 12, 0)), 8f64.sqrt() + 1.0);
}

#[test]
fn drill_makes_turning_free() {
    let mut game = game([red(18, 10, 0, [Sergeant, Sword]), far_blue()]);
    assert!(!game.play(go(tray(0), 18, 14, 0)).used("drill"));
    assert!(game.play(go(tray(0), 18, 10, 90)).used("drill"));
}

#[test]
fn the_slowest_of_those_who_move_sets_the_pace() {
    let game = game([red(18, 10, 0, [Scout, Guard]).apart(Sword, 21, 10, 0), far_blue()]);
    game.accepts(go(tray(0), 18, 13.001, 0));
    game.refuses(go(tray(0), 18, 13.002, 0), Refusal::TooFar { cost: 3.002, speed: 3.0 });
    game.accepts(go(base(2), 21, 14, 0));
}

#[test]
fn the_leader_needs_room_at_his_post() {
    let led = red(18, 10, 0, BOX).led_by(Captain, Face::Right, 0);
    let game = game([led, lone_red(Sword, 19.5, 13, 0), far_blue()]);
    game.refuses(go(tray(0), 18, 13, 0), Refusal::PostBlocked { figure: F(4) });
    game.accepts(go(tray(0), 18, 14, 0));
}

#[test]
fn the_leader_is_not_carried_through_a_wall() {
    let led = red(18, 6, 0, BOX).led_by(Captain, Face::Front, 3);
    let game = table([led, far_blue()]).wall(point(10, 11), point(26, 13)).begin();
    game.refuses(go(tray(0), 18, 10, 0), Refusal::PostBlocked { figure: F(4) });
}

#[test]
fn a_unit_without_a_tray_has_none_to_move() {
    let game = game([lone_red(Sword, 18, 10, 0), far_blue()]);
    game.refuses(go(tray(0), 18, 11, 0), Refusal::NoTray { unit: U(0) });
}

#[test]
fn friends_can_be_passed_through_but_not_stood_on() {
    let game = game([red(18, 10, 0, PAIR), red(18, 12, 0, PAIR), far_blue()]);
    game.accepts(go(tray(0), 18, 14, 0));
    game.refuses(go(tray(0), 18, 13.5, 0), Refusal::Overlap { stand: tray(1), by: 0.5 });
}

#[test]
fn enemies_cannot_be_passed_through_though_they_flee() {
    let past = |x| game([red(18, 10, 0, PAIR), far_blue().fleeing(Sword, x, 12)]);
    past(19.4).refuses(go(tray(0), 18, 14, 0), Refusal::EnemyInTheWay { stand: base(4) });
    past(19.5).accepts(go(tray(0), 18, 14, 0));
}

#[test]
fn a_wall_is_neither_crossed_nor_walked_onto_nor_off() {
    let squads = [lone_red(Sword, 18, 10.5, 0), lone_red(Sword, 14, 12, 0), far_blue()];
    let game = table(squads).wall(point(10, 11), point(26, 13)).begin();
    game.refuses(go(base(0), 18, 11, 0), Refusal::WallEdge);
    game.refuses(go(base(0), 18, 12, 0), Refusal::MustClimb);
    game.refuses(go(base(0), 18, 14, 0), Refusal::WallInTheWay);
    game.refuses(go(base(1), 14, 14, 0), Refusal::MustClimb);
    game.accepts(go(base(1), 17, 12, 90));
}

#[test]
fn nobody_walks_off_the_table() {
    let game = game([red(18, 22, 0, PAIR), far_blue()]);
    game.refuses(go(tray(0), 18, 23.5, 0), Refusal::OffTable { by: 0.5 });
}

#[test]
fn a_tray_that_starts_touching_another_can_leave_at_every_facing() {
    for facing in 0..360 {
        let start = pose(18, 12, facing);
        let Point { x, y } = start.offset(point(0, 2));
        let game = game([red(18, 12, facing, PAIR), blue(x, y, facing + 180, PAIR)]);
        for step in [point(0, -2), point(2, 0), point(-2, 0)] {
            game.accepts(Order::Move { stand: tray(0), to: start.shifted(step) });
        }
    }
}

#[test]
fn a_tray_beside_a_wall_may_turn_wherever_it_ends_clear() {
    let game = table([red(18, 10, 0, PAIR), far_blue()]).wall(point(10, 11), point(26, 13)).begin();
    for facing in 0..360 {
        let on_the_spot = go(tray(0), 18, 10, facing);
        if facing % 90 == 0 {
            game.accepts(on_the_spot);
        } else {
            game.refuses(on_the_spot, Refusal::WallEdge);
        }
        game.accepts(go(tray(0), 18, 9.58, facing));
    }
    game.accepts(go(tray(0), 21, 10, 90));
}

#[test]
fn the_farthest_move_stops_at_whatever_comes_first() {
    let squads = [red(3, 10, 0, PAIR), blue(3, 14, 180, PAIR), red(8, 10, 0, PAIR)];
    let game = table(squads).wall(point(0, 6), point(6, 8.5)).begin();
    let farthest = |bearing| {
        let way = Facing::new(bearing);
        game.mover(tray(0)).unwrap().farthest(way, way, f64::INFINITY).unwrap().at
    };
    let stops = [point(3, 12), point(6, 10), point(3, 9.5), point(1, 10)];
    assert_near([0, 90, 180, 270].map(farthest), stops);
}
