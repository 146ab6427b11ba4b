//! Playing a line out with imagined dice, and with the squire making the replies.

use brick_rules::{Battle, Event, Order, Side, UnitId};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::Search;
use super::luck::{Luck, THROWS};
use crate::aims::closing_order;
use crate::heed::Heed;
use crate::{deployment, squire};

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
            let luck = Luck { seed: self.seed ^ set, throw };
            let mut planned = orders.iter();
            play_activation(&mut battle, luck, &mut log, |battle, has_won| {
                // No line foresees a winner's further action.
                let next = planned.find(|order| battle.check(order).is_ok()).cloned();
                let gained =
                    || has_won.then(|| squire::next_order(battle, unit, Heed::ALL, &mut scratch));
                Some(next.or_else(gained).unwrap_or_else(|| closing_order(battle, unit)))
            });
            for reply in 1..=replies {
                play_activation(&mut battle, luck, &mut log, |battle, _| {
                    if deployment::is_next(battle) {
                        return deployment::choose(
                            battle,
                            &mut ChaCha8Rng::seed_from_u64(luck.seed),
                        );
                    }
                    let unit = squire::next_unit(battle, |it| luck.whim(battle.round(), it))?;
                    Some(squire::next_order(battle, unit, Heed::ALL, &mut scratch))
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

/// Plays one activation. `choose` is told whether the unit has won a melee in it.
fn play_activation(
    battle: &mut Battle,
    luck: Luck,
    log: &mut Vec<Event>,
    mut choose: impl FnMut(&Battle, bool) -> Option<Order>,
) {
    let mut has_won = false;
    while let Some(order) = battle.turn().and_then(|_| choose(battle, has_won)) {
        log.clear();
        if luck.play(battle, &order, log).is_err() || battle.activation().is_none() {
            return;
        }
        has_won |= log.iter().any(|it| matches!(it, Event::Prevailed { .. }));
    }
}
