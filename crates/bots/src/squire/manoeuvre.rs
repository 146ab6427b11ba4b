//! Which moves, reforms and climbs are worth weighing, and the best of them.

use std::cell::LazyCell;

use brick_rules::{Battle, Members, Mover, Order, Pose, StandId, UnitId};
use smallvec::SmallVec;

use super::standing::Purpose;
use crate::aims::wound_worth;
use crate::heed::Heed;
use crate::mission::task_of;
use crate::moves::{Moves, bring_up_strays};
use crate::survey::rounds_left;

/// A smaller gain than this is fidgeting.
const WORTH_AN_ORDER: f64 = 0.05;
/// With its last action a unit makes an attack that is worth this, and looks for nothing better.
const WORTH_MAKING: f64 = 0.4;

/// The best move, reform or climb, if any is better than attacking from here or staying put.
/// `forgone` is the worth of a deed for which another action would leave no time.
pub(super) fn manoeuvre(
    battle: &Battle,
    unit: UnitId,
    heed: Heed,
    attack: f64,
    forgone: f64,
    scratch: &mut Option<Battle>,
) -> Option<Order> {
    let (now, offers) = (battle.activation_for(unit).ok()?, battle.offers(unit));
    let has_fugitives = battle.stands_of(battle.unit(unit).side).iter().any(|it| !it.steady);
    let is_free =
        || !has_fugitives && task_of(battle, unit).is_none_or(|it| !it.is_pressing(battle));
    if now.left == 1 && !now.attacked && !now.is_moving() && attack > WORTH_MAKING && is_free() {
        return None;
    }
    let mut movers = SmallVec::<[Mover; 6]>::new();
    movers.extend(offers.movers());
    let is_scattered = battle.unit(unit).loose().next().is_some();
    let all_fight = movers.iter().all(|it| is_fighting(it, attack));
    // Nobody is drawn out of a fight that he is facing, but to catch a fugitive.
    if all_fight && !is_scattered && !has_fugitives {
        return None;
    }
    let anchor = battle.anchor(unit)?;
    let mut recallable = if is_scattered { offers.recallable() } else { Members::new() };
    recallable.retain(|&mut it| !battle.unit(unit).is_in_formation(it));
    let mut scales = Scales {
        battle,
        copy: scratch.get_or_insert_with(|| battle.clone()),
        purpose: &LazyCell::new(|| Purpose::new(battle, &anchor, heed)),
        anchor: anchor.id,
        recallable,
        heed,
        attack,
        to_beat: None,
        best: None,
    };
    // Moves that share the open action are free, and gone once another action begins.
    movers.iter().filter(|it| it.shares_action()).for_each(|it| scales.weigh_moves(it));
    if scales.best.is_none() && now.left > 0 {
        if forgone > 0.0 {
            scales.to_beat = Some(scales.purpose.standing(battle, attack) + forgone);
        }
        movers.iter().filter(|it| !it.shares_action()).for_each(|it| scales.weigh_moves(it));
        if !scales.recallable.is_empty() {
            scales.weigh_orders(offers.reform().map(Order::Reform));
        }
        if (!all_fight || movers.is_empty()) && scales.purpose.needs_a_climb(battle) {
            scales.weigh_orders(offers.climbs().into_iter().map(Order::Climb));
        }
    }
    scales.best
}

/// Whether a stand is in melee, and its unit has an attack worth making from there.
fn is_fighting(mover: &Mover, attack: f64) -> bool {
    mover.is_engaged() && attack > 0.0
}

/// Tries orders on a copy of the battle and keeps the best.
struct Scales<'a, F> {
    battle: &'a Battle,
    copy: &'a mut Battle,
    /// This and `to_beat` are worked out for the first order to be weighed, as there is often none.
    purpose: &'a LazyCell<Purpose, F>,
    anchor: StandId,
    /// Those out of formation whom a reform would call back.
    recallable: Members,
    heed: Heed,
    /// What the unit's attack is worth from where it stands.
    attack: f64,
    to_beat: Option<f64>,
    best: Option<Order>,
}

impl<F: FnOnce() -> Purpose> Scales<'_, F> {
    fn weigh_moves(&mut self, mover: &Mover) {
        let (battle, own, is_shared) = (self.battle, mover.stand(), mover.shares_action());
        let (is_anchor, is_fighting) = (own.id == self.anchor, is_fighting(mover, self.attack));
        let mut moves = Moves::new(battle, mover);
        let is_recallable = self.recallable.iter().any(|&it| own.id == StandId::Base(it));
        if is_anchor || is_shared || !(is_fighting || is_recallable) {
            moves.for_comrades();
        }
        // Nobody is drawn out of a fight by a march.
        if is_fighting {
            self.weigh_poses(mover, &moves.poses);
            return;
        }
        // A skirmisher seldom leaves a tray that has others than skirmishers to fight beside.
        let is_tied = moves.is_aboard()
            && battle.unit(own.unit).steady.iter().any(|&it| !battle.profile(it).skirmisher);
        let shoots = battle.figures_on(own.id).any(|it| battle.profile(it).shot.is_some());
        let now = battle.activation_for(own.unit);
        let may_attack = now.is_ok_and(|it| !it.attacked && it.left > u8::from(!is_shared));
        if (may_attack || is_anchor) && (is_shared || !(is_tied && shoots)) {
            moves.plain_charges(may_attack && self.heed.flanks);
        }
        if mover.is_engaged() && !is_tied {
            moves.turns_at_bay();
        }
        let gain = self.weigh_poses(mover, &moves.poses);
        // A charge that gains more than so many inches would is taken, until only flags matter.
        if gain > 0.0
            && may_attack
            && gain > self.purpose.inch * mover.speed()
            && rounds_left(battle) > 0
        {
            return;
        }
        let follows = || !is_tied && (is_shared || self.purpose.needs_a_climb(battle));
        if !(is_anchor || self.purpose.has_errand(own.id) || follows()) {
            return;
        }
        let weighed = moves.poses.len();
        moves.plain_marches(self.purpose.route(own.id));
        if !is_tied {
            let seeks_a_mark = shoots && may_attack && self.attack == 0.0;
            let stays = moves.poses.len() == weighed;
            if !mover.is_engaged() && (seeks_a_mark || (stays && moves.is_askew())) {
                moves.turns();
            }
            // One who has a shot takes it before he backs away.
            if !may_attack || self.attack == 0.0 {
                moves.giving_ground();
            }
        }
        self.weigh_poses(mover, &moves.poses[weighed..]);
    }

    /// Returns by how much they raise the best standing so far.
    fn weigh_poses(&mut self, mover: &Mover, poses: &[Pose]) -> f64 {
        let (stand, mut gain) = (mover.stand().id, 0.0);
        for &to in poses {
            let cut = mover.parting_blow(to);
            let toll =
                cut.map_or(0.0, |it| f64::from(it.wounds) * wound_worth(self.battle, it.figure));
            gain += self
                .weigh(Order::Move { stand, to }, toll, |_, copy| mover.suppose(to, copy).is_ok());
        }
        gain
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
    ) -> f64 {
        let Self { battle, copy, purpose, attack, .. } = self;
        if !suppose(&order, copy) {
            return 0.0;
        }
        let staying = || purpose.standing(battle, *attack) + WORTH_AN_ORDER;
        let to_beat = self.to_beat.get_or_insert_with(staying);
        bring_up_strays(copy, purpose.unit, drop);
        let Some(standing) = purpose.standing_above(copy, *to_beat + toll) else { return 0.0 };
        self.best = Some(order);
        standing - toll - std::mem::replace(to_beat, standing - toll)
    }
}
