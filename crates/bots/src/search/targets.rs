//! Choosing an attack's targets by trial. The usual sharing-out counts wounds alone, and misses
//! a flag won or a unit destroyed.

use brick_rules::{Aim, Aims, Battle, Blow, Order, UnitId};

use super::line::Line;
use super::{Effort, Search};
use crate::{best_aims, best_aims_at};

const MOST_CHOICES: usize = 8;

impl Search<'_> {
    /// The best attack for a unit that `orders` have brought to the position `after`. None if
    /// this effort does not run to it.
    pub(super) fn best_targets(
        &self,
        unit: UnitId,
        orders: &[Order],
        after: &Battle,
    ) -> Option<Order> {
        let effort = Effort { replies: 1, sets: self.effort.target_sets, ..self.effort };
        let attacks = choices(after, unit).into_iter().take(MOST_CHOICES.min(effort.sets));
        let lines = attacks
            .map(|aims| Line::new(unit, &[orders, &[Order::Attack { unit, aims }]].concat()));
        self.winner(lines.collect(), effort)?.orders.pop()
    }
}

/// The usual sharing-out; then all at one stand, and all at one figure, as far as they can be.
fn choices(battle: &Battle, unit: UnitId) -> Vec<Aims> {
    let (usual, blows) = (best_aims(battle, unit), Blow::open_to(battle, unit));
    let stands = blows.iter().filter_map(|blow| battle.stand_of(blow.target));
    let at_stands = stands.map(|stand| best_aims_at(battle, unit, stand.id));
    let at_figures = blows.iter().map(|&Blow { target, .. }| {
        let can = |striker| blows.iter().any(|it| (it.striker, it.target) == (striker, target));
        usual
            .iter()
            .map(|&aim| if can(aim.striker) { Aim { target, ..aim } } else { aim })
            .collect()
    });
    let mut choices = Vec::new();
    for mut aims in std::iter::once(usual.clone()).chain(at_stands).chain(at_figures) {
        aims.sort_by_key(|aim| aim.striker);
        if !choices.contains(&aims) {
            choices.push(aims);
        }
    }
    choices
}
