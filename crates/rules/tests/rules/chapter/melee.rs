//! A5, A9 to A11, R6 to R8: who may strike whom, and with what bonus.

use crate::support::*;

/// A red swordsman, `F(0)`, touches one face of a blue tray.
fn attacked(face: Face, ranks: [Kind; 4]) -> Table {
    let facing = Facing::new(180).in_through(face);
    let at = point(18, 12) - facing.forward() * 1.5;
    table([lone_red(Sword, at.x, at.y, facing.degrees()), blue(18, 12, 180, ranks)])
}

#[test]
fn the_front_offers_the_first_rank_and_no_bonus() {
    let game = attacked(Face::Front, BOX).begin();
    assert_eq!((game.targets(0), game.modifiers(0, 1)), (vec![1, 2], vec![]));
    game.refuses(attack(0, &[(0, 3)]), Refusal::WrongRank { figure: F(3), arc: FacingArc::Front });
}

#[test]
fn a_flank_offers_the_nearest_of_each_rank_at_plus_one() {
    let (left, right) = (attacked(Face::Left, BOX).begin(), attacked(Face::Right, BOX).begin());
    assert_eq!((left.targets(0), right.targets(0)), (vec![1, 3], vec![2, 4]));
    assert_eq!(left.modifiers(0, 3), [(Reason::Flank, 1)]);
    left.refuses(attack(0, &[(0, 2)]), Refusal::WrongRank { figure: F(2), arc: FacingArc::Flank });
}

#[test]
fn the_rear_offers_the_second_rank_at_plus_two() {
    let game = attacked(Face::Rear, BOX).begin();
    assert_eq!((game.targets(0), game.modifiers(0, 3)), (vec![3, 4], vec![(Reason::Rear, 2)]));
    game.refuses(attack(0, &[(0, 1)]), Refusal::WrongRank { figure: F(1), arc: FacingArc::Rear });
}

#[test]
fn the_far_rank_is_offered_only_once_the_near_one_is_empty() {
    let targets = |face, ranks| attacked(face, ranks).begin().targets(0);
    assert_eq!(targets(Face::Front, [Nobody, Sword, Sword, Sword]), [1]);
    assert_eq!(targets(Face::Front, [Nobody, Nobody, Sword, Sword]), [1, 2]);
    assert_eq!(targets(Face::Rear, [Sword, Sword, Sword, Nobody]), [3]);
    assert_eq!(targets(Face::Rear, [Sword, Sword, Nobody, Nobody]), [1, 2]);
    assert_eq!(targets(Face::Left, [Nobody, Sword, Sword, Sword]), [1, 2]);
}

#[test]
fn the_switch_lets_a_flank_attack_pick_any_of_the_four() {
    let any = |face| attacked(face, BOX).rules(|it| it.rulings.flank_picks_any = true).begin();
    assert_eq!(any(Face::Left).targets(0), [1, 2, 3, 4]);
    assert_eq!(any(Face::Front).targets(0), [1, 2]);
}

#[test]
fn the_bonuses_come_from_the_ruleset_and_add_to_the_total() {
    let needs = |face, target, rules: fn(&mut Ruleset)| {
        Blow::of(&attacked(face, BOX).rules(rules).battle(), aim(0, target)).unwrap().needs()
    };
    assert_eq!([needs(Face::Left, 1, |_| ()), needs(Face::Rear, 3, |_| ())], [3, 2]);
    assert_eq!(needs(Face::Left, 1, |it| it.chapter.flank_bonus = 2), 2);
    assert_eq!(needs(Face::Rear, 3, |it| it.chapter.rear_bonus = 0), 4);
}

#[test]
fn a_figure_on_his_own_base_has_arcs_too() {
    let game = game([lone_red(Sword, 18, 10, 0), lone_blue(Sword, 18, 11, 0)]);
    assert_eq!((game.targets(0), game.modifiers(0, 1)), (vec![1], vec![(Reason::Rear, 2)]));
}

#[test]
fn a_spear_strikes_from_the_second_rank_and_a_sword_does_not() {
    let game = game([red(18, 10, 0, [Sword, Sword, Spear, Sword]), blue(18, 12, 180, PAIR)]);
    let second_rank = |striker| Blow::of(&game, aim(striker, 4)).unwrap().second_rank;
    assert_eq!([second_rank(0), second_rank(2)], [false, true]);
    let short = Refusal::OutOfReach { figure: F(3), distance: 1.5, reach: 1.0 };
    game.refuses(attack(0, &[(3, 4)]), short);
}

#[test]
fn reach_includes_its_limit() {
    let targets = |y| game([lone_red(Pike, 18, 8, 0), blue(18, y, 180, [Sword])]).targets(0);
    assert_eq!([targets(12.001), targets(12.002)], [vec![1], vec![]]);
}

#[test]
fn the_enemys_centre_must_be_in_the_front_arc() {
    let facing = |facing| game([lone_red(Sword, 18, 10, facing), lone_blue(Sword, 18, 11, 0)]);
    assert_eq!(facing(45).targets(0), [1]);
    facing(46).refuses(attack(0, &[(0, 1)]), Refusal::NotInFront { figure: F(0), stand: base(1) });
}

#[test]
fn an_enemy_screens_even_as_he_flees_unless_the_line_only_touches_him() {
    let screened =
        |x| game([lone_red(Pike, 18, 10, 0), blue(18, 13, 180, PAIR).fleeing(Sword, x, 11.2)]);
    let refusal = Refusal::Screened { figure: F(0), stand: base(3) };
    screened(18.498).refuses(attack(0, &[(0, 1)]), refusal);
    assert_eq!(screened(18.5).targets(0), [1, 2, 3]);
}

#[test]
fn friends_never_screen() {
    let game = game([lone_red(Pike, 18, 9, 0), red(18, 11, 0, PAIR), blue(18, 13, 180, PAIR)]);
    assert_eq!(game.targets(0), [3, 4]);
}

#[test]
fn a_wall_blocks_only_when_neither_stand_is_on_it() {
    let across = |y| {
        let squads = [lone_red(Pike, 18, 10.5, 0), lone_blue(Pike, 18, y, 180)];
        table(squads).wall(point(10, 11), point(26, 13)).begin()
    };
    across(13.5).refuses(attack(0, &[(0, 1)]), Refusal::WallBetween { figure: F(0) });
    assert_eq!([across(12.5).targets(0), across(12.5).targets(1)], [[1], [0]]);
}

#[test]
fn a_leader_at_a_side_post_reaches_the_enemy_in_front() {
    let game = game([red(18, 10, 0, BOX).led_by(Hero, Face::Left, 0), blue(18, 12, 180, PAIR)]);
    assert_eq!(game.targets(4), [5, 6]);
}
