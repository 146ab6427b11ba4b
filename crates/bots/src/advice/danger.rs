//! What some orders do to the unit's safety: its leaders, its sides and its stragglers.

use brick_rules::{Battle, Blow, BlowKind, FacingArc, FigureId, Stand, Threat, UnitId};

use super::{Course, Motive};
use crate::survey::enemies;

/// How a figure stands to the enemy's melee.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Peril {
    None,
    Charge,
    Blow,
}

/// A unit's steady stands.
pub(super) fn stands(battle: &Battle, unit: UnitId) -> impl Iterator<Item = &Stand> {
    battle.stands().iter().filter(move |it| it.unit == unit && it.steady)
}

/// The enemies who engage a stand, or whose threat range, as the table shows it, takes it in.
fn chargers<'a>(battle: &'a Battle, own: &Stand) -> impl Iterator<Item = &'a Stand> {
    let (own, shape) = (*own, own.shape());
    enemies(battle, own.side).filter(move |enemy| {
        Threat::of(battle, enemy).is_some_and(|it| shape.distance_to(enemy.spot.at()) <= it.melee)
            || battle.engaging(&own).any(|it| it.id == enemy.id)
    })
}

pub(super) fn is_threatened(battle: &Battle, unit: UnitId) -> bool {
    stands(battle, unit).any(|it| chargers(battle, it).next().is_some())
}

fn peril(battle: &Battle, figure: FigureId) -> Peril {
    let Some(own) = battle.stand_of(figure) else { return Peril::None };
    let mut blows = battle.units_of(own.side.enemy()).flat_map(|it| Blow::open_to(battle, it));
    if blows.any(|it| it.target == figure && it.kind == BlowKind::Strike) {
        return Peril::Blow;
    }
    chargers(battle, &own).next().map_or(Peril::None, |_| Peril::Charge)
}

pub(super) fn leaders(Course { unit, before, after, .. }: &Course, found: &mut Vec<Motive>) {
    for &leader in after.unit(*unit).steady.iter().filter(|&&it| after.profile(it).is_leader()) {
        let now = peril(after, leader);
        if now < peril(before, leader) {
            found.push(Motive::Shelters { leader, wholly: now == Peril::None });
        }
    }
}

pub(super) fn sides(Course { unit, before, after, .. }: &Course, found: &mut Vec<Motive>) {
    let (Some(from), Some(to)) = (before.anchor(*unit), after.anchor(*unit)) else { return };
    let arc = |own: &Stand, enemy: &Stand| FacingArc::holding(own.spot.pose, enemy.spot.at());
    let flankers = |battle, own: &Stand| -> Vec<Stand> {
        let is_beside =
            |it: &&Stand| it.spot.wall == own.spot.wall && arc(own, it) != FacingArc::Front;
        chargers(battle, own).filter(is_beside).copied().collect()
    };
    let (were, are) = (flankers(before, &from), flankers(after, &to));
    let faced = were.iter().find(|it| arc(&to, it) == FacingArc::Front);
    found.extend(faced.map(|it| Motive::Faces { enemy: it.id }));
    let let_in = are.iter().find(|it| !were.iter().any(|was| was.id == it.id));
    found.extend(let_in.map(|it| Motive::OpensSide { enemy: it.id, arc: arc(&to, it) }));
    if before.is_engaged(&from) && !after.is_engaged(&to) {
        found.push(Motive::BreaksOff);
    } else if is_threatened(before, *unit) && !is_threatened(after, *unit) {
        found.push(Motive::Evades);
    }
}

pub(super) fn cohesion(Course { unit, before, after, .. }: &Course, found: &mut Vec<Motive>) {
    let count = before.unit(*unit).loose().filter(|&it| after.unit(*unit).is_in_formation(it));
    found.extend(Some(count.count()).filter(|&it| it > 0).map(|count| Motive::Regroups { count }));
    let (were, are) = (before.strays(*unit), after.strays(*unit));
    let kept = were.iter().filter(|was| are.iter().all(|it| it.0 != was.0));
    found.extend(kept.map(|it| Motive::Keeps { figure: it.0 }));
    found.extend(are.iter().map(|it| Motive::Strands { figure: it.0 }));
}
