//! A16, R14, R15: a friendly unit on a fugitive's path.

use crate::support::*;

/// `F(2)` runs south from (18, 10) towards the other units, `U(1)` onwards.
fn towards(kind: Kind, others: impl IntoIterator<Item = Squad>) -> Table {
    table([red(2, 22, 0, PAIR).fleeing(kind, 18, 10)].into_iter().chain(others))
}

fn end(kind: Kind, others: impl IntoIterator<Item = Squad>) -> FlightEnd {
    towards(kind, others).judge().flights[0].end
}

const fn joins(unit: u16, place: Option<Place>) -> FlightEnd {
    FlightEnd::Joins { unit: U(unit), place, attached: false }
}

#[test]
fn he_takes_the_first_empty_place_and_the_units_facing_and_keeps_his_wounds() {
    let runner = red(2, 22, 0, PAIR).fleeing(Sword, 18, 10).wounded();
    let mut game = game([runner, red(18, 7, 90, [Sword, Nobody, Sword]), far_blue()]);
    game.end_round();
    let joiner = *game.figure(F(2));
    assert_eq!((joiner.status, joiner.unit, joiner.wounds), (Status::Steady, U(1), 1));
    assert_eq!(game.places(1), [Some(3), Some(2), Some(4), None]);
    assert_near(joiner.spot.pose, pose(18.5, 6.5, 90));
    assert_near(game.play(go(tray(1), 20, 7, 90)).at(2), point(20.5, 6.5));
}

#[test]
fn his_own_unit_counts_like_any_other() {
    let flights = table([red(18, 7, 0, PAIR).fleeing(Sword, 18, 10)]).judge().flights;
    assert_eq!(flights[0].end, joins(0, Some(Place::RearLeft)));
}

#[test]
fn touching_an_anchor_is_not_running_into_it() {
    let met = |x, y| end(Sword, [red(x, y, 0, PAIR)]) != FlightEnd::Runs;
    assert_eq!([met(19.5, 7.0), met(19.498, 7.0)], [false, true]);
    assert_eq!([met(18.0, 4.5), met(18.0, 4.502)], [false, true]);
    assert!(!met(18.0, 11.5));
}

#[test]
fn clipping_the_corner_of_a_tray_at_the_end_of_a_short_run_is_running_into_it() {
    let mut table = towards(Sword, [red(19.9, 8.2, 45, PAIR)]);
    table.0.profiles[Sword as usize].speed = 2.0;
    assert_eq!(table.judge().flights[0].end, joins(1, Some(Place::RearLeft)));
}

#[test]
fn a_straggler_is_no_anchor_and_an_enemy_no_friend() {
    assert_eq!(end(Sword, [red(21, 8, 0, PAIR).apart(Sword, 18, 8, 0)]), FlightEnd::Runs);
    assert_eq!(end(Sword, [blue(18, 8, 0, PAIR)]), FlightEnd::Runs);
}

#[test]
fn he_joins_the_first_met_and_of_two_at_once_the_first_listed() {
    let rear_left = Some(Place::RearLeft);
    assert_eq!(end(Sword, [red(18, 5, 0, PAIR), red(18, 8, 0, PAIR)]), joins(2, rear_left));
    assert_eq!(end(Sword, [red(19, 7, 0, PAIR), red(17, 7, 0, PAIR)]), joins(1, rear_left));
}

#[test]
fn the_distance_added_by_a_full_unit_may_carry_him_into_the_next() {
    assert_eq!(
        end(Sword, [red(18, 6, 0, BOX), red(18, 3.5, 0, PAIR)]),
        joins(2, Some(Place::RearLeft))
    );
}

#[test]
fn a_straggler_holds_a_place_and_one_leader_off_the_tray_does_not() {
    let three = || red(18, 8, 0, [Sword; 3]);
    assert_eq!(end(Sword, [three().apart(Sword, 21, 8, 0)]), FlightEnd::Runs);
    assert_eq!(end(Sword, [three().apart(Hero, 21, 8, 0)]), joins(1, Some(Place::RearRight)));
    assert_eq!(end(Sword, [three().apart(Hero, 21, 8, 0).apart(Hero, 22, 8, 0)]), FlightEnd::Runs);
}

#[test]
fn a_leader_stops_beside_a_full_unit_only_if_it_has_none() {
    let flight = towards(Captain, [red(18, 7, 90, BOX)]).judge().flights[0];
    assert_eq!(flight.end, FlightEnd::Joins { unit: U(1), place: None, attached: true });
    assert_near(flight.to.pose, pose(18, 8.5, 90));
    assert_eq!(end(Captain, [red(18, 7, 0, [Hero, Sword, Sword, Sword])]), FlightEnd::Runs);
}

