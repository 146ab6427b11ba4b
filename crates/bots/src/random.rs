//! The baseline: any ready unit, and any order offered for it.

use brick_rules::{Battle, Order};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

pub(crate) fn choose(battle: &Battle, whim: &mut impl Rng) -> Option<Order> {
    let unit = battle.ready_units().choose(whim)?;
    battle.offers(unit).choose(whim).cloned()
}
