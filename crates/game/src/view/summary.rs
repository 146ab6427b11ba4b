//! A battle in figures.

use std::collections::BTreeMap;

use brick_rules::{Cause, Event, Side};
use serde::Serialize;
use ts_rs::TS;

use crate::game::Game;

#[derive(Debug, Default, Serialize, TS)]
pub struct Summary {
    /// The points that red and blue gained in each round.
    rounds: Vec<[u32; 2]>,
    /// Red's and blue's.
    dice: [DiceSummary; 2],
    /// The goals that ended the battle.
    deciders: Vec<Decider>,
}

/// A goal that won the battle by being met, or lost it by failing.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Decider {
    goal: u8,
    met: bool,
}

/// One side's attack dice, for a player who suspects them.
#[derive(Debug, Default, Serialize, TS)]
pub(crate) struct DiceSummary {
    /// How often each face came up, from 1 to 6.
    faces: [u32; 6],
    hits: u32,
    /// The hits that those dice give on average.
    expected: f64,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let mut summary =
            Self { rounds: vec![[0; 2]; game.start.round().into()], ..Self::default() };
        // A figure who is brought back takes his points out of the round that they were scored in.
        let mut losses = BTreeMap::new();
        for step in &game.record.steps {
            for event in &step.events {
                summary.count(event, step.side);
                match *event {
                    Event::Scored { side, cause: Cause::Killed(it) | Cause::Fled(it), .. } => {
                        losses.insert(it, (summary.rounds.len().saturating_sub(1), side));
                    }
                    Event::Achieved { goal } | Event::Failed { goal } => {
                        let goals = &game.battle.mission().goals;
                        if goals.get(usize::from(goal)).is_some_and(|it| it.wins) {
                            let met = matches!(event, Event::Achieved { .. });
                            summary.deciders.push(Decider { goal, met });
                        }
                    }
                    Event::Returned { figure, points, .. } => {
                        if let Some((round, side)) = losses.remove(&figure)
                            && let Some(scores) = summary.rounds.get_mut(round)
                        {
                            let score = &mut scores[side.index()];
                            *score = score.saturating_sub(points.into());
                        }
                    }
                    _ => {}
                }
            }
        }
        summary
    }

    fn count(&mut self, event: &Event, acting: Option<Side>) {
        match (event, acting, self.rounds.last_mut()) {
            (Event::RoundBegan { .. }, ..) => self.rounds.push([0; 2]),
            (Event::Scored { side, points, .. }, _, Some(round)) => {
                round[side.index()] += u32::from(*points)
            }
            (Event::Rolled { blow, dice, hits }, Some(side), _) => {
                let tally = &mut self.dice[side.index()];
                dice.iter().for_each(|&face| tally.faces[usize::from(face) - 1] += 1);
                tally.hits += u32::from(*hits);
                tally.expected += blow.chance() * dice.len() as f64;
            }
            _ => {}
        }
    }
}
