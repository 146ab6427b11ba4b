//! The squire. For the unit in hand he picks a goal, lists a few orders that a sensible player
//! would think of, and gives the one that leaves it best placed. He looks no further ahead.

mod activation;
mod exposure;
mod standing;

use brick_rules::{Battle, Order, UnitId};
use rand::{Rng, RngExt};

pub(crate) use self::activation::{next_order, step_up};
use crate::aims::attack_worth;
use crate::{deployment, survey};

/// How much sooner a unit acts if it can charge, and for each inch from the enemy.
const CHARGE: f64 = 2.3;
const SAFETY: f64 = 0.033;
/// How much later, if it has lost men.
const CATCHER: f64 = 1.0;
/// A unit with more urgency than this has a blow to strike.
pub(crate) const PRESSING: f64 = 1.0;

pub(crate) fn choose(
    battle: &Battle,
    rng: &mut impl Rng,
    scratch: &mut Option<Battle>,
) -> Option<Order> {
    if deployment::is_next(battle) {
        return deployment::choose(battle, rng);
    }
    let unit = battle.activation().map(|activation| activation.unit).or_else(|| {
        let has_choice = battle.ready_units().nth(1).is_some();
        let urgency = |unit| if has_choice { urgency(battle, unit) } else { 0.0 };
        let mut hurry = |unit| urgency(unit) + rng.random_range(0.0..0.3);
        let ready = battle.ready_units().filter(|&it| battle.unit(it).deployed);
        survey::least(ready.map(|unit| (unit, -hurry(unit))))
    })?;
    Some(next_order(battle, unit, scratch))
}

/// Blows that can be struck now come first, as the enemy may strike first or slip away. Of the
/// rest, those far from the enemy go first, so that the others can see what he does, and those
/// who have lost men go last, as they have room for the round's fugitives.
pub(crate) fn urgency(battle: &Battle, unit: UnitId) -> f64 {
    let Some(anchor) = battle.anchor(unit) else { return 0.0 };
    let nearest = survey::nearest_enemy(battle, &anchor);
    let gap = nearest.map_or(f64::MAX, |it| it.spot.at().distance(anchor.spot.at()) - it.half());
    let is_engaged = battle.is_engaged(&anchor);
    let can_charge = !is_engaged
        && gap - anchor.half() <= battle.speed_of(battle.figures_on(anchor.id)) + 0.5
        && battle.mover(anchor.id).is_ok_and(|it| it.charges().next().is_some());
    let safety = SAFETY * gap.min(12.0);
    let is_catcher = !is_engaged && battle.unit(unit).steady.len() < 4;
    attack_worth(battle, unit) + if can_charge { CHARGE } else { safety }
        - CATCHER * f64::from(is_catcher)
}
