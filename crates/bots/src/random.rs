//! The baseline: any ready unit, and any order offered for it.

use brick_rules::{Battle, Order};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

pub(crate) fn choose(battle: &Battle, rng: &mut impl Rng) -> Option<Order> {
    let unit = battle.ready_units().choose(rng)?;
    battle.offers(unit).any(|count| rng.random_range(0..count))
}
