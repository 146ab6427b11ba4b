//! The page is sensible, and has lapses.

use brick_bots::{Bot, Level};
use brick_files::Start;
use brick_rules::{FigureId, Order, Phase, SeededDice, Side, Status};

use crate::table::*;

/// How many of 60 standard battles he wins, half of them as each side.
fn wins_against(level: Level) -> usize {
    let start = Start::standard().battle().unwrap();
    let is_won = |&index: &u64| {
        let (mut battle, mut dice) = (start.clone(), SeededDice::new(4, index));
        let own = Side::BOTH[index as usize % 2];
        let mut bots =
            Side::BOTH.map(|it| Bot::new(if it == own { Level::Page } else { level }, 4, index));
        while let Some(side) = battle.turn() {
            let order = bots[side.index()].choose(&battle).unwrap();
            battle.play(&order, &mut dice, &mut Vec::new()).unwrap();
        }
        matches!(battle.phase(), Phase::Over(end) if end.winner == Some(own))
    };
    (0..60).filter(is_won).count()
}

#[test]
fn he_beats_random_play_and_only_sometimes_the_squire() {
    assert!(wins_against(Level::Random) >= 54);
    assert!((5..=27).contains(&wins_against(Level::Squire)));
}

#[test]
fn he_shoots_at_the_nearer_enemy_where_the_squire_picks_the_dying_one() {
    let units = [
        unit("red", [18, 4, 0], &["longbow"]),
        unit("blue", [15, 11, 180], &["man"]),
        unit("blue", [21, 13, 180], &["man place = 'front-left', wounded = 1"]),
    ];
    let target = |level| blows(&watch(position("", &units), level, 1, 1).1)[0].target;
    assert_eq!([Level::Page, Level::Squire].map(target), [FigureId(1), FigureId(2)]);
}

#[test]
fn he_catches_some_fugitives_and_overlooks_others() {
    let is_caught = |&x: &i32| {
        let ours = unit("red", [14, 6, 0], &["man", "man", "man at = [18, 9], abandoned = true"]);
        let battle =
            position("objectives = [[14, 18]]", &[ours, unit("blue", [x, 22, 180], &["man"])]);
        watch(battle, Level::Page, 1, 1).0.figure(FigureId(2)).status == Status::Steady
    };
    assert!((4..=20).contains(&(6..30).filter(is_caught).count()));
}

#[test]
fn he_takes_his_units_in_listed_order() {
    let units = [
        unit("red", [6, 3, 0], &["man"; 4]),
        unit("red", [18, 10, 0], &["man"; 4]),
        unit("blue", [18, 12, 180], &["man"; 4]),
    ];
    let battle = position("", &units);
    let first = |level| Bot::new(level, 1, 0).choose(&battle).unwrap();
    assert_eq!(first(Level::Page).unit(&battle), Some(OURS));
    assert!(matches!(first(Level::Squire), Order::Attack { .. }));
}
