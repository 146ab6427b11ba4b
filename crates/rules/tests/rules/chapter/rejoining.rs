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
