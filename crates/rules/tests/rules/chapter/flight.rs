//! A15, R12, R13: a fugitive's edge and his run.

use crate::support::*;

/// A red fugitive, `F(2)`, far from his unit.
fn fleeing(x: f64, y: f64, others: impl IntoIterator<Item = Squad>) -> Table {
    table([red(2, 22, 0, PAIR).fleeing(Sword, x, y)].into_iter().chain(others))
}

fn run(table: Table) -> (FlightEnd, Point, Option<WallId>) {
    let flight = table.judge().flights[0];
    (flight.end, flight.to.at(), flight.to.wall)
}

#[test]
fn he_runs_his_own_speed_at_the_end_of_every_round_until_he_is_gone() {
    let mut game = game([red(4, 20, 0, PAIR).fleeing(Scout, 18, 11), far_blue()]);
    assert_near(game.end_round().at(2), point(18, 5));
    assert_eq!((game.end_round().status(2), game.stand(base(2))), (Status::Fled, None));
}

#[test]
fn ties_go_to_his_own_edge_then_west_then_east_then_the_enemys() {
    let edge = |side, x, y| {
        let position = table([trayless(side).fleeing(Sword, x, y)]).size(24, 24).battle();
        let edge = Flight::of(&position, F(0)).edge;
        assert_eq!(position.figure(F(0)).spot.pose.facing, edge.facing());
        edge
    };
    assert_eq!(Side::BOTH.map(|side| edge(side, 12.0, 12.0)), [Edge::South, Edge::North]);
    assert_eq!(Side::BOTH.map(|side| edge(side, 5.0, 5.0)), [Edge::South, Edge::West]);
    assert_eq!(Side::BOTH.map(|side| edge(side, 19.0, 19.0)), [Edge::East, Edge::North]);
    assert_eq!([5.001, 5.002].map(|y| edge(Side::Red, 5.0, y)), [Edge::South, Edge::West]);
    let narrow = table([trayless(Side::Red).fleeing(Sword, 3, 12)]).size(6, 24).battle();
    assert_eq!(Flight::of(&narrow, F(0)).edge, Edge::West);
}

#[test]
fn exactly_one_run_from_the_edge_he_leaves() {
    for y in [0.5, 4.5, 4.501] {
        assert_eq!(run(fleeing(18.0, y, [])).0, FlightEnd::Leaves);
    }
    assert_near(run(fleeing(18.0, 4.502, [])), (FlightEnd::Runs, point(18, 0.502), None));
}

#[test]
fn as_near_to_two_edges_he_keeps_to_one() {
    let mut game = fleeing(10.0, 10.0, [far_blue()]).begin();
    assert_near([game.end_round().at(2), game.end_round().at(2)], [point(10, 6), point(10, 2)]);
}

#[test]
fn the_nearest_to_his_edge_runs_first_whatever_his_side_and_ties_go_by_the_list() {
    let blues = far_blue().fleeing(Sword, 20, 18).fleeing(Sword, 22, 19);
    let flights = fleeing(18.0, 6.0005, [blues]).judge().flights;
    assert_eq!(flights.iter().map(|it| it.figure.0).collect::<Vec<_>>(), [6, 2, 5]);
}

#[test]
fn he_slips_through_enemies_and_goes_on_until_clear() {
    let end = |enemies: Vec<Squad>| run(fleeing(18.0, 11.0, enemies)).1;
    assert_near(end(vec![blue(18, 9, 0, PAIR)]), point(18, 7));
    assert_near(end(vec![blue(18, 5.5, 0, PAIR)]), point(18, 7));
    assert_near(end(vec![blue(18, 7, 0, PAIR), blue(18, 4.5, 0, PAIR)]), point(18, 3));
}

#[test]
fn going_on_until_clear_may_take_him_off_the_table() {
    assert_eq!(run(fleeing(18.0, 6.0, [blue(18, 1.5, 0, PAIR)])).0, FlightEnd::Leaves);
}

#[test]
fn he_runs_over_a_wall_or_onto_it_but_never_ends_on_its_rim() {
    let over = |south, north| run(fleeing(18.0, 11.5, []).wall(point(10, south), point(26, north)));
    let ends = |found: (_, Point, _), y, wall| {
        assert_eq!((found.0, found.2), (FlightEnd::Runs, wall));
        assert!(found.1.distance(point(18, y)) < 0.001, "{found:?}");
    };
    ends(over(8.5, 10.5), 7.5, None);
    ends(over(6.0, 9.0), 7.5, Some(WallId(0)));
    ends(over(4.0, 7.5), 7.0, Some(WallId(0)));
    ends(over(7.5, 10.0), 7.0, None);
}

#[test]
fn a_side_with_only_fugitives_is_passed_over_and_the_battle_goes_on() {
    let routed = trayless(Side::Red).fleeing(Sword, 16, 10).fleeing(Sword, 18, 10);
    let mut game = game([routed, far_blue()]);
    assert_eq!(game.turn(), Some(Side::Blue));
    game.end_round().end_round().end_round();
    let outcome = Outcome { winner: Some(Side::Blue), ending: Ending::WipedOut };
    assert_eq!(game.phase(), Phase::Over(outcome));
}

#[test]
fn of_fugitives_as_near_to_their_edge_joiners_run_last_in_the_order_they_joined() {
    let runners = red(2, 22, 0, PAIR).fleeing(Sword, 18, 11.5).fleeing(Sword, 18, 10);
    let mut game = game([runners, red(18, 8, 0, [Sword]).apart(Sword, 21, 8, 0), far_blue()]);
    game.end_round();
    for (figure, x) in [(2, 8), (3, 10), (5, 12)] {
        let astray = Correction::Apart { figure: F(figure), to: pose(x, 5, 0) };
        game.battle.correct(astray, &mut || 1, &mut Vec::new()).unwrap();
    }
    assert_eq!(judge(&game).flights.iter().map(|it| it.figure.0).collect::<Vec<_>>(), [5, 3, 2]);
}

#[test]
fn he_stops_in_a_gap_a_thousandth_narrower_than_his_base_but_in_no_narrower_one() {
    let end = |y| run(fleeing(18.0, 11.0, [blue(18, 7, 0, PAIR), blue(18, y, 0, PAIR)])).1;
    assert_near([end(4.001), end(4.002)], [point(18, 5.5), point(18, 2.502)]);
}
