//! H11: walls, levels and climbing.

use crate::support::*;

const TOP: Option<WallId> = Some(WallId(0));
const SOUTH: Face = Face::Rear;
const NORTH: Face = Face::Front;

/// A wall four deep, whose south face is at y = 11.
fn walled(squads: impl IntoIterator<Item = Squad>) -> Game {
    table(squads.into_iter().chain([far_blue()])).wall(point(10, 11), point(26, 15)).begin()
}

fn level(game: &Game, figure: u16) -> Option<WallId> {
    game.figure(F(figure)).spot.wall
}

#[test]
fn the_first_two_wait_on_top_and_the_tray_follows_the_last() {
    let mut game = walled([red(18, 10, 0, BOX)]);
    game.play(climb(0, SOUTH, &[0, 1]));
    assert_near([game.at(0), game.at(1)], [point(17.5, 11.5), point(18.5, 11.5)]);
    assert_eq!([0, 1, 2, 3].map(|figure| level(&game, figure)), [TOP, TOP, None, None]);
    assert_eq!(game.places(0), [None, None, Some(2), Some(3)]);
    game.play(climb(0, SOUTH, &[2, 3]));
    assert_near(game.unit(U(0)).tray, Some(Spot { pose: pose(18, 12, 0), wall: TOP }));
    assert_eq!(game.places(0), [0, 1, 2, 3].map(Some));
}

#[test]
fn climbing_down_works_the_same_way() {
    let mut game = walled([red(18, 14, 0, PAIR)]);
    game.play(climb(0, NORTH, &[0, 1]));
    assert_near(game.unit(U(0)).tray, Some(Spot { pose: pose(18, 16, 0), wall: None }));
}

#[test]
fn two_climb_at_a_time_from_one_level_and_next_to_the_face() {
    let game = walled([red(18, 9.5, 0, [Sword; 3]).apart(Sword, 20, 11.5, 0)]);
    game.accepts(climb(0, SOUTH, &[0, 1]));
    game.refuses(climb(0, SOUTH, &[0, 1, 2]), Refusal::TooManyClimbers { count: 3, limit: 2 });
    game.refuses(climb(0, SOUTH, &[0, 3]), Refusal::OtherLevel { figure: F(3) });
    let far_side = Refusal::NotAtWall { figure: F(0), distance: 4.5, limit: 0.5 };
    game.refuses(climb(0, NORTH, &[0]), far_side);
}

#[test]
fn escalade_takes_the_whole_unit_up_in_one_action() {
    let mut game = walled([red(18, 10, 0, BOX).led_by(Sapper, Face::Right, 0)]);
    game.play(climb(0, SOUTH, &[0, 1, 2, 3, 4]));
    assert!(game.used("escalade"));
    assert_eq!([0, 1, 2, 3, 4].map(|figure| level(&game, figure)), [TOP; 5]);
    assert_eq!((game.unit(U(0)).attached, game.actions_left()), (Some(F(4)), Some(1)));
}

#[test]
fn a_leader_left_below_climbs_after_his_tray() {
    let mut game = walled([red(18, 10, 0, BOX).led_by(Captain, Face::Right, 0)]);
    game.play(climb(0, SOUTH, &[0, 1])).play(climb(0, SOUTH, &[2, 3])).end_round();
    assert_eq!((level(&game, 4), game.status(4)), (None, Status::Steady));
    assert_eq!(level(game.play(climb(0, SOUTH, &[4])), 4), TOP);
}

#[test]
fn those_who_wait_are_abandoned_if_the_tray_walks_away() {
    let mut game = walled([red(18, 10, 0, BOX)]);
    game.play(climb(0, SOUTH, &[0, 1])).end_round();
    game.play(go(tray(0), 18, 8, 0)).play(Order::EndMove { unit: U(0) });
    assert_eq!(game.status(0), Status::Steady);
    game.play(go(tray(0), 18, 6, 0)).play(pass(0));
    assert_eq!([game.status(0), game.status(1)], [Status::Fugitive; 2]);
}

#[test]
fn a_climber_lands_aside_of_a_defender() {
    let mut game = walled([lone_red(Sword, 18.2, 10.5, 0), lone_blue(Sword, 18, 11.5, 180)]);
    game.play(climb(0, SOUTH, &[0]));
    assert!(game.at(0).distance(point(19, 11.5)) < 0.001);
    assert_eq!(game.turn(), Some(Side::Blue), "climbing while engaged takes the activation");
}

#[test]
fn a_full_wall_cannot_be_climbed() {
    let squads = [red(18, 10, 0, PAIR), blue(18, 12, 180, PAIR)];
    let game = table(squads).wall(point(17, 11), point(19, 13)).begin();
    game.refuses(climb(0, SOUTH, &[0]), Refusal::NoLanding { figure: F(0) });
    assert_eq!(game.offers(U(0)).climbs(), []);
}

#[test]
fn where_the_tray_has_no_room_it_is_lost() {
    let mut game = walled([red(18, 10, 0, PAIR), red(18, 13, 0, PAIR)]);
    game.play(climb(0, SOUTH, &[0, 1]));
    assert_eq!((game.unit(U(0)).tray, level(&game, 0), level(&game, 1)), (None, TOP, TOP));
}

#[test]
fn the_climb_on_offer_takes_the_first_rank() {
    let offers = walled([red(18, 10, 0, BOX)]).offers(U(0)).climbs().into_iter().map(Order::Climb);
    assert_eq!(offers.collect::<Vec<_>>(), [climb(0, SOUTH, &[0, 1])]);
}

#[test]
fn melee_across_levels_is_at_minus_one_from_below() {
    let game = walled([red(18, 10, 0, PAIR), blue(18, 12, 180, PAIR)]);
    assert_eq!(
        [game.modifiers(0, 2), game.modifiers(2, 0)],
        [vec![(Reason::FromBelow, -1)], vec![]]
    );
}
