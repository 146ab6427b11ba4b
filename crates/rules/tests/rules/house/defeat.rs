//! H21: a beaten tray gives ground or breaks, and the winner gains an action.

use crate::support::*;

const HELD: [Event; 0] = [];
const WON: Event = Event::Prevailed { unit: U(0) };

/// A red pair at (18, 10) faces north, at whatever stands at (18, 12).
fn against(blues: impl IntoIterator<Item = Squad>) -> Table {
    table([red(18, 10, 0, PAIR)].into_iter().chain(blues))
        .rules(|it| (it.knock_back.tray, it.knock_back.scatter) = (2.0, 5.0))
}

/// A box whose men die of one more wound.
fn frail(facing: i32) -> Squad {
    blue(18, 12, facing, BOX).wounded()
}

/// The pair hits both of a first rank that faces it.
fn struck(table: Table) -> Game {
    table.begin().roll(attack(0, &[(0, 3), (1, 2)]), &[4, 4]).clone()
}

fn outcome(game: &Game) -> Vec<Event> {
    use Event::{Broke, GaveGround, Prevailed};
    let tells = |it: &&Event| matches!(it, GaveGround { .. } | Broke { .. } | Prevailed { .. });
    game.log.iter().filter(tells).cloned().collect()
}

fn gave(distance: Inches) -> [Event; 2] {
    let to = Spot { pose: pose(18, 12.0 + distance, 180), wall: None };
    [Event::GaveGround { unit: U(1), to, distance }, WON]
}

const fn broke(outflanked: bool) -> [Event; 2] {
    [Event::Broke { unit: U(1), outflanked }, WON]
}

#[test]
fn a_tray_that_loses_half_to_the_front_goes_straight_back_with_its_leader() {
    let game = struck(against([frail(180).led_by(Hero, Face::Left, 0)]));
    assert_eq!(outcome(&game), gave(2.0));
    assert_near([game.at(4), game.at(6)], [point(18.5, 14.5), point(19.5, 13.5)]);
}

#[test]
fn men_knocked_off_count_as_the_dead_do() {
    assert_eq!(outcome(&struck(against([blue(18, 12, 180, BOX)]))), gave(2.0));
}

#[test]
fn one_of_four_or_of_three_is_not_half_and_one_of_two_is() {
    let after_one = |ranks: &[Kind]| {
        let mut game = against([blue(18, 12, 180, ranks).wounded()]).begin();
        outcome(game.roll(attack(0, &[(0, 3)]), &[4]))
    };
    assert_eq!([after_one(&BOX), after_one(&[Sword; 3])], [HELD, HELD]);
    assert_eq!(after_one(&PAIR), gave(2.0));
}

#[test]
fn it_goes_farther_to_clear_friends() {
    assert_eq!(outcome(&struck(against([frail(180), blue(18, 15, 180, PAIR)]))), gave(5.0));
}

#[test]
fn it_breaks_with_an_enemy_a_wall_or_the_edge_at_its_back() {
    for cornered in [
        against([frail(180), lone_red(Sword, 18, 15, 180)]),
        against([frail(180)]).wall(point(10, 14), point(26, 16)),
        against([frail(180)]).size(36, 14.5),
    ] {
        assert_eq!(outcome(&struck(cornered)), broke(false));
    }
}

#[test]
fn it_breaks_when_beaten_from_a_flank_or_the_rear() {
    for (facing, pairs) in [(90, [(0, 5), (1, 3)]), (0, [(0, 4), (1, 5)])] {
        let mut game = against([frail(facing)]).begin();
        assert_eq!(outcome(game.roll(attack(0, &pairs), &[3, 3])), broke(true));
    }
}

#[test]
fn those_on_a_tray_that_breaks_fly_outwards_and_may_be_abandoned() {
    let mut game = against([frail(0)]).begin();
    game.roll(attack(0, &[(0, 4), (1, 5)]), &[3, 3]);
    let far = 1.0 + 5.5 / 2.0_f64.sqrt();
    assert_near([2, 3].map(|it| game.at(it)), [-far, far].map(|x| point(18.0 + x, 12.0 + far)));
    assert_eq!([2, 3].map(|it| game.status(it)), [Status::Steady, Status::Fugitive]);
    assert_eq!(game.stand(tray(1)), None);
}

#[test]
fn a_monster_left_on_the_tray_holds_it() {
    let blues = blue(18, 12, 180, [Sword, Sword, Troll, Sword]).wounded();
    assert_eq!(outcome(&struck(against([blues]))), HELD);
}

#[test]
fn the_steadfast_keep_their_places_so_only_their_deaths_beat_the_tray() {
    let walled = |blues: Squad| struck(against([blues.led_by(Castellan, Face::Rear, 0)]));
    assert_eq!(outcome(&walled(blue(18, 12, 180, BOX))), HELD);
    assert_eq!(outcome(&walled(frail(180))), gave(2.0));
}

#[test]
fn shots_never_beat_a_tray() {
    let bows = table([red(18, 6, 0, [Bow, Bow]), frail(180)]).rules(|it| it.knock_back.tray = 2.0);
    let game = struck(bows);
    assert_eq!((game.places(1), outcome(&game)), ([None, None, Some(4), Some(5)], vec![]));
}

#[test]
fn the_winner_of_a_charge_has_an_action_left_and_it_is_no_attack() {
    let spears = table([red(18, 8, 0, [Pike, Pike]), frail(180)]);
    let mut game = spears.rules(|it| it.knock_back.tray = 1.0).begin();
    game.play(go(tray(0), 18, 10, 0)).roll(attack(0, &[(0, 3), (1, 2)]), &[4, 4]);
    assert_eq!(game.actions_left(), Some(1));
    game.refuses(attack(0, &[(0, 5)]), Refusal::AlreadyAttacked { unit: U(0) });
    game.accepts(reform(0, 0, &[1, 0], None));
}

#[test]
fn the_winner_may_follow_up() {
    let mut game = struck(against([frail(180)]));
    assert_eq!(game.play(go(tray(0), 18, 12, 0)).actions_left(), Some(1));
}

#[test]
fn with_no_distance_to_give_no_tray_is_beaten() {
    let game = struck(against([frail(180)]).rules(|it| it.knock_back.tray = 0.0));
    assert_eq!((outcome(&game), game.actions_left()), (vec![], Some(1)));
}
