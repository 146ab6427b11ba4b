//! The knight's and the legend's search. It finds many ways for each ready unit to act, plays
//! the most promising out against dice and replies, and drops the worse half until one is left.

mod effort;
mod explorer;
mod ideas;
mod line;
mod luck;
mod targets;
mod trial;

use brick_rules::{Battle, Order, Side, UnitId};
use rayon::prelude::*;

pub(crate) use self::effort::Effort;
use self::explorer::Explorer;
use self::line::Line;
use self::trial::Outcomes;
use crate::aims::closing_order;
use crate::outlook::{Outlook, Weights};
use crate::squire;
use crate::survey::nearest;

/// Of more ready units than this, only the most urgent are thought about.
const MOST_UNITS: usize = 6;

pub(crate) struct Search<'a> {
    battle: &'a Battle,
    side: Side,
    outlook: Outlook,
    weights: &'a Weights,
    effort: Effort,
    /// Of the dice that it imagines. It has nothing to do with those that will be rolled.
    seed: u64,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        battle: &'a Battle,
        effort: Effort,
        weights: &'a Weights,
        seed: u64,
    ) -> Option<Self> {
        let (side, effort) = (battle.turn()?, effort.for_table(battle));
        Some(Self { battle, side, outlook: Outlook::new(battle), weights, effort, seed })
    }

    /// The best orders found: up to an attack or a deed, whose dice may change what should follow
    /// it, or to the activation's end. There are none on a table too crowded to search.
    pub(crate) fn best_orders(&self) -> Option<Vec<Order>> {
        let line = self.winner(self.shortlist(), self.effort)?;
        let (mut after, mut orders) = (self.battle.clone(), Vec::new());
        for order in line.orders.into_iter().take_while(|it| !matches!(it, Order::Attack { .. })) {
            after.suppose(&order).ok()?;
            orders.push(order);
            if let Some(Order::Deed(_)) = orders.last() {
                return Some(orders);
            }
        }
        if after.activation().is_none_or(|it| it.left > 0 || it.is_moving()) {
            let last = closing_order(&after, line.unit);
            let is_attack = matches!(last, Order::Attack { .. });
            let aimed = is_attack.then(|| self.best_targets(line.unit, &orders, &after));
            orders.push(aimed.flatten().unwrap_or(last));
        }
        Some(orders)
    }

    /// The side's chance to win after some orders to one unit, on throws that chose no line.
    pub(crate) fn chance_after(&self, unit: UnitId, orders: &[Order]) -> f64 {
        let sets: Vec<u64> = (0..=self.effort.sets as u64 / 3).map(|set| !set).collect();
        let mut sum = Outcomes::default();
        self.each(&sets, |&set| self.try_out(unit, orders, self.effort.replies, set))
            .iter()
            .for_each(|it| sum.add(it));
        sum.chance()
    }

    /// The best lines that are not much alike.
    fn shortlist(&self) -> Vec<Line> {
        let (battle, effort) = (self.battle, self.effort);
        let ready = battle.ready_units().filter(|&it| battle.unit(it).deployed);
        let units = nearest::<_, MOST_UNITS>(ready, |&it| -squire::urgency(battle, it));
        // Fewer readings than this would do worse than the squire's habits.
        let units = &units[..units.len().min(effort.readings / 100)];
        let found = self.each(units, |&unit| {
            let mut explorer = Explorer::new(self, unit, effort.readings / units.len());
            let lines = line::distinct(battle, explorer.lines(), effort.lines);
            lines.into_iter().map(|line| explorer.polished(line)).collect::<Vec<_>>()
        });
        let mut lines: Vec<_> = found.into_iter().flatten().collect();
        lines.sort_by(|a, b| b.lead.total_cmp(&a.lead));
        lines.truncate(effort.lines.min(effort.sets / 2).max(1));
        lines
    }

    /// Sequential halving: each stage shares an equal part of the throws among the lines left.
    fn winner(&self, lines: Vec<Line>, effort: Effort) -> Option<Line> {
        let stages = lines.len().next_power_of_two().ilog2() as usize;
        let mut left: Vec<_> = lines.into_iter().map(|it| (it, Outcomes::default())).collect();
        let mut used = 0;
        while left.len() > 1 {
            let sets = (effort.sets / stages / left.len()).max(1);
            let trials: Vec<_> =
                (0..left.len() * sets).map(|it| (it / sets, used + it % sets)).collect();
            let outcomes = self.each(&trials, |&(index, set)| {
                let (line, _) = &left[index];
                self.try_out(line.unit, &line.orders, effort.replies, set as u64)
            });
            trials.iter().zip(&outcomes).for_each(|(&(index, _), it)| left[index].1.add(it));
            let merit =
                |(line, trials): &(Line, Outcomes)| trials.merit() + effort.trust * line.lead;
            left.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            left.truncate(left.len().div_ceil(2));
            used += sets;
        }
        left.pop().map(|(line, _)| line)
    }

    /// In order, so that the number of threads changes nothing.
    fn each<T: Sync, U: Send>(&self, items: &[T], work: impl Fn(&T) -> U + Sync + Send) -> Vec<U> {
        if self.effort.is_parallel {
            items.par_iter().map(work).collect()
        } else {
            items.iter().map(work).collect()
        }
    }
}
