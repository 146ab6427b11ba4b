//! The bots play for a mission's goals, and against the enemy's.

use brick_bots::advice::{Course, Motive};
use brick_bots::{Bot, Level, win_chance};
use brick_files::{Army, Scenario, Start, builtin};
use brick_rules::Side::{Blue, Red};
use brick_rules::{Ending, FigureId, Goal, GoalKind, Order, Outcome, Phase, UnitId};

use crate::lore::*;
use crate::table::*;

const QUICK: [Level; 2] = [Level::Squire, Level::Knight];
const WON: Phase = Phase::Over(Outcome { winner: Some(Red), ending: Ending::Mission });

#[test]
fn they_hold_a_zone_for_its_points_or_to_deny_them() {
    for (level, side) in QUICK.into_iter().flat_map(|it| [(it, Red), (it, Blue)]) {
        let hold = Goal { wins: false, points: 2, ..goal(side, GoalKind::Hold, &[], [6, 10]) };
        let battle =
            with_lore("", std::slice::from_ref(&hold), &[pair("red", [14, 4, 0]), far_enemy()]);
        let (after, _) = watch(battle, level, 3, 1);
        assert!(hold.has_in_place(&after, FigureId(0)), "{level} {side:?}");
    }
}

#[test]
fn they_break_through_and_escort_rather_than_fight() {
    let units = [unit("red", [18, 6, 0], &["prince", "man"]), pair("blue", [23, 9, 90])];
    for level in QUICK {
        for (kind, who) in [(GoalKind::BreakThrough, &[][..]), (GoalKind::Escort, &["prince"])] {
            let battle = with_lore("", &[goal(Red, kind, who, [5, 14])], &units);
            assert_eq!(watch(battle, level, 3, 1).0.phase(), WON, "{level} {kind:?}");
        }
    }
}

#[test]
fn they_pass_by_nearer_enemies_for_the_one_whom_a_goal_names() {
    let units = [
        pair("red", [18, 4, 0]),
        pair("blue", [26, 10, 180]),
        unit("blue", [8, 14, 180], &["man", "prince"]),
    ];
    for level in QUICK {
        for (side, kind) in [(Red, GoalKind::Slay), (Blue, GoalKind::Escort)] {
            let battle = with_lore("", &[goal(side, kind, &["prince"], [2, 2])], &units);
            assert_eq!(watch(battle, level, 4, 6).0.phase(), WON, "{level} {kind:?}");
        }
    }
}

#[test]
fn the_one_who_must_survive_keeps_away_and_the_others_close_round_him() {
    let units = [
        unit("red", [10, 10, 0], &["prince", "man"]),
        pair("red", [26, 6, 0]),
        unit("blue", [10, 16, 180], &["man"; 4]),
    ];
    for level in QUICK {
        let battle = with_lore("", &[goal(Red, GoalKind::Survive, &["prince"], [0, 0])], &units);
        let (after, _) = watch(battle, level, 1, 1);
        let [prince, guard, enemy] =
            [0, 1, 2].map(|it| after.anchor(UnitId(it)).unwrap().spot.at());
        assert!(prince.distance(enemy) > 7.0 && guard.x < 22.0, "{level}: {prince} {guard}");
    }
}

#[test]
fn the_chance_to_win_follows_the_goals_and_not_the_numbers() {
    let chance = |round, x, goals: &[Goal]| {
        let units = [
            unit("red", [x, 4, 270], &["prince", "man"]),
            unit("blue", [30, 20, 180], &["man"; 4]),
        ];
        win_chance(&with_lore(&format!("round = {round}"), goals, &units), Red)
    };
    let goals = [
        goal(Red, GoalKind::Escort, &["prince"], [3, 4]),
        goal(Blue, GoalKind::Survive, &[], [0, 0]),
    ];
    let chances = [chance(6, 7, &goals), chance(6, 7, &[]), chance(6, 20, &goals)];
    assert!(chances[0] > 0.85 && chances[1] < 0.55 && chances[2] < 0.05, "{chances:?}");
    assert!(chance(3, 20, &goals) > 0.5);
}

const RELIEF: &str = "format = 1\nname = 'Relief'\n[red]
zones = [{ at = [18, 3], width = 36, depth = 6 }]
troops = [{ front = ['swordsman', 'swordsman'], round = 2, zone = { at = [34, 12], width = 4, depth = 20 } }]
goals = [{ kind = 'hold', zone = { at = [29, 18], width = 4, depth = 4 } }]";

#[test]
fn they_deploy_for_their_task_and_bring_reinforcements_on_near_it() {
    let rules = &builtin().rules;
    let army = "format = 1\nname = 'Pair'\nunits = [{ front = ['swordsman', 'swordsman'] }]";
    let (army, relief) =
        (Army::read(army.as_bytes(), rules), Scenario::read(RELIEF.as_bytes(), rules));
    let start = Start::muster(rules, &relief.unwrap(), [&army.unwrap(); 2]).unwrap();
    for level in QUICK {
        let (mut battle, mut bot) = (start.battle().unwrap(), Bot::new(level, 1, 0));
        let mut placed = Vec::new();
        while battle.round() < 3 {
            let order = bot.choose(&battle).unwrap();
            if let (Order::Deploy { to, .. }, Some(Red)) = (&order, battle.turn()) {
                let motives = Course::new(&battle, std::slice::from_ref(&order)).unwrap().motives();
                assert!(matches!(motives[..], [.., Motive::Nears { goal: 0, .. }]), "{motives:?}");
                assert_eq!(motives[0] == Motive::Arrives, battle.round() == 2);
                placed.push(to.at);
            }
            battle.play(&order, &mut || 1, &mut Vec::new()).unwrap();
        }
        assert!(
            placed[0].x > 24.0 && placed[0].y > 4.0 && placed[1].y > 14.0,
            "{level}: {placed:?}"
        );
    }
}
