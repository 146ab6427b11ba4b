//! Some orders to one unit, with the table before and after them.

use brick_rules::{Attempt, Battle, Blow, Event, Inches, Order, UnitId};

use super::counsel::{chance_after, counsel};
use crate::Level;
use crate::aims::closing_order;
use crate::survey::are_alike;

/// A gain below this share of the doubt that is left: half a point of chance in an even battle.
const SLIGHT: f64 = 0.02;
/// Figures that end nearer than this, and face within so many degrees, look the same to a player.
const SAME_PLACE: (Inches, u16) = (0.75, 20);

/// What some orders to one unit come to, short of any dice.
#[derive(Clone, Debug)]
pub struct Course {
    /// Whom they are for.
    pub unit: UnitId,
    /// An attack or a deed is always the last.
    pub orders: Vec<Order>,
    /// The table that they are given on.
    pub before: Battle,
    /// The table once all have moved, and before any attack or deed.
    pub after: Battle,
    /// The blows of that attack or deed.
    pub blows: Vec<Blow>,
}

impl Course {
    /// The orders as far as an attack, a deed or the activation's end. There is none if the rules refuse
    /// one of those.
    pub fn new(battle: &Battle, orders: &[Order]) -> Option<Self> {
        let unit = orders.first()?.unit(battle)?;
        let (mut played, mut after) = (battle.clone(), battle.clone());
        let (mut kept, mut blows) = (Vec::new(), Vec::new());
        for order in orders {
            // Playing is the stricter test, but it would also run the fugitives and pass the turn.
            let mut log = Vec::new();
            played.play(order, &mut || 1, &mut log).ok()?;
            kept.push(order.clone());
            if let Order::Attack { aims, .. } = order {
                blows.extend(aims.iter().filter_map(|&aim| Blow::of(&after, aim).ok()));
                break;
            }
            if let Order::Deed(attempt) = order {
                blows = attempt.blows(&after);
                break;
            }
            after.suppose(order).ok()?;
            if log.iter().any(|it| matches!(it, Event::Finished { .. })) {
                break;
            }
        }
        Some(Self { unit, orders: kept, before: battle.clone(), after, blows })
    }

    /// The deed that the orders end with.
    pub fn attempt(&self) -> Option<Attempt> {
        if let Some(&Order::Deed(attempt)) = self.orders.last() { Some(attempt) } else { None }
    }

    /// What the legend would do. He often shuffles for a gain too slight to explain, and then
    /// the advice is to stay put.
    pub fn advised(battle: &Battle) -> Option<Self> {
        let course = Self::new(battle, &counsel(battle, Level::Legend)?)?;
        let staying = Self::new(battle, &[closing_order(battle, course.unit)]);
        let chance = |it: &Self| chance_after(battle, &it.orders, Level::Legend);
        let is_as_good = |staying: &Self| {
            let chances = chance(&course).zip(chance(staying));
            chances.is_some_and(|(best, plain)| best - plain <= SLIGHT * best * (1.0 - best))
        };
        let moves = course.orders.iter().any(|it| matches!(it, Order::Move { .. }));
        Some(staying.filter(|it| moves && is_as_good(it)).unwrap_or(course))
    }

    /// Whether a player would take the two for the same orders.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_same = |&figure| {
            let [a, b] = [self, other].map(|it| it.after.figure(figure).spot);
            a.wall == b.wall && are_alike([a.pose, b.pose], SAME_PLACE)
        };
        let targets = |course: &Self| {
            let mut targets: Vec<_> = course.blows.iter().map(|it| it.target).collect();
            targets.sort();
            targets
        };
        let kinds = |it: &Self| it.motives().iter().map(std::mem::discriminant).collect::<Vec<_>>();
        self.unit == other.unit
            && self.before.unit(self.unit).steady.iter().all(is_same)
            && targets(self) == targets(other)
            && self.attempt() == other.attempt()
            && kinds(self) == kinds(other)
    }
}
