//! One way that a unit's activation might go.

use brick_rules::{Battle, Inches, Order, UnitId};
use smallvec::SmallVec;

use crate::survey::are_alike;

/// Lines whose figures end nearer than this, and face within so many degrees, are one idea.
const SAME_END: (Inches, u16) = (1.5, 45);

/// Orders to one unit. After the last it does a deed or attacks if it can, and stops.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub unit: UnitId,
    pub orders: SmallVec<[Order; 4]>,
    /// What the attacks and deeds among the orders are worth, as their dice are supposed to miss.
    pub struck: f64,
    /// The side's likely lead at the end of the battle.
    pub lead: f64,
    /// The same without a closing attack, which a further move would take the place of.
    pub lead_unarmed: f64,
}

impl Line {
    pub(super) fn new(unit: UnitId, orders: &[Order]) -> Self {
        Self { unit, orders: orders.into(), struck: 0.0, lead: 0.0, lead_unarmed: 0.0 }
    }

    /// The battle after its orders, every die missing.
    pub(super) fn supposed(&self, battle: &Battle) -> Battle {
        let mut after = battle.clone();
        self.orders.iter().try_for_each(|order| after.suppose(order)).ok();
        after
    }
}

/// The first few lines of one unit, leaving out those that end much as an earlier one does.
pub(super) fn distinct(battle: &Battle, lines: Vec<Line>, most: usize) -> Vec<Line> {
    let mut kept: Vec<(Line, Battle)> = Vec::new();
    for line in lines.into_iter().take(8 * most) {
        let after = line.supposed(battle);
        let is_alike = |(other, theirs): &(Line, Battle)| {
            let can_strike =
                |it: &Battle| it.activation().is_none_or(|it| it.left > 0 || it.attacked);
            let is_near = |&figure| {
                are_alike([&after, theirs].map(|it| it.figure(figure).spot.pose), SAME_END)
            };
            (can_strike(&after) == can_strike(theirs) || line.lead == other.lead)
                && battle.unit(line.unit).steady.iter().all(is_near)
        };
        if !kept.iter().any(is_alike) {
            kept.push((line, after));
        }
        if kept.len() == most.div_ceil(2) {
            break;
        }
    }
    kept.into_iter().map(|(line, _)| line).collect()
}
