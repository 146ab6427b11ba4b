//! Playing a line out with imagined dice, and with the squire making the replies.

use brick_rules::{Battle, Event, Order, Side, UnitId};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Search;
use crate::aims::closing_order;
use crate::squire;

/// Throws to a set: each die shows each of its faces once in them.
const THROWS: usize = 6;
/// A point of lead is worth this much of a win, so that a decided battle is still fought well.
const POINT: f64 = 0.004;

/// What some throws came to, for the side that is choosing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outcomes {
    count: f64,
    wins: f64,
    lead: f64,
}

impl Outcomes {
    pub(super) fn add(&mut self, other: &Self) {
        self.count += other.count;
        self.wins += other.wins;
        self.lead += other.lead;
    }

    pub(super) fn chance(&self) -> f64 {
        self.wins / self.count
    }

    pub(super) fn merit(&self) -> f64 {
        (self.wins + POINT * self.lead) / self.count
    }
}

impl Search<'_> {
    /// Tries a unit's orders against one set of throws. Every line meets the same sets, so that
    /// luck favours none.
    pub(super) fn try_out(
        &self,
        unit: UnitId,
        orders: &[Order],
        replies: usize,
        set: u64,
    ) -> Outcomes {
        let (mut battle, mut log, mut scratch) = (self.battle.clone(), Vec::new(), None);
        let mut outcomes = Outcomes::default();
        for throw in 0..THROWS {
            battle.clone_from(self.battle);
            let mut luck = Luck { random: ChaCha8Rng::seed_from_u64(self.seed ^ set), throw };
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed ^ set ^ ((throw as u64 + 1) << 32));
            let mut planned = orders.iter();
            luck.activation(&mut battle, &mut log, 0, |battle| {
                let next = planned.find(|order| battle.check(order).is_ok());
                Some(next.cloned().unwrap_or_else(|| closing_order(battle, unit)))
            });
            for reply in 1..=replies {
                luck.activation(&mut battle, &mut log, reply, |it| {
                    squire::choose(it, &mut rng, &mut scratch)
                });
                // A near position is judged with little noise and a far one with little bias, so
                // several are averaged.
                if reply == replies || reply.is_power_of_two() {
                    outcomes.add(&self.outcome_of(&battle));
                }
            }
        }
        outcomes
    }

    fn outcome_of(&self, battle: &Battle) -> Outcomes {
        let (red, lead) = self.outlook.forecast(battle, self.weights);
        let (wins, lead) = if self.side == Side::Red { (red, lead) } else { (1.0 - red, -lead) };
        Outcomes { count: 1.0, wins, lead }
    }
}

struct Luck {
    random: ChaCha8Rng,
    throw: usize,
}

impl Luck {
    /// Plays one activation. Each has dice of its own, however many those before it rolled.
    fn activation(
        &mut self,
        battle: &mut Battle,
        log: &mut Vec<Event>,
        index: usize,
        mut choose: impl FnMut(&Battle) -> Option<Order>,
    ) {
        self.random.set_stream(index as u64);
        self.random.set_word_pos(0);
        let mut dice = || {
            let (first, step) =
                (self.random.random_range(0..6), [1, 5][self.random.random_range(0..2)]);
            ((first + step * self.throw) % 6) as u8 + 1
        };
        while let Some(order) = battle.turn().and_then(|_| choose(battle)) {
            log.clear();
            if battle.play(&order, &mut dice, log).is_err() || battle.activation().is_none() {
                return;
            }
        }
    }
}
