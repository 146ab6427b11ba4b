//! Making a battle agree with a real table.

use crate::support::*;

fn correct(game: &mut Game, correction: Correction) -> Result<(), Refusal> {
    let (before, mut log) = (game.battle.clone(), Vec::new());
    let made = game.battle.correct(correction, &mut || 1, &mut log);
    let mut replayed = before;
    log.iter().for_each(|event| replayed.replay(event).unwrap());
    assert_eq!(replayed, game.battle);
    assert_eq!(game.table_flaws(), []);
    assert_eq!(made.is_err(), log.is_empty());
    made
}

#[test]
fn either_sides_tray_goes_anywhere_clear_with_its_leader_and_costs_no_action() {
    let mut game = game([red(5, 5, 0, BOX), blue(20, 20, 0, BOX).led_by(Captain, Face::Rear, 0)]);
    correct(&mut game, Correction::Tray { unit: U(1), to: pose(10, 12, 90) }).unwrap();
    assert_near(game.at(8), point(8.5, 12));
    assert_eq!((game.turn(), game.activation()), (Some(Side::Red), None));

    let refused = correct(&mut game, Correction::Tray { unit: U(1), to: pose(6, 5, 0) });
    assert_eq!(refused, Err(Refusal::Overlap { stand: tray(0), by: 1.0 }));
}

#[test]
fn a_figure_put_too_far_is_abandoned_only_at_the_next_check() {
    let mut game = game([red(5, 5, 0, BOX), far_blue()]);
    correct(&mut game, Correction::Apart { figure: F(3), to: pose(15, 8, 0) }).unwrap();
    assert_eq!(game.status(3), Status::Steady);
    game.play(pass(0));
    assert_eq!((game.status(3), game.facing(3)), (Status::Fugitive, 180));

    correct(&mut game, Correction::Apart { figure: F(3), to: pose(2, 12, 0) }).unwrap();
    assert_eq!(game.facing(3), 270);
}

#[test]
fn a_figure_goes_back_into_an_empty_place_but_a_fifth_stays_a_leader() {
    let squad = red(5, 5, 0, [Sword; 3]).led_by(Captain, Face::Right, 0).apart(Sword, 5, 2, 0);
    let mut game = game([squad, far_blue()]);
    let boxed = |figure, place| Correction::Boxed { figure: F(figure), place };
    let taken = correct(&mut game, boxed(4, Place::FrontLeft));
    assert_eq!(taken, Err(Refusal::PlaceTaken { figure: F(0) }));
    let fifth = correct(&mut game, boxed(3, Place::RearRight));
    assert_eq!(fifth, Err(Refusal::FifthNotLeader { unit: U(0) }));
    correct(&mut game, boxed(4, Place::RearRight)).unwrap();
    assert_eq!(game.places(0), [Some(0), Some(1), Some(2), Some(4)]);
}

#[test]
fn a_leader_put_in_the_box_leaves_his_post() {
    let mut game = game([red(5, 5, 0, PAIR).led_by(Captain, Face::Right, 0), far_blue()]);
    correct(&mut game, Correction::Boxed { figure: F(2), place: Place::RearLeft }).unwrap();
    assert_eq!(game.unit(U(0)).attached, None);
}

#[test]
fn wounds_go_up_as_well_as_down_within_the_profile() {
    let mut game = game([red(5, 5, 0, PAIR), far_blue()]);
    for left in [1, 2] {
        correct(&mut game, Correction::Wounds { figure: F(0), left }).unwrap();
        assert_eq!(game.figure(F(0)).wounds, left);
    }
    let refused = correct(&mut game, Correction::Wounds { figure: F(0), left: 3 });
    assert_eq!(refused, Err(Refusal::TooManyWounds { figure: F(0), most: 2 }));
}

#[test]
fn a_death_scores_and_play_goes_on_even_if_he_was_acting() {
    let mut game = game([lone_red(Sword, 5, 5, 0), lone_red(Sword, 9, 5, 0), far_blue()]);
    game.play(go(base(0), 5, 7, 0));
    correct(&mut game, Correction::Wounds { figure: F(0), left: 0 }).unwrap();
    assert_eq!((game.status(0), game.score(Side::Blue)), (Status::Dead, 1));
    assert_eq!((game.turn(), game.activation()), (Some(Side::Blue), None));

    correct(&mut game, Correction::Wounds { figure: F(1), left: 0 }).unwrap();
    let outcome = Outcome { winner: Some(Side::Blue), ending: Ending::WipedOut };
    assert_eq!(game.phase(), Phase::Over(outcome));
}

#[test]
fn a_figure_may_be_put_over_his_own_old_stand_but_over_no_other_that_stays() {
    let squads = [red(5, 5, 0, PAIR).apart(Sword, 8, 5, 0), red(12, 5, 0, [Sword]), far_blue()];
    let game = game(squads);
    let put = |figure, x: f64| {
        correct(&mut game.clone(), Correction::Apart { figure: F(figure), to: pose(x, 5, 0) })
    };
    let overlap = |stand| Err(Refusal::Overlap { stand, by: 0.5 });
    assert_eq!([put(2, 8.5), put(3, 13.0)], [Ok(()); 2]);
    assert_eq!([put(0, 6.0), put(3, 8.5)], [overlap(tray(0)), overlap(base(2))]);
}

#[test]
fn a_figure_taken_for_dead_comes_back_to_his_place_or_post_and_his_points_go() {
    let mut game = game([red(5, 5, 0, BOX).led_by(Captain, Face::Right, 0), far_blue()]);
    for figure in [F(1), F(4)] {
        assert!(correct(&mut game, Correction::Back { figure }).is_err());
        correct(&mut game, Correction::Wounds { figure, left: 0 }).unwrap();
    }
    assert_eq!(game.score(Side::Blue), 3);
    correct(&mut game, Correction::Back { figure: F(4) }).unwrap();
    assert_eq!((game.unit(U(0)).attached, game.score(Side::Blue)), (Some(F(4)), 1));
    correct(&mut game, Correction::Back { figure: F(1) }).unwrap();
    assert_eq!(game.places(0), [Some(0), Some(1), Some(2), Some(3)]);
    assert_eq!((game.figure(F(1)).wounds, game.score(Side::Blue)), (1, 0));
    assert_eq!(correct(&mut game, Correction::Back { figure: F(99) }), Err(Refusal::UnknownPiece));
}

#[test]
fn one_whose_place_is_taken_comes_back_beside_the_tray() {
    let mut game = game([red(5, 5, 0, BOX), far_blue()]);
    correct(&mut game, Correction::Wounds { figure: F(0), left: 0 }).unwrap();
    correct(&mut game, Correction::Boxed { figure: F(2), place: Place::FrontLeft }).unwrap();
    correct(&mut game, Correction::Back { figure: F(0) }).unwrap();
    assert_eq!((game.status(0), game.figure(F(0)).place), (Status::Steady, None));
    assert_near(game.at(0).distance(point(4.5, 5.5)), 1.0);
}
