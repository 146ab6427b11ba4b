//! Plays the course under the built-in ruleset, so that tuning it cannot break a lesson unseen.

use brick_bots::best_aims;
use brick_rules::{Face, Order, StandId};
use serde_json::json;

use super::progress::is_learners;
use super::*;
use crate::game::Game;
use crate::view::{Pointing, lessons};

fn progress(game: &Game) -> LessonProgress {
    game.progress_in(game.lesson.unwrap())
}

fn give(game: &mut Game, order: Order) {
    game.adopt(game.after_order(&[LEARNER], order).unwrap());
}

fn undo(game: &mut Game) {
    game.adopt(game.after_undo(&[LEARNER]).unwrap());
}

/// The order that a press on the table stands for. It must be allowed as it is.
fn press(game: &Game, unit: UnitId, at: Point, facing: Option<u16>) -> Order {
    let pointing = json!({ "stand": StandId::Tray(unit), "at": at.to_array(), "facing": facing });
    let verdict = serde_json::from_value::<Pointing>(pointing).unwrap().verdict(game).unwrap();
    assert_eq!(verdict.refusal, None);
    verdict.order.unwrap()
}

fn roll(game: &mut Game, unit: UnitId) {
    give(game, Order::Attack { unit, aims: best_aims(&game.battle, unit) });
}

/// Does what the coach says, as the screen offers it.
fn obey(game: &mut Game, task: &Task) {
    let (unit, battle) = (task.unit, &game.battle);
    let order = match task.deed {
        Deed::March(at) => press(game, unit, at, None),
        Deed::Charge(at, _) => {
            give(game, press(game, unit, at, None));
            assert!(progress(game).charged && !progress(game).astray);
            return roll(game, unit);
        }
        Deed::Turn => press(game, unit, battle.unit(unit).tray.unwrap().at(), Some(45)),
        Deed::Reform => {
            let mut reform = battle.offers(unit).reform().unwrap();
            match task.id {
                "swap" => reform.places.rotate_left(2),
                "post" => reform.leader.as_mut().unwrap().post.face = Face::Right,
                _ => {}
            }
            Order::Reform(reform)
        }
        Deed::Climb => Order::Climb(battle.offers(unit).climbs().remove(0)),
        Deed::Roll => return roll(game, unit),
        Deed::Finish => Order::EndActivation { unit },
    };
    give(game, order);
}

/// A lesson with its first tasks done.
fn after(id: &str, tasks: usize) -> Game {
    let mut game = Game::of_lesson(Lesson::find(id).unwrap(), Vec::new()).unwrap();
    for task in &game.lesson.unwrap().tasks[..tasks] {
        obey(&mut game, task);
    }
    game
}

fn every_task() -> impl Iterator<Item = (&'static str, usize, &'static Task)> {
    COURSE.iter().flat_map(|it| it.tasks.iter().enumerate().map(|(at, task)| (it.id, at, task)))
}

#[test]
fn each_task_is_worded_and_is_done_by_doing_as_told() {
    for (id, index, task) in every_task() {
        let mut game = after(id, index);
        let before = serde_json::to_value(game.coaching()).unwrap();
        assert_eq!((&before["done"], &before["task"]["astray"]), (&json!(index), &json!(false)));
        obey(&mut game, task);
        let now = serde_json::to_value(game.coaching()).unwrap();
        assert_eq!(now["done"], index + 1, "{id}: {}", task.id);
        assert_ne!(now["text"], before["text"]);
        assert_eq!(now["task"].is_null(), now["done"] == now["tasks"]);
    }
    assert_eq!(lessons().unwrap().len(), COURSE.len());
}

#[test]
fn the_dice_fall_as_the_coach_says() {
    let said = [
        ("strike", 2, 0),
        ("both", 4, 1),
        ("front", 2, 0),
        ("side", 2, 1),
        ("rear", 2, 2),
        ("lead", 5, 1),
        ("others", 2, 0),
    ];
    for (name, strikers, wounding) in said {
        let (id, index, _) = every_task().find(|(.., task)| task.id == name).unwrap();
        let steps = after(id, index + 1).record.steps;
        let hits = |event: &Event| match event {
            Event::Rolled { hits, .. } => Some(*hits),
            _ => None,
        };
        let hits: Vec<u8> =
            steps.into_iter().rfind(is_learners).unwrap().events.iter().filter_map(hits).collect();
        assert_eq!((hits.len(), hits.iter().sum()), (strikers, wounding), "{name}");
    }
}

#[test]
fn the_last_lesson_is_won_with_a_flag_at_the_last_rounds_worth() {
    let battle = after("victory", 2).battle;
    let victory = battle.rules().victory;
    assert!(victory.last_round > 0);
    assert!(battle.score(LEARNER) > u32::from(victory.objective + victory.last_round));
}

#[test]
fn an_idle_learner_is_told_and_one_undo_puts_him_back() {
    for (id, index, task) in every_task().filter(|(.., task)| !matches!(task.deed, Deed::Finish)) {
        let mut game = after(id, index);
        let before = game.battle.clone();
        while let Some(unit) = { game.battle.ready_units().next() } {
            give(&mut game, Order::EndActivation { unit });
            assert_eq!((progress(&game).done, progress(&game).astray), (index, true), "{id}");
        }
        undo(&mut game);
        assert_eq!(game.battle, before, "{id}: {}", task.id);
        obey(&mut game, task);
        assert_eq!(progress(&game).done, index + 1);
    }
}

#[test]
fn a_wrong_move_does_not_pass() {
    let wrong = [
        ("box", 0, [3.5, 3.0], None),
        ("box", 1, [3.5, 5.5], Some(315)),
        ("fugitive", 0, [6.0, 2.0], None),
        ("wall", 0, [7.0, 2.5], None),
        ("victory", 1, [7.0, 3.0], None),
    ];
    for (id, index, at, facing) in wrong {
        let mut game = after(id, index);
        let order = press(&game, UnitId(0), at.into(), facing);
        give(&mut game, order);
        assert_eq!((progress(&game).done, progress(&game).astray), (index, true), "{id}");
    }
}

#[test]
fn a_reform_that_changes_nothing_does_not_pass() {
    for (id, index) in [("reach", 1), ("commander", 0)] {
        let mut game = after(id, index);
        let reform = game.battle.offers(UnitId(0)).reform().unwrap();
        give(&mut game, Order::Reform(reform));
        assert_eq!((progress(&game).done, progress(&game).astray), (index, true), "{id}");
    }
}

#[test]
fn a_blow_at_the_rear_is_no_blow_at_the_flank() {
    let mut game = after("flank", 2);
    let rear = &game.lesson.unwrap().tasks[3];
    let order = press(&game, rear.unit, Point::new(5.0, 7.6), None);
    give(&mut game, order);
    roll(&mut game, rear.unit);
    assert_eq!((progress(&game).done, progress(&game).astray), (2, true));
}

#[test]
fn a_detour_that_leaves_no_action_for_the_next_task_is_told() {
    let mut game = after("box", 0);
    for north in [3.0, 5.5] {
        let order = press(&game, UnitId(0), Point::new(3.5, north), None);
        give(&mut game, order);
    }
    assert_eq!((progress(&game).done, progress(&game).astray), (1, true));
    undo(&mut game);
    assert_eq!(game.battle, after("box", 0).battle);
}

#[test]
fn an_unknown_lesson_is_refused() {
    assert_eq!(Lesson::find("siege").err().unwrap().code, "unknown-content");
}
