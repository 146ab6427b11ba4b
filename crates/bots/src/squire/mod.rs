//! The squire. For the unit in hand he picks a goal, lists a few orders that a sensible player
//! would think of, and gives the one that leaves it best placed. He looks no further ahead.

mod activation;
mod deployment;
mod goal;
mod moves;
mod route;
mod standing;
mod survey;

use brick_rules::{Battle, Order, Phase, UnitId};
use rand::{Rng, RngExt};

use crate::aims::attack_worth;

pub(crate) fn choose(battle: &Battle, whim: &mut impl Rng) -> Option<Order> {
    if battle.phase() == Phase::Deployment {
        return deployment::choose(battle, whim);
    }
    let unit = battle.activation().map(|activation| activation.unit).or_else(|| {
        let mut hurry = |unit| urgency(battle, unit) + whim.random_range(0.0..0.3);
        survey::least(battle.ready_units().map(|unit| (unit, -hurry(unit))))
    })?;
    Some(activation::choose(battle, unit))
}

/// Blows that can be struck now come first, as the enemy may strike first or slip away. Of the
/// rest, those far from the enemy go first, so that the others can see what he does, and those
/// who have lost men go last, as they have room for the round's fugitives.
fn urgency(battle: &Battle, unit: UnitId) -> f64 {
    let Some(anchor) = battle.anchor(unit) else { return 0.0 };
    let can_charge =
        battle.mover(anchor.id).is_ok_and(|it| !it.is_engaged() && it.charges().next().is_some());
    let safety = survey::nearest_enemy(battle, &anchor)
        .map_or(0.0, |enemy| enemy.spot.at().distance(anchor.spot.at()).min(12.0) / 30.0);
    let has_room = |figure| battle.has_room(unit, figure);
    let is_catcher =
        !battle.is_engaged(&anchor) && battle.unit(unit).steady.iter().copied().any(has_room);
    attack_worth(battle, unit) + if can_charge { 1.5 } else { safety } - 0.7 * f64::from(is_catcher)
}
