//! The squire. For the unit in hand he picks a goal, lists a few orders that a sensible player
//! would think of, and gives the one that leaves it best placed. He looks no further ahead.

mod activation;
mod exposure;
mod manoeuvre;
mod standing;

use brick_rules::{Battle, Inches, Order, Stand, UnitId};
use rand::{Rng, RngExt};

pub(crate) use self::activation::{next_order, step_up};
use crate::aims::attack_at_a_glance;
use crate::heed::Heed;
use crate::{deployment, survey};

/// How much sooner a unit acts if it can charge, and for each inch from the enemy.
const CHARGE: f64 = 4.6;
const SAFETY: f64 = 0.033;
/// How much later, if it has lost men.
const CATCHER: f64 = 1.0;
/// A unit with more urgency than this has a blow to strike.
pub(crate) const PRESSING: f64 = 1.0;
/// Of more ready units than this, those nearest the enemy are chosen from.
const MOST_READY: usize = 8;

pub(crate) fn choose(
    battle: &Battle,
    rng: &mut impl Rng,
    scratch: &mut Option<Battle>,
) -> Option<Order> {
    if deployment::is_next(battle) {
        return deployment::choose(battle, rng);
    }
    let unit = next_unit(battle, |_| rng.random())?;
    Some(next_order(battle, unit, Heed::ALL, scratch))
}

/// The unit in hand, or the most urgent. A `whim` from 0 to 1 settles near things.
pub(crate) fn next_unit(battle: &Battle, mut whim: impl FnMut(UnitId) -> f64) -> Option<UnitId> {
    if let Some(activation) = battle.activation() {
        return Some(activation.unit);
    }
    let ready = battle.ready_units().filter(|&it| battle.unit(it).deployed);
    let count = ready.clone().count();
    let units = survey::nearest::<_, MOST_READY>(ready, |&unit| {
        let anchor = (count > MOST_READY).then(|| battle.anchor(unit)).flatten();
        anchor.map_or(0.0, |it| gap_to_enemy(battle, &it))
    });
    let urgency = |unit| if count > 1 { urgency(battle, unit) } else { 0.0 };
    survey::least(units.into_iter().map(|unit| (unit, -urgency(unit) - 0.3 * whim(unit))))
}

fn gap_to_enemy(battle: &Battle, own: &Stand) -> Inches {
    let nearest = survey::nearest_enemy(battle, own);
    nearest.map_or(f64::MAX, |it| it.spot.at().distance(own.spot.at()) - it.half())
}

/// Blows that can be struck now come first, as the enemy may strike first or slip away. Of the
/// rest, those far from the enemy go first, so that the others can see what he does, and those
/// who have lost men go last, as they have room for the round's fugitives.
pub(crate) fn urgency(battle: &Battle, unit: UnitId) -> f64 {
    let Some(anchor) = battle.anchor(unit) else { return 0.0 };
    let gap = gap_to_enemy(battle, &anchor);
    let is_engaged = battle.is_engaged(&anchor);
    let can_charge = !is_engaged
        && gap - anchor.half() <= battle.speed_of(battle.figures_on(anchor.id)) + 0.5
        && battle.mover(anchor.id).is_ok_and(|it| it.charges().next().is_some());
    let safety = SAFETY * gap.min(12.0);
    let is_catcher = !is_engaged && battle.unit(unit).steady.len() < 4;
    attack_at_a_glance(battle, unit) + if can_charge { CHARGE } else { safety }
        - CATCHER * f64::from(is_catcher)
}
