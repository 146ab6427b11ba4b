//! The next order of one unit's activation.

use brick_rules::{Battle, Does, Mover, Order, UnitId};
use smallvec::SmallVec;

use super::standing::Purpose;
use crate::aims::{best_attack, wound_worth};
use crate::deeds;
use crate::moves::{Moves, bring_up_strays};

/// A smaller gain than this is fidgeting.
const WORTH_AN_ORDER: f64 = 0.05;

/// `scratch` is a copy to try orders on, kept by the caller so that it is allocated once.
pub(crate) fn next_order(battle: &Battle, unit: UnitId, scratch: &mut Option<Battle>) -> Order {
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
    manoeuvre(battle, unit, harm, forgone, scratch)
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

/// The best move, reform or climb, if any is better than attacking from here or staying put.
/// `forgone` is the worth of a deed for which another action would leave no time.
fn manoeuvre(
    battle: &Battle,
    unit: UnitId,
    attack: f64,
    forgone: f64,
    scratch: &mut Option<Battle>,
) -> Option<Order> {
    let has_action = battle.activation_for(unit).is_ok_and(|it| it.left > 0);
    let is_scattered = battle.unit(unit).loose().next().is_some();
    let movers: SmallVec<[Mover; 6]> = battle.offers(unit).movers().collect();
    // Nobody is drawn out of a fight that he is facing, but to catch a fugitive.
    let has_fugitives = battle.stands_of(battle.unit(unit).side).iter().any(|it| !it.steady);
    if !is_scattered && !has_fugitives && movers.iter().all(|it| is_fighting(it, attack)) {
        return None;
    }
    let purpose = Purpose::new(battle, &battle.anchor(unit)?);
    let copy = scratch.get_or_insert_with(|| battle.clone());
    let mut scales = Scales { battle, copy, purpose, attack, to_beat: None, best: None };
    // Moves that share the open action are free, and gone once another action begins.
    movers.iter().filter(|it| it.shares_action()).for_each(|it| scales.weigh_moves(it));
    if scales.best.is_none() && has_action {
        if forgone > 0.0 {
            scales.to_beat = Some(scales.purpose.standing(battle, attack) + forgone);
        }
        movers.iter().filter(|it| !it.shares_action()).for_each(|it| scales.weigh_moves(it));
        if is_scattered {
            scales.weigh_orders(battle.offers(unit).reform().map(Order::Reform));
        }
        if scales.purpose.needs_a_climb(battle) {
            scales.weigh_orders(battle.offers(unit).climbs().into_iter().map(Order::Climb));
        }
    }
    scales.best
}

/// Whether a stand is in melee, and its unit has an attack worth making from there.
fn is_fighting(mover: &Mover, attack: f64) -> bool {
    mover.is_engaged() && attack > 0.0
}

/// Tries orders on a copy of the battle and keeps the best.
struct Scales<'a> {
    battle: &'a Battle,
    purpose: Purpose,
    /// What the unit's attack is worth from where it stands.
    attack: f64,
    copy: &'a mut Battle,
    /// Worked out for the first order to be weighed, as there is often none.
    to_beat: Option<f64>,
    best: Option<Order>,
}

impl Scales<'_> {
    fn weigh_moves(&mut self, mover: &Mover) {
        let stand = mover.stand().id;
        let is_fighting = is_fighting(mover, self.attack);
        for to in Moves::sensible(self.battle, mover, self.purpose.route(stand), is_fighting) {
            let cut = mover.parting_blow(to);
            let toll =
                cut.map_or(0.0, |it| f64::from(it.wounds) * wound_worth(self.battle, it.figure));
            self.weigh(Order::Move { stand, to }, toll, |_, copy| mover.suppose(to, copy).is_ok());
        }
    }

    fn weigh_orders(&mut self, orders: impl IntoIterator<Item = Order>) {
        let battle = self.battle;
        for order in orders {
            self.weigh(order, 0.0, |order, copy| {
                copy.clone_from(battle);
                copy.suppose(order).is_ok()
            });
        }
    }

    fn weigh(
        &mut self,
        order: Order,
        toll: f64,
        suppose: impl FnOnce(&Order, &mut Battle) -> bool,
    ) {
        let Self { battle, copy, purpose, attack, .. } = self;
        if suppose(&order, copy) {
            let staying = || purpose.standing(battle, *attack) + WORTH_AN_ORDER;
            let to_beat = self.to_beat.get_or_insert_with(staying);
            bring_up_strays(copy, purpose.unit, drop);
            if let Some(standing) = purpose.standing_above(copy, *to_beat + toll) {
                (self.best, *to_beat) = (Some(order), standing - toll);
            }
        }
    }
}
