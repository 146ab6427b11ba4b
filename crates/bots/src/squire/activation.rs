//! The next order of one unit's activation.

use brick_rules::{Battle, Order, Pose, StandId, UnitId};

use super::moves;
use super::standing::Purpose;
use crate::best_aims;

/// A smaller gain than this is fidgeting.
const WORTH_AN_ORDER: f64 = 0.03;

pub(super) fn choose(battle: &Battle, unit: UnitId) -> Order {
    let accepted = |order: &Order| battle.check(order).is_ok();
    // Shooters are better off behind.
    let fighters = battle.unit(unit).boxed().filter(|&it| battle.profile(it).shot.is_none());
    let step_up = fighters.map(|figure| Order::StepUp { figure }).find(accepted);
    let attack = || Some(Order::Attack { unit, aims: best_aims(battle, unit) }).filter(accepted);
    // Someone is past saving, and the rest can do nothing more until that is admitted.
    let end_move = || {
        let has_more = battle.activation().is_some_and(|it| it.left > 0);
        Some(Order::EndMove { unit })
            .filter(|it| has_more && !battle.strays(unit).is_empty() && accepted(it))
    };
    step_up
        .or_else(|| manoeuvre(battle, unit))
        .or_else(attack)
        .or_else(end_move)
        .unwrap_or(Order::EndActivation { unit })
}

/// The best move, reform or climb, if any is better than attacking from here or staying put.
fn manoeuvre(battle: &Battle, unit: UnitId) -> Option<Order> {
    let mut scales = Scales::new(battle, Purpose::new(battle, &battle.anchor(unit)?));
    // Moves that share the open action are free, and gone once another action begins.
    scales.weigh_moves(true);
    if scales.best.is_none() {
        scales.weigh_moves(false);
        if battle.unit(unit).loose().next().is_some() {
            scales.weigh_all(battle.suggested_reform(unit).map(Order::Reform));
        }
        scales.weigh_all(battle.climbs(unit).into_iter().map(Order::Climb));
    }
    scales.best
}

/// Tries orders on a copy of the battle and keeps the best.
struct Scales<'a> {
    battle: &'a Battle,
    copy: Battle,
    purpose: Purpose,
    best: Option<Order>,
    to_beat: f64,
}

impl<'a> Scales<'a> {
    fn new(battle: &'a Battle, purpose: Purpose) -> Self {
        let to_beat = purpose.standing(battle) + WORTH_AN_ORDER;
        Self { battle, copy: battle.clone(), purpose, best: None, to_beat }
    }

    fn weigh_moves(&mut self, shared: bool) {
        let (battle, mut poses) = (self.battle, Vec::<Pose>::new());
        let movers =
            battle.movable_stands(self.purpose.unit).filter_map(|it| battle.mover(it).ok());
        for mover in movers.filter(|mover| mover.shares_action() == shared) {
            let stand = mover.stand().id;
            moves::list(battle, &mover, self.purpose.route(stand), &mut poses);
            self.weigh_all(poses.iter().map(|&to| Order::Move { stand, to }));
        }
    }

    fn weigh_all(&mut self, orders: impl IntoIterator<Item = Order>) {
        for order in orders {
            self.copy.clone_from(self.battle);
            if self.copy.suppose(&order).is_err() {
                continue;
            }
            bring_up_strays(&mut self.copy, self.purpose.unit);
            let standing = self.purpose.standing(&self.copy);
            if standing > self.to_beat {
                (self.best, self.to_beat) = (Some(order), standing);
            }
        }
    }
}

/// Has those left behind follow in the same move action, as they would be told to.
fn bring_up_strays(battle: &mut Battle, unit: UnitId) {
    for (figure, _) in battle.strays(unit) {
        let stand = StandId::Base(figure);
        let mover = battle.mover(stand).ok().filter(|mover| mover.shares_action());
        let to = mover.and_then(|it| moves::closing_up(battle, &it, &battle.anchor(unit)?));
        if to.is_none_or(|to| battle.suppose(&Order::Move { stand, to }).is_err()) {
            return;
        }
    }
}