#[test]
fn a_leader_does_not_take_the_empty_place_that_a_straggler_holds() {
    let host = red(18, 7, 0, [Sword; 3]).apart(Sword, 21, 7, 0);
    assert_eq!(end(Captain, [host]), FlightEnd::Joins { unit: U(1), place: None, attached: true });
}

#[test]
fn in_a_unit_with_no_tray_he_stops_where_he_met_it() {
    let flight = towards(Sword, [lone_red(Sword, 18, 7, 270)]).judge().flights[0];
    assert_near((flight.end, flight.to.pose), (joins(1, None), pose(18, 8, 270)));
}

#[test]
fn where_that_is_taken_he_stands_on_the_nearest_clear_spot() {
    let squads = [lone_red(Sword, 18, 7, 0), lone_blue(Sword, 18.6, 8.6, 0)];
    let aside = 0.5f64.sqrt();
    let position = towards(Sword, squads.clone()).battle();
    assert!(!base_fits(&position, F(2), point(18.6 - aside, 8.6 - aside)));
    // He touches both, on the side nearer to where he met his friend.
    let (friend, enemy) = (point(18, 7), point(18.6, 8.6));
    let half = (1.0 - friend.distance_squared(enemy) / 4.0).sqrt();
    let between = friend.midpoint(enemy) + (enemy - friend).normalize().perp() * half;
    assert_near(towards(Sword, squads).judge().flights[0].to.at(), between);
}

#[test]
fn in_a_dense_crowd_the_nearest_clear_spot_may_be_inches_away() {
    let block = [16, 18, 20].into_iter().flat_map(|x| [8.5, 10.5].map(|y| blue(x, y, 0, PAIR)));
    let beside = [blue(16.5, 6.5, 0, PAIR), blue(19.5, 6.5, 0, PAIR), lone_blue(Sword, 18, 6, 0)];
    let friends = [red(2, 22, 0, PAIR).fleeing(Scout, 18, 12), lone_red(Sword, 18, 7, 0)];
    let position = table(friends.into_iter().chain(block).chain(beside)).battle();
    let to = Flight::of(&position, F(2)).to.at();
    assert!(base_fits(&position, F(2), to) && to.distance(point(18, 5)) < 0.5, "{to}");
}

#[test]
fn a_gap_a_thousandth_narrower_than_his_base_is_a_clear_spot_and_a_narrower_one_is_not() {
    // He meets his friend at (18, 8), just east of a lane between two trays.
    let stop = |width: f64| {
        let lane = [blue(19.3, 8.6, 0, PAIR), blue(17.3 - width, 8.6, 0, PAIR)];
        let squads = [lone_red(Sword, 18, 7, 0)].into_iter().chain(lane);
        towards(Sword, squads).judge().flights[0].to.at()
    };
    assert!(stop(0.999).distance(point(17.8, 8)) < 0.002);
    assert!(stop(0.998).distance(point(18, 8)) > 1.0);
}

#[test]
fn the_first_to_run_takes_the_last_place() {
    let runners = red(2, 22, 0, PAIR).fleeing(Sword, 18, 11).fleeing(Sword, 18, 10);
    let flights = table([runners, red(18, 8, 0, [Sword; 3])]).judge().flights;
    let ends: Vec<_> = flights.iter().map(|it| (it.figure, it.end)).collect();
    assert_eq!(ends, [(F(3), joins(1, Some(Place::RearRight))), (F(2), FlightEnd::Runs)]);
}

#[test]
fn he_joins_a_unit_on_a_wall_and_stands_on_it() {
    let table = towards(Sword, [red(18, 7, 0, PAIR)]).wall(point(10, 5), point(26, 9));
    let flight = table.judge().flights[0];
    assert_eq!((flight.end, flight.to.wall), (joins(1, Some(Place::RearLeft)), Some(WallId(0))));
}

#[test]
fn a_man_whose_only_comrade_has_joined_another_unit_is_its_last_survivor() {
    let scattered = trayless(Side::Red).fleeing(Sword, 10, 6).fleeing(Sword, 20, 10);
    let mut game = game([scattered, red(10, 3, 0, PAIR), far_blue()]);
    game.play(pass(1)).roll(pass(2), &[1]);
    assert_eq!((game.figure(F(0)).unit, game.status(1)), (U(1), Status::Steady));
}
