//! The next order of one unit's activation.

use brick_rules::{Battle, Does, Order, UnitId};

use super::manoeuvre::manoeuvre;
use crate::aims::best_attack;
use crate::deeds;
use crate::heed::Heed;

/// `scratch` is a copy to try orders on, kept by the caller so that it is allocated once.
pub(crate) fn next_order(
    battle: &Battle,
    unit: UnitId,
    heed: Heed,
    scratch: &mut Option<Battle>,
) -> Order {
    let end = Order::EndActivation { unit };
    let Ok(now) = battle.activation_for(unit) else { return end };
    if let Some(step) = step_up(battle, unit) {
        return step;
    }
    let attack = best_attack(battle, unit, |_| true);
    let is_open = !now.attacked && now.left > 0 && !attack.aims.is_empty();
    let strike = || is_open.then(|| Order::Attack { unit, aims: attack.aims.clone() });
    let feats = deeds::open_to(battle, unit);
    let deed = || deeds::rather_than(&feats, if is_open { attack.worth } else { 0.0 }, now.left);
    let harm = attack.worth.max(deeds::harm_worth(battle, unit));
    let is_last = now.left <= 1 + u8::from(harm > 0.0 && !now.attacked);
    let helps = feats.iter().filter(|it| is_last && it.does != Does::Harm);
    let forgone = helps.fold(0.0, |most, it| it.worth.max(most));
    // Someone is past saving, and the rest can do nothing more until that is admitted.
    let is_stuck = || now.is_moving() && now.left > 0 && !battle.strays(unit).is_empty();
    manoeuvre(battle, unit, heed, harm, forgone, scratch)
        .or_else(|| is_stuck().then_some(Order::EndMove { unit }))
        .or_else(deed)
        .or_else(strike)
        .unwrap_or(end)
}

/// A fighter's free step into the first rank. Shooters are better off behind.
pub(crate) fn step_up(battle: &Battle, unit: UnitId) -> Option<Order> {
    let [left, right, rear @ ..] = battle.unit(unit).places;
    let waiting = rear.into_iter().flatten().filter(|_| left.and(right).is_none());
    let fighters = waiting.filter(|&it| battle.profile(it).shot.is_none());
    fighters.map(|figure| Order::StepUp { figure }).find(|order| battle.check(order).is_ok())
}
