//! Finding the orders that cost a side most.

use brick_rules::{Battle, Side};
use rayon::prelude::*;

use super::curve::{correct, curve};
use super::decision::{decisions, until};
use super::{Course, Decision, Mistake, Moment, Step};
use crate::Level;

/// A longer battle is sampled evenly.
const MOST_DECISIONS: usize = 100;
const SCREENED_AT_ONCE: usize = 25;
/// How many mistakes a review names.
const MISTAKES: usize = 3;
/// How many suspects the legend looks at: at least, and at most while mistakes are too few.
const SUSPECTS: (usize, usize) = (5, 9);
/// A smaller difference in chances may be the luck of the imagined dice.
const LEAST_COST: f64 = 0.02;

/// The search for one side's costliest orders, done a little at a time: the knight looks at
/// every decision, and the legend at those that the knight likes least.
#[derive(Debug)]
pub struct Review {
    /// How many decisions the side made.
    pub decisions: usize,
    /// How many are looked at: neither those that today's rules refuse, nor all of a huge battle.
    pub examined: usize,
    side: Side,
    moments: Vec<Moment>,
    unseen: Vec<Decision>,
    /// The costliest last.
    suspects: Vec<Mistake>,
    tried: usize,
    /// The costliest first.
    mistakes: Vec<Mistake>,
}

impl Review {
    /// Of the battle that some steps lead through.
    pub fn new(start: &Battle, steps: &[Step], side: Side) -> Self {
        let all = decisions(steps, start, side);
        let (decisions, stride) = (all.len(), all.len().div_ceil(MOST_DECISIONS).max(1));
        let (mut battle, mut replayed, mut unseen) = (start.clone(), 0, Vec::new());
        for (index, whole) in all.into_iter().step_by(stride) {
            let mut events = steps[replayed..index].iter().flat_map(|it| it.1);
            events.try_for_each(|it| battle.replay(it)).ok();
            replayed = index;
            let given = Course::new(&battle, &whole);
            unseen.extend(given.map(|given| {
                let until = until(steps, index, given.orders.len());
                Decision { steps: index, until, given, whole }
            }));
        }
        let (suspects, mistakes) = Default::default();
        let (examined, moments) = (unseen.len(), curve(start, steps));
        Self { decisions, examined, side, moments, unseen, suspects, tried: 0, mistakes }
    }

    /// Does about as much work as one search of the legend's, on the current rayon pool.
    pub fn advance(&mut self) {
        if !self.unseen.is_empty() {
            let batch = self.unseen.split_off(self.unseen.len().saturating_sub(SCREENED_AT_ONCE));
            self.suspects.par_extend(batch.par_iter().filter_map(|it| it.weigh(Level::Knight)));
            self.suspects.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        } else if let Some(suspect) = self.suspects.pop() {
            self.tried += 1;
            let weighed = suspect.decision.weigh(Level::Legend);
            self.mistakes.extend(weighed.filter(|it| it.cost() >= LEAST_COST));
            self.mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
            self.mistakes.truncate(MISTAKES);
        }
    }

    /// How much of the most work that it may need is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let batches = |decisions: usize| decisions.div_ceil(SCREENED_AT_ONCE);
        let done = batches(self.examined) - batches(self.unseen.len()) + self.tried;
        done as f64 / (batches(self.examined) + self.examined.min(SUSPECTS.1)).max(1) as f64
    }

    /// Red's chances over the battle. Once the mistakes are known, it has their figures.
    pub fn curve(&self) -> Vec<Moment> {
        let mut moments = self.moments.clone();
        correct(&mut moments, self.mistakes().unwrap_or_default(), self.side);
        moments
    }

    /// Up to three, the costliest first; none until the work is done.
    pub fn mistakes(&self) -> Option<&[Mistake]> {
        let enough = if self.mistakes.len() == MISTAKES { SUSPECTS.0 } else { SUSPECTS.1 };
        let is_done = self.unseen.is_empty() && (self.suspects.is_empty() || self.tried >= enough);
        is_done.then_some(&self.mistakes)
    }
}
