//! H7: reforming and stepping up.

use crate::support::*;

fn five() -> Game {
    game([red(18, 10, 0, BOX).led_by(Captain, Face::Right, 0), far_blue()])
}

#[test]
fn a_reform_rearranges_the_box_turns_it_and_changes_the_post_in_one_action() {
    let mut game = five();
    game.play(reform(0, 180, &[3, 2, 1, 0], Some((4, Face::Rear, 3.0))));
    assert_eq!((game.places(0), game.actions_left()), ([3, 2, 1, 0].map(Some), Some(1)));
    assert_near(game.figure(F(4)).spot.pose, pose(18, 14.5, 180));
    assert_eq!(game.status(4), Status::Steady);
}

#[test]
fn everyone_in_formation_is_named_once() {
    let game = five();
    game.refuses(reform(0, 0, &[0, 1, 2, 3], None), Refusal::LeftOut { figure: F(4) });
    game.refuses(reform(0, 0, &[0, 1, 2, 2], None), Refusal::NamedTwice { figure: F(2) });
    game.refuses(reform(0, 0, &[], Some((4, Face::Rear, 0.0))), Refusal::NobodyNamed);
    game.refuses(reform(0, 0, &[5], None), Refusal::NotInUnit { figure: F(5), unit: U(0) });
}

#[test]
fn only_a_leader_takes_a_post_and_within_three() {
    let game = five();
    let warrior_out = reform(0, 0, &[4, 1, 2, 3], Some((0, Face::Left, 0.0)));
    game.refuses(warrior_out, Refusal::NotALeader { figure: F(0) });
    let too_far = reform(0, 0, &[0, 1, 2, 3], Some((4, Face::Left, 3.5)));
    game.refuses(too_far, Refusal::LeaderTooFar { gap: 3.5, limit: 3.0 });
}

#[test]
fn of_five_members_a_leader_stays_outside_and_of_four_he_may_step_in() {
    let four = || red(18, 10, 0, [Sword; 3]).led_by(Captain, Face::Right, 0);
    let leader_in = || reform(0, 0, &[3, 0, 1, 2], None);
    let five = game([four().apart(Sword, 15, 10, 0), far_blue()]);
    five.refuses(leader_in(), Refusal::FifthNotLeader { unit: U(0) });
    assert_eq!(game([four(), far_blue()]).play(leader_in()).unit(U(0)).attached, None);
}

#[test]
fn a_post_is_clear_and_on_the_trays_side_of_a_wall() {
    let led = red(18, 10, 0, BOX).led_by(Captain, Face::Right, 0);
    let squads = [led, red(16, 10, 0, PAIR), far_blue()];
    let game = table(squads).wall(point(10, 11), point(26, 13)).begin();
    for (face, gap) in [(Face::Left, 0.0), (Face::Front, 0.0), (Face::Front, 2.0)] {
        let order = reform(0, 0, &[0, 1, 2, 3], Some((4, face, gap)));
        game.refuses(order, Refusal::PostBlocked { figure: F(4) });
    }
}

#[test]
fn a_leader_who_finds_himself_across_a_wall_can_be_called_in() {
    let led = red(18, 10, 0, BOX).led_by(Captain, Face::Front, 2);
    let game = table([led, far_blue()]).wall(point(10, 11), point(26, 13)).begin();
    game.accepts(reform(0, 0, &[0, 1, 2, 3], Some((4, Face::Rear, 0.0))));
}

#[test]
fn members_are_called_back_from_within_three_on_the_same_level() {
    let near = red(18, 10, 0, [Sword]).apart(Scout, 22.5, 10, 0).apart(Scout, 13, 10, 0);
    let squads = [near.apart(Sword, 18, 12, 0), far_blue()];
    let mut game = table(squads).wall(point(10, 11), point(26, 13)).begin();
    let too_far = Refusal::TooFarToRecall { figure: F(2), distance: 3.5, limit: 3.0 };
    game.refuses(reform(0, 0, &[0, 2], None), too_far);
    game.refuses(reform(0, 0, &[0, 3], None), Refusal::OtherLevel { figure: F(3) });
    assert_eq!(game.offers(U(0)).recallable().as_slice(), [F(0), F(1)]);
    assert_near(game.play(reform(0, 0, &[0, 1], None)).at(1), point(18.5, 10.5));
}

