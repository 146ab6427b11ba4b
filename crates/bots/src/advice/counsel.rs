//! The search's opinion, for a person who asks for it. It is the same each time he does.

use brick_rules::{Battle, Order, Phase};

use crate::search::Search;
use crate::{Bot, Level, Weights, deployment};

/// What a computer player would do now: the orders of one unit, up to an attack, a deed or the
/// end of its activation. To put a unit down, or from a level that does not search, it is one order.
pub fn counsel(battle: &Battle, level: Level) -> Option<Vec<Order>> {
    let searched = search(battle, level).filter(|_| !deployment::is_next(battle));
    let searched = searched.and_then(|search| search.best_orders());
    searched.or_else(|| Some(vec![Bot::new(level, 0, 0).choose(battle)?]))
}

/// The chance to win of the side whose turn it is, if it gives these orders to one unit: the
/// mean over dice and replies, which are the same for any orders in this position. Orders that
/// the dice have made impossible are skipped, and a unit left with an attack makes it. There is
/// none in deployment, or from a level that does not search.
pub(super) fn chance_after(battle: &Battle, orders: &[Order], level: Level) -> Option<f64> {
    let unit = orders.first()?.unit(battle)?;
    Some(search(battle, level)?.chance_after(unit, orders))
}

fn search(battle: &Battle, level: Level) -> Option<Search<'_>> {
    let effort = level.effort(battle, true).filter(|_| battle.phase() == Phase::Play)?;
    Search::new(battle, effort, &Weights::TUNED, 0)
}
