//! The choices that a player made in a battle, and what each cost him.

use brick_rules::{Battle, Event, Order, Phase, Side};

use super::counsel::{chance_after, counsel};
use super::{Course, Step};
use crate::Level;

/// Each attack or deed ends a decision. Of more than so many in one activation, the rest go unseen.
const MOST_IN_ACTIVATION: usize = 6;

/// What a player chose with no new dice to go by: a unit's orders up to an attack, a deed or
/// its end.
#[derive(Clone, Debug)]
pub struct Decision {
    /// How many steps were over before it.
    pub steps: usize,
    /// How many were over after it, not counting a last one that rolled dice.
    pub(super) until: usize,
    /// The orders given.
    pub given: Course,
    /// The same with those that followed the attack, which he may have had in mind.
    pub(super) whole: Vec<Order>,
}

/// A decision, and orders that the computer finds better.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// What was done.
    pub decision: Decision,
    /// What might have been.
    pub better: Course,
    /// The side's chance to win after each of the two.
    pub chances: [f64; 2],
}

impl Mistake {
    pub(super) fn cost(&self) -> f64 {
        self.chances[1] - self.chances[0]
    }
}

impl Decision {
    /// Both lines meet the same imagined dice, so those that were rolled count for nothing.
    pub(super) fn weigh(&self, level: Level) -> Option<Mistake> {
        let battle = &self.given.before;
        let better = Course::new(battle, &counsel(battle, level)?)?;
        // A knight's agreeing proves little, so it only puts a decision low among the suspects.
        if level == Level::Legend && better.is_like(&self.given) {
            return None;
        }
        let chance = |orders| chance_after(battle, orders, level);
        let mut given = chance(&self.given.orders)?;
        if self.whole.len() > self.given.orders.len() {
            given = given.max(chance(&self.whole)?);
        }
        let chances = [given, chance(&better.orders)?];
        Some(Mistake { decision: self.clone(), better, chances })
    }
}

/// [`Decision::until`] for so many orders, given after so many steps.
pub(super) fn until(steps: &[Step], after: usize, orders: usize) -> usize {
    let is_dice = |it: &Event| {
        matches!(it, Event::Rolled { .. } | Event::Attempted { .. } | Event::RoundBegan { .. })
    };
    let later = steps.iter().enumerate().skip(after);
    let given = later.filter(|(_, it)| !matches!(it.0, Some(Order::Aim { .. })));
    let last = given.take(orders).last();
    last.map_or(after, |(index, it)| index + usize::from(!it.1.iter().any(is_dice)))
}

/// Where each of a side's decisions begins, with the rest of its activation's orders. One that a
/// correction, a resignation or the record's end cuts short is left out.
pub(super) fn decisions(steps: &[Step], start: &Battle, side: Side) -> Vec<(usize, Vec<Order>)> {
    let (mut battle, mut found, mut sure) = (start.clone(), Vec::<(usize, Vec<Order>)>::new(), 0);
    let (mut first, mut is_open) = (0, false);
    for (index, &(order, events)) in steps.iter().enumerate() {
        let is_own = battle.phase() == Phase::Play && battle.turn() == Some(side);
        if events.iter().any(|it| battle.replay(it).is_err()) {
            break;
        }
        match order.filter(|_| is_own) {
            Some(Order::Aim { .. }) => {}
            Some(order) => {
                if !is_open {
                    found.push((index, Vec::new()));
                }
                let own = found.iter_mut().skip(first).take(MOST_IN_ACTIVATION);
                own.for_each(|it| it.1.push(order.clone()));
                let is_over = battle.activation().is_none() || battle.turn().is_none();
                is_open = !is_over && !matches!(order, Order::Attack { .. } | Order::Deed(_));
                sure = if is_open { sure } else { found.len() };
                first = if is_over { sure } else { first };
            }
            None => {
                found.truncate(sure);
                (first, is_open) = (sure, false);
            }
        }
    }
    found.truncate(sure);
    found
}