#[test]
fn nobody_is_called_through_a_wall() {
    let squads = [red(18, 10, 0, [Sword]).apart(Sword, 18, 14, 0), far_blue()];
    let game = table(squads).wall(point(10, 11), point(26, 13)).begin();
    game.refuses(reform(0, 0, &[0, 1], None), Refusal::OtherLevel { figure: F(1) });
}

#[test]
fn a_lost_tray_is_set_down_under_the_anchor_where_it_fits() {
    let set_down = |y| {
        let mut game = game([lone_red(Sword, 18, y, 0).apart(Sword, 21, y, 0), far_blue()]);
        game.play(reform(0, 0, &[0, 1], None)).unit(U(0)).tray.unwrap().at()
    };
    assert_near([set_down(10.0), set_down(0.5)], [point(18.5, 9.5), point(18.5, 1)]);
}

#[test]
fn the_suggested_reform_puts_a_thrown_man_back_in_his_place() {
    let mut game = game([red(18, 10, 0, PAIR), blue(18, 12, 180, BOX)]);
    game.roll(attack(0, &[(0, 3)]), &[4]).play(pass(0));
    assert_eq!(game.places(1)[1], None);
    let suggested = game.offers(U(1)).reform().unwrap();
    assert_eq!(game.play(Order::Reform(suggested)).places(1), [2, 3, 4, 5].map(Some));
}

#[test]
fn stepping_into_an_empty_place_of_the_first_rank_is_free() {
    let mut game = game([red(18, 10, 0, [Nobody, Sword, Sword, Sword]), far_blue()]);
    let step_up = |figure| Order::StepUp { figure: F(figure) };
    game.refuses(step_up(0), Refusal::NoPlaceAhead { figure: F(0) });
    game.play(step_up(2));
    assert_eq!((game.places(0), game.actions_left()), ([Some(2), Some(0), Some(1), None], Some(2)));
    game.refuses(step_up(1), Refusal::NoPlaceAhead { figure: F(1) });
}

#[test]
fn a_leader_posted_beside_an_enemy_must_be_square_to_him() {
    let led = || red(18, 10, 0, BOX).led_by(Captain, Face::Rear, 0);
    let forward = || reform(0, 0, &[0, 1, 2, 3], Some((4, Face::Front, 2.0)));
    let crooked = Refusal::NotSquare { stand: tray(1), limit: 1.0 };
    game([led(), blue(19.6, 15.2, 180, PAIR)]).refuses(forward(), crooked);
    game([led(), blue(18, 15.2, 180, PAIR)]).accepts(forward());
}

#[test]
fn calling_a_leader_out_of_melee_takes_the_whole_activation() {
    let led = red(18, 10, 0, BOX).led_by(Captain, Face::Right, 0);
    let mut game = game([led, blue(18, 12, 180, BOX)]);
    let post = |face| reform(0, 0, &[0, 1, 2, 3], Some((4, face, 0.0)));
    assert_eq!(game.clone().play(post(Face::Rear)).actions_left(), None);
    assert_eq!(game.play(post(Face::Left)).actions_left(), Some(1));
    game.refuses(post(Face::Rear), Refusal::Engaged { unit: U(0) });
}

#[test]
fn a_turn_that_meets_an_enemy_is_a_charge_and_setting_a_lost_tray_down_is_not() {
    let turning = game([red(18, 10, 0, PAIR), blue(18, 13.2, 180, PAIR)]);
    let askew = Refusal::NotSquare { stand: tray(1), limit: 1.0 };
    turning.refuses(reform(0, 45, &[0, 1], None), askew);
    let scattered = game([lone_red(Sword, 18, 10, 0), lone_blue(Sword, 20.4, 9.5, 0)]);
    scattered.accepts(reform(0, 0, &[0], None));
}
