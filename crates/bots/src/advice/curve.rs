//! How the chances went over a battle.

use brick_rules::{Battle, Ending, Event, Outcome, Phase, Side};
use serde::Serialize;
use ts_rs::TS;

use super::{Mistake, Step};
use crate::win_chance;

/// A longer battle is sampled evenly.
const MOST_MOMENTS: usize = 300;

/// How a battle stood at a pause in the play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// How many steps were over.
    pub steps: usize,
    /// The round.
    pub round: u8,
    /// Red's chance to win.
    pub red: f64,
    /// Set where the chance is one of a mistake's two.
    pub weighed: Option<Weighed>,
}

/// One of the two chances of the mistake of some rank, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Weighed {
    /// Before the choice, if the better orders are given.
    Better(usize),
    /// After the orders that were given, and before their dice.
    Given(usize),
}

/// Red's chances from the first round on. Giving up changes nothing on the table, so is left out.
pub(super) fn curve(start: &Battle, steps: &[Step]) -> Vec<Moment> {
    let is_pause = |it: &Event| matches!(it, Event::Turn { .. } | Event::RoundBegan { .. });
    let stride = steps.iter().filter(|it| it.1.iter().any(is_pause)).count().div_ceil(MOST_MOMENTS);
    let (mut battle, mut moments, mut pauses) = (start.clone(), Vec::new(), 0);
    for (index, (_, events)) in steps.iter().enumerate() {
        if events.iter().any(|it| battle.replay(it).is_err()) {
            break;
        }
        let is_shown = match battle.phase() {
            Phase::Deployment | Phase::Over(Outcome { ending: Ending::Resigned, .. }) => false,
            Phase::Over(_) => true,
            Phase::Play if index == 0 || events.iter().any(is_pause) => {
                pauses += 1;
                (pauses - 1) % stride.max(1) == 0
            }
            Phase::Play => false,
        };
        if is_shown {
            let (steps, round) = (index + 1, battle.round());
            moments.push(Moment {
                steps,
                round,
                red: win_chance(&battle, Side::Red),
                weighed: None,
            });
        }
    }
    moments
}

/// Puts the legend's two figures for each of a side's mistakes on a curve, which only glanced at
/// the table: they follow one another, and take the place of the glances at the same tables.
pub(super) fn correct(moments: &mut Vec<Moment>, mistakes: &[Mistake], side: Side) {
    let of_red = |chance: f64| if side == Side::Red { chance } else { 1.0 - chance };
    let mut ranked: Vec<_> = mistakes.iter().enumerate().collect();
    ranked.sort_by_key(|(_, it)| it.decision.steps);
    for (rank, Mistake { decision, chances: [given, best], .. }) in ranked {
        let round = decision.given.before.round();
        let both = [
            (decision.steps, Weighed::Better(rank), best),
            (decision.until, Weighed::Given(rank), given),
        ];
        for (steps, weighed, &chance) in both {
            moments.retain(|it| it.steps != steps || it.weighed.is_some());
            let place = moments.partition_point(|it| it.steps <= steps);
            moments.insert(
                place,
                Moment { steps, round, red: of_red(chance), weighed: Some(weighed) },
            );
        }
    }
}
