//! What some orders win: blows, fugitives, flags and ground.

use brick_rules::{
    Battle, Blow, BlowKind, Event, FacingArc, FigureId, Flight, FlightEnd, Inches, Odds, Order,
    Point, Reason, Stand, UnitId,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::danger::{is_threatened, stands};
use super::{Course, Motive};
use crate::survey::{enemies, least, nearest_enemy};

/// A smaller chance is no reason for anything.
const FAIR_CHANCE: f64 = 0.15;
/// Where a thrown man lands depends on every die, so attacks are rolled out rather than counted.
const THROWS: u32 = 2000;
/// A shorter step gets nearer to nothing.
const STEP: Inches = 1.0;

pub(super) fn attack(course: &Course, found: &mut Vec<Motive>) {
    let (after, side) = (&course.after, course.after.unit(course.unit).side);
    let at_enemies = course.blows.iter().filter(|it| after.side_of(it.target) != side);
    let blows = &at_enemies.cloned().collect::<Vec<_>>();
    let Some(kind) = blows.first().map(|it| it.kind) else { return };
    let bonuses = blows.iter().flat_map(|it| &it.modifiers).filter_map(|it| match it.reason {
        Reason::Flank => Some((FacingArc::Flank, it.value)),
        Reason::Rear => Some((FacingArc::Rear, it.value)),
        _ => None,
    });
    let best = bonuses.filter(|it| it.1 > 0).max_by_key(|it| it.1);
    found.extend(best.map(|(arc, bonus)| Motive::Outflanks { arc, bonus }));
    let odds = Odds::of(after, blows);
    let chance = 1.0 - odds.wounds.first().unwrap_or(&1.0);
    found.push(Motive::Attacks { kind, chance, expected: odds.expected });
    let killed = likeliest(odds.targets.iter().map(|it| (it.figure, it.killed)));
    found.extend(killed.map(|(figure, chance)| Motive::MayKill { figure, chance }));
    let thrown = likeliest(thrown_out(course, blows).into_iter());
    found.extend(thrown.map(|(figure, chance)| Motive::MayThrowOut { figure, chance }));
}

fn likeliest(chances: impl Iterator<Item = (FigureId, f64)>) -> Option<(FigureId, f64)> {
    least(chances.map(|it| (it, -it.1))).filter(|it| it.1 >= FAIR_CHANCE)
}

/// Each target's chance to be thrown so far that he is Abandoned.
fn thrown_out(course: &Course, blows: &[Blow]) -> Vec<(FigureId, f64)> {
    let Some(attack) = course.orders.last() else { return Vec::new() };
    let mut chances: Vec<_> = blows.iter().map(|it| (it.target, 0.0)).collect();
    let (mut battle, mut log) = (course.after.clone(), Vec::new());
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..THROWS {
        battle.clone_from(&course.after);
        log.clear();
        battle.play(attack, &mut || random.random_range(1..=6), &mut log).ok();
        let own = || log.iter().take_while(|it| !matches!(it, Event::Finished { .. }));
        for (target, chance) in &mut chances {
            let is_out = own()
                .any(|it| matches!(it, Event::Thrown { figure, .. } if figure == target))
                && own()
                    .any(|it| matches!(it, Event::Abandoned { figure, .. } if figure == target));
            *chance += f64::from(is_out) / f64::from(THROWS);
        }
    }
    chances
}

pub(super) fn fugitives(course: &Course, found: &mut Vec<Motive>) {
    let joins = |end| matches!(end, FlightEnd::Joins { unit, .. } if unit == course.unit);
    let caught = Flight::coming(&course.after).into_iter().filter(|it| joins(it.end));
    found.extend(caught.map(|it| Motive::Catches { figure: it.figure }));
}

pub(super) fn flags(Course { unit, before, after, .. }: &Course, found: &mut Vec<Motive>) {
    let side = before.unit(*unit).side;
    for (flag, &at) in before.field().objectives.iter().enumerate() {
        let claims = [side, side.enemy()].map(|it| after.claims(at)[it.index()]);
        let is_there = stands(after, *unit).any(|it| after.claim(it, at) > 0);
        found.extend(match [before, after].map(|it| it.holder(at).map(|it| it == side)) {
            [Some(true), Some(true)] => is_there.then_some(Motive::Holds { flag, claims }),
            [_, Some(true)] => Some(Motive::Takes { flag, claims }),
            [Some(true), _] => Some(Motive::GivesUp { flag }),
            [Some(false), None] => Some(Motive::Contests { flag }),
            _ => None,
        });
    }
}

pub(super) fn deployment(course: &Course) -> Option<Motive> {
    let own = course.after.anchor(course.unit)?;
    let (flag, distance) = least(flag_distances(&course.after, &own).map(|it| (it, it.1)))?;
    Some(Motive::Deploys { flag, distance })
}

fn flag_distances(battle: &Battle, own: &Stand) -> impl Iterator<Item = (usize, Inches)> {
    battle.field().objectives.iter().map(|&at| own.shape().distance_to(at).max(0.0)).enumerate()
}

pub(super) fn ground(course: &Course, found: &mut Vec<Motive>) {
    let Course { unit, before, after, blows, orders } = course;
    let (Some(from), Some(to)) = (before.anchor(*unit), after.anchor(*unit)) else { return };
    if on_walls(after, *unit) > on_walls(before, *unit) {
        found.push(Motive::Climbs);
    }
    let shot =
        |it: &Battle| Blow::open_to(it, *unit).into_iter().find(|it| it.kind == BlowKind::Shot);
    let new_shot = shot(after).filter(|_| blows.is_empty() && shot(before).is_none());
    found.extend(new_shot.map(|it| Motive::GetsInRange { target: it.target }));
    let pinned = enemies(after, to.side).find(|it| after.is_engaged(it) && !before.is_engaged(it));
    found.extend(pinned.map(|it| Motive::Pins { enemy: it.id }));
    if orders.iter().all(|it| matches!(it, Order::EndActivation { .. } | Order::EndMove { .. })) {
        found.push(Motive::Waits { safe: !is_threatened(after, *unit) });
    }
    if blows.is_empty()
        && !found.iter().any(|it| matches!(it, Motive::Takes { .. } | Motive::Contests { .. }))
    {
        advance(course, [from, to], found);
    }
}

/// The flag and the enemy that the anchor comes nearer to, `from` where it was `to` where it ends.
fn advance(course: &Course, [from, to]: [Stand; 2], found: &mut Vec<Motive>) {
    let Course { before, after, orders, .. } = course;
    let stops = orders.iter().filter_map(|it| match it {
        Order::Move { stand, to: stop } if *stand == to.id => Some(stop.at),
        _ => None,
    });
    let end = to.spot.at();
    let last_stop = stops.rev().find(|&at| at != end).unwrap_or(from.spot.at());
    // Passing a thing by is not heading for it, nor is a short step towards a far one, nor is
    // coming nearer and then turning away.
    let ends_towards = |at: Point| end.distance(at) < last_stop.distance(at);
    let enough = STEP.max(from.spot.at().distance(to.spot.at()) / 2.0);
    let flags = flag_distances(before, &from).zip(flag_distances(after, &to));
    let nearer = flags.filter(|(was, is)| was.1 - is.1 >= enough.max(was.1 / 6.0));
    let nearer = nearer.map(|(_, is)| is).filter(|is| ends_towards(after.field().objectives[is.0]));
    if !found.iter().any(|it| matches!(it, Motive::Holds { .. })) {
        let nearest = least(nearer.map(|it| (it, it.1)));
        found.extend(nearest.map(|(flag, distance)| Motive::HeadsFor { flag, distance }));
    }
    if let Some(enemy) = nearest_enemy(after, &to).filter(|_| !after.is_engaged(&to)) {
        let [was, distance] = [from, to].map(|it| it.shape().gap(&enemy.shape()));
        let approaches = Motive::Approaches { enemy: enemy.id, distance };
        found.extend(
            (was - distance >= enough && ends_towards(enemy.spot.at())).then_some(approaches),
        );
    }
}

fn on_walls(battle: &Battle, unit: UnitId) -> usize {
    battle.unit(unit).steady.iter().filter(|&&it| battle.figure(it).spot.wall.is_some()).count()
}
