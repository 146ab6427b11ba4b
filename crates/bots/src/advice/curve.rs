//! How the chances went over a battle.

use brick_rules::{Battle, Ending, Event, Outcome, Phase, Side};

use super::Step;
use crate::win_chance;

/// A longer battle is sampled evenly.
const MOST_MOMENTS: usize = 300;

/// How a battle stood between two activations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// How many steps were over.
    pub steps: usize,
    /// The round.
    pub round: u8,
    /// Red's chance to win.
    pub red: f64,
}

/// Red's chances from the first round on. Giving up changes nothing on the table, so is left out.
pub fn curve(start: &Battle, steps: &[Step]) -> Vec<Moment> {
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
            moments.push(Moment { steps, round, red: win_chance(&battle, Side::Red) });
        }
    }
    moments
}
