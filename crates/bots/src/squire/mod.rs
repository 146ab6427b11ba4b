//! The squire: attacks if he can, else charges, else marches on the enemy.

use brick_rules::{Battle, Facing, Order, Phase};
use rand::Rng;

use crate::aims::{attack_worth, best_aims};

pub(crate) fn choose(battle: &Battle, _whim: &mut impl Rng) -> Option<Order> {
    let unit = battle.ready_units().next()?;
    if battle.phase() == Phase::Deployment {
        return battle.deployments(unit).next().map(|to| Order::Deploy { unit, to });
    }
    let attack = Order::Attack { unit, aims: best_aims(battle, unit) };
    if attack_worth(battle, unit) > 0.0 && battle.check(&attack).is_ok() {
        return Some(attack);
    }
    let advance = || {
        let anchor = battle.anchor(unit)?;
        let mover = battle.mover(anchor.id).ok().filter(|it| !it.is_engaged())?;
        let enemy = battle.stands().iter().find(|it| it.side != anchor.side)?;
        let way = Facing::towards(enemy.spot.at() - anchor.spot.at());
        let charge = mover.charges().next().map(|it| it.to);
        let to = charge.or_else(|| mover.farthest(way, way, f64::INFINITY))?;
        Some(Order::Move { stand: anchor.id, to })
    };
    advance().or(Some(Order::EndActivation { unit }))
}
