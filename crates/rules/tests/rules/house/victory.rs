//! H15, H16: objectives, losses and the end.

use crate::support::*;

fn scores(game: &Game) -> [u32; 2] {
    Side::BOTH.map(|side| game.score(side))
}

const fn over(winner: Option<Side>, ending: Ending) -> Phase {
    Phase::Over(Outcome { winner, ending })
}

#[test]
fn an_objective_scores_two_from_the_second_round() {
    let mut game = table([red(18, 10, 0, PAIR), far_blue()]).objective(point(18, 12)).begin();
    let rounds = [(); 3].map(|()| scores(game.end_round()));
    assert_eq!(rounds, [[0, 0], [2, 0], [4, 0]]);
}

#[test]
fn the_last_round_adds_to_every_objective() {
    let table = table([red(18, 10, 0, PAIR), far_blue()]).rules(|it| it.victory.last_round = 4);
    let mut game = table.objective(point(18, 12)).objective(point(18, 8)).round(5).begin();
    assert_eq!([scores(game.end_round()), scores(game.end_round())], [[4, 0], [16, 0]]);
    assert_eq!([1, 2, 6, 7].map(|it| game.objective_points(it)), [0, 2, 6, 0]);
}

#[test]
fn most_steady_figures_within_three_hold_it_and_a_tie_holds_nothing() {
    let holder = |y| {
        let reds = lone_red(Sword, 18, 11, 0).fleeing(Sword, 17, 11).apart(Sword, 18, y, 0);
        table([reds, lone_blue(Troll, 18, 14, 0)]).battle().holder(point(18, 12))
    };
    assert_eq!([holder(8.5), holder(8.4)], [Some(Side::Red), None]);
}

#[test]
fn one_on_a_wall_is_held_only_from_that_wall() {
    let table = table([red(18, 10, 0, BOX), lone_blue(Sword, 20, 12, 0)]);
    assert_eq!(table.wall(point(10, 11), point(26, 13)).battle().claims(point(18, 12)), [0, 1]);
}

#[test]
fn flight_comes_before_scoring_so_a_joiner_counts() {
    let reds = red(18, 5, 0, [Sword]).fleeing(Sword, 18, 9);
    let table = table([reds, lone_blue(Sword, 21, 5, 0)]).objective(point(19, 5));
    assert_eq!(scores(table.round(2).begin().end_round()), [2, 0]);
}

#[test]
fn a_warrior_killed_scores_one_a_leader_two_and_a_monster_three() {
    for (kind, points) in [(Sword, 1), (Hero, 2), (Bearer, 2), (Troll, 3)] {
        let mut table = table([red(18, 10, 0, PAIR), blue(18, 12, 180, [kind, Guard])]);
        table.0.profiles[kind as usize].wounds = 1;
        assert_eq!(scores(table.begin().roll(attack(0, &[(0, 2)]), &[6])), [points, 0]);
    }
}

#[test]
fn the_fled_and_those_still_running_at_the_end_count_as_lost() {
    let reds = red(4, 20, 0, PAIR).fleeing(Sword, 10, 2).fleeing(Hero, 18, 11);
    let mut game = table([reds, far_blue()]).round(5).begin();
    assert_eq!([scores(game.end_round()), scores(game.end_round())], [[0, 1], [0, 3]]);
    assert_eq!(game.phase(), over(Some(Side::Blue), Ending::Points));
}

#[test]
fn equal_points_after_six_rounds_are_a_draw() {
    let mut game = table([red(18, 10, 0, PAIR), far_blue()]).round(6).begin();
    assert_eq!(game.end_round().phase(), over(None, Ending::Points));
    game.refuses(pass(0), Refusal::BattleOver);
}

#[test]
fn a_side_with_no_figures_left_loses_at_once() {
    let mut game = game([red(18, 10, 0, PAIR), blue(18, 12, 180, [Sword]).wounded()]);
    game.roll(attack(0, &[(0, 2)]), &[6]);
    assert_eq!((game.phase(), game.turn()), (over(Some(Side::Red), Ending::WipedOut), None));
}

#[test]
fn a_side_may_resign_out_of_turn_but_only_once() {
    let mut game = game([red(18, 10, 0, PAIR), far_blue()]);
    let Game { battle, log } = game.play(go(tray(0), 18, 11, 0));
    battle.resign(Side::Blue, log).unwrap();
    assert_eq!(battle.resign(Side::Red, log), Err(Refusal::BattleOver));
    assert_eq!((game.phase(), game.activation()), (over(Some(Side::Red), Ending::Resigned), None));
}
