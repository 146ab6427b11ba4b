//! A mission's goals in words.

use brick_rules::{Goal, GoalKind, GoalState, Lore};

use crate::lore::any_tag;
use crate::{Args, Text, code, say, term};

/// What a goal is called: its author's name for it, or else its kind.
pub fn goal_name(goal: &Goal) -> Text {
    goal.name.clone().unwrap_or_else(|| term("goal-name", goal.kind))
}

/// What a goal asks and what it gives, as a sentence. It needs no battle, only its length.
pub fn goal(goal: &Goal, lore: &Lore, rounds: u8) -> Text {
    let who = any_tag(&goal.who, lore).map(|it| say("goal-who", &Args::new().text("any", it)));
    let from = goal.first_round(rounds);
    let args = Args::new()
        .text("who", who.unwrap_or_default())
        .number("count", goal.count.unwrap_or(u8::from(!goal.takes_all())))
        .number("round", from)
        .word("last", if from == rounds { "yes" } else { "no" })
        .number("points", goal.points);
    let prize = match (goal.wins, goal.points, goal.kind) {
        (true, _, GoalKind::Escort) => "all",
        (true, ..) => "win",
        (_, _, GoalKind::Hold) => "each",
        _ => "once",
    };
    let task = say(&format!("goal-{}", code(goal.kind)), &args);
    say(&format!("goal-prize-{prize}"), &args.text("task", task))
}

/// How a goal stands, in a few words.
pub fn standing(goal: &Goal, standing: GoalState) -> Text {
    let GoalState { counted, needed, possible, met, .. } = standing;
    let args = Args::new()
        .text("name", goal_name(goal))
        .number("counted", counted)
        .number("needed", needed);
    let state = match goal.kind {
        _ if met => "met".into(),
        kind if kind != GoalKind::Hold && possible < needed => "lost".into(),
        GoalKind::Hold if counted >= needed => "held".into(),
        kind => code(kind),
    };
    say(&format!("standing-{state}"), &args)
}
