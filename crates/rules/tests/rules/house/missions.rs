//! H20: zones, reinforcements and goals.

use crate::support::*;

fn goal(kind: GoalKind) -> Goal {
    let zone = kind.has_zone().then(|| slab(18, 12, 4, 4));
    Goal {
        side: Side::Red,
        kind,
        name: None,
        zone,
        who: vec![],
        count: None,
        round: None,
        points: 0,
        wins: true,
    }
}

fn with(table: Table, goals: impl Into<Vec<Goal>>) -> Game {
    table.mission(|it| it.goals = goals.into()).begin()
}

const fn won_by(side: Side) -> Phase {
    Phase::Over(Outcome { winner: Some(side), ending: Ending::Mission })
}

fn pairs() -> Table {
    armies(vec![muster(&PAIR, &[]); 2], [muster(&PAIR, &[])])
}

#[test]
fn a_side_deploys_in_any_of_its_zones_and_nowhere_else() {
    let zones = vec![slab(2, 12, 4, 4), slab(34, 12, 4, 4)];
    let game = pairs().mission(|it| it.zones[0] = zones).begin();
    [2, 34].into_iter().for_each(|x| game.accepts(deploy(0, x, 12, 90)));
    game.refuses(deploy(0, 18, 2, 0), Refusal::OutsideZones { unit: U(0) });
    game.accepts(Order::Deploy { unit: U(0), to: game.zone(U(0)).first_free().unwrap() });
}

fn awaiting() -> Game {
    let arrival = Arrival { unit: U(1), round: 2, zone: Some(slab(18, 20, 12, 4)) };
    let mut game = pairs().mission(|it| it.arrivals.push(arrival)).begin();
    game.refuses(deploy(1, 14, 20, 0), Refusal::NotArrived { unit: U(1) });
    game.play(deploy(0, 18, 1, 0)).play(deploy(2, 18, 21, 180));
    game
}

#[test]
fn a_reinforcement_comes_in_its_round_clear_of_the_enemy_and_that_is_its_activation() {
    let mut game = awaiting();
    assert_eq!((game.round(), game.units_to_act(Side::Red)), (1, 1));
    game.end_round().refuses(pass(1), Refusal::NotArrived { unit: U(1) });
    game.refuses(deploy(1, 15.5, 21, 90), Refusal::ArrivesEngaged { stand: tray(2), limit: 1.0 });
    game.play(deploy(1, 14, 21, 90));
    assert_eq!((game.turn(), game.units_to_act(Side::Red)), (Some(Side::Blue), 1));
}

#[test]
fn a_side_with_reinforcements_to_come_is_not_wiped_out() {
    let mut game = awaiting();
    for figure in [F(0), F(1)] {
        game.battle
            .correct(Correction::Wounds { figure, left: 0 }, &mut || 1, &mut Vec::new())
            .unwrap();
    }
    assert_eq!(game.end_round().ready_units().collect::<Vec<_>>(), [U(1)]);
}

#[test]
fn ground_scores_in_every_round_while_it_is_held_by_more() {
    let hold = Goal { points: 3, wins: false, ..goal(GoalKind::Hold) };
    let mut game = with(table([red(18, 11, 0, PAIR), far_blue()]), [hold.clone()]);
    assert_eq!(game.end_round().end_round().score(Side::Red), 6);
    let mut even = with(table([red(18, 11, 0, PAIR), blue(18, 13, 180, PAIR)]), [hold]);
    assert_eq!(even.end_round().score(Side::Red), 0);
}

#[test]
fn a_break_through_scores_once_and_takes_its_count() {
    let scored = |count| {
        let goal =
            Goal { count: Some(count), points: 5, wins: false, ..goal(GoalKind::BreakThrough) };
        with(table([red(18, 11, 0, PAIR), far_blue()]), [goal])
            .end_round()
            .end_round()
            .score(Side::Red)
    };
    assert_eq!([2, 3].map(scored), [5, 0]);
}

/// Red's `F(0)` can kill blue's hero, `F(2)`, with one hit.
fn regicide(goal: Goal) -> Game {
    let table = table([red(18, 4, 0, PAIR), blue(18, 6, 180, [Hero, Sword])]);
    with(table.profile(Hero, |it| it.wounds = 1), [Goal { who: vec!["hero".into()], ..goal }])
}

#[test]
fn slaying_wins_at_once_and_only_the_one_named_counts() {
    let game = regicide(goal(GoalKind::Slay));
    assert_eq!(game.clone().roll(attack(0, &[(0, 3), (1, 3)]), &[6, 6]).phase(), Phase::Play);
    assert_eq!(game.clone().roll(attack(0, &[(0, 2)]), &[6]).phase(), won_by(Side::Red));
}

#[test]
fn an_escort_wins_by_arriving_and_loses_with_its_charge() {
    let game = regicide(Goal { side: Side::Blue, ..goal(GoalKind::Escort) });
    assert_eq!(game.clone().roll(attack(0, &[(0, 2)]), &[6]).phase(), won_by(Side::Red));
    let escort = Goal { who: vec!["hero".into()], ..goal(GoalKind::Escort) };
    let mut game = with(table([red(18, 7, 0, [Hero, Sword]), far_blue()]), [escort]);
    assert_eq!(game.end_round().play(go(tray(0), 18, 11, 0)).phase(), Phase::Play);
    assert_eq!(game.end_round().phase(), won_by(Side::Red));
}

#[test]
fn survival_is_judged_at_the_missions_own_last_round_and_two_winners_go_to_points() {
    let field = || table([red(18, 4, 0, PAIR), far_blue()]).mission(|it| it.rounds = Some(2));
    let mut game = with(field(), [goal(GoalKind::Survive)]);
    assert_eq!(game.end_round().phase(), Phase::Play);
    assert_eq!(game.end_round().phase(), won_by(Side::Red));
    let mut both = with(field(), Side::BOTH.map(|side| Goal { side, ..goal(GoalKind::Survive) }));
    let draw = Outcome { winner: None, ending: Ending::Points };
    assert_eq!(both.end_round().end_round().phase(), Phase::Over(draw));
}
