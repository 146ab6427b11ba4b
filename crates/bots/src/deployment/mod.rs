//! Putting units down: each opposite the objective that is least provided for.

mod mission;

use brick_rules::{Battle, Inches, Mission, Order, Pose, StandId, UnitId};
use rand::{Rng, RngExt};
use smallvec::{SmallVec, smallvec};

use crate::squire::{PRESSING, urgency};
use crate::survey::{far_corner, knack_for_walls, least};

/// From centre to centre. A wide line gets round the flanks of a narrow one.
const ELBOW_ROOM: Inches = 8.0;

/// The ready units that are not on the table: all of them at first, and later reinforcements.
fn arriving(battle: &Battle) -> impl Iterator<Item = UnitId> {
    let is_awaited = battle.round() == 0 || !battle.mission().arrivals.is_empty();
    let ready = is_awaited.then(|| battle.ready_units()).into_iter().flatten();
    ready.filter(|&it| !battle.unit(it).deployed)
}

/// Whether to put a unit down now. A reinforcement can wait until blows have been struck.
#[inline]
pub(crate) fn is_next(battle: &Battle) -> bool {
    let is_pressed = |unit| battle.unit(unit).deployed && urgency(battle, unit) > PRESSING;
    arriving(battle).next().is_some() && !battle.ready_units().any(is_pressed)
}

pub(crate) fn choose(battle: &Battle, rng: &mut impl Rng) -> Option<Order> {
    let (side, field) = (battle.turn()?, battle.field());
    let is_on_wall = |at| field.wall_under(at).is_some();
    let mut sent: SmallVec<[u16; 8]> = smallvec![0; field.objectives.len()];
    let trays = battle.stands_of(side).iter().filter(|it| matches!(it.id, StandId::Tray(_)));
    for tray in trays {
        let offsets = field.objectives.iter().map(|at| (at.x - tray.spot.at().x).abs());
        least(offsets.enumerate()).inspect(|&nearest| sent[nearest] += 1);
    }
    let provided = field.objectives.iter().zip(sent).map(|(&at, sent)| {
        // A wall has room for few, so it gets the first unit and seldom a second.
        let sent = f64::from(sent);
        let cost = if is_on_wall(at) { 3.0 * sent - 1.0 } else { sent };
        (at, cost + rng.random_range(0.0..0.9))
    });
    let (lane, Mission { zones, arrivals, goals, .. }) = (least(provided), battle.mission());
    if !(zones[side.index()].is_empty() && arrivals.is_empty() && goals.is_empty()) {
        return mission::choose(battle, lane, rng);
    }
    let lane = lane.unwrap_or(far_corner(battle) / 2.0);
    let unit = least(arriving(battle).map(|unit| {
        let knack = if is_on_wall(lane) { knack_for_walls(battle, unit) } else { 0.0 };
        (unit, rng.random_range(0.0..0.9) - knack)
    }))?;
    let aim = lane.x + rng.random_range(-1.5..1.5);
    Some(Order::Deploy { unit, to: opposite(battle, unit, aim)? })
}

/// The same order, unless it deploys a unit where another would be left without room.
pub(crate) fn leaving_room(battle: &Battle, order: Order) -> Order {
    match order {
        Order::Deploy { unit, to } if battle.zone(unit).crowded_out(to) > 0 => {
            Order::Deploy { unit, to: battle.zone(unit).berth().unwrap_or(to) }
        }
        _ => order,
    }
}

/// A good spot for a unit, well forward and about so far along its edge.
fn opposite(battle: &Battle, unit: UnitId, aim: Inches) -> Option<Pose> {
    let (zone, friends) = (battle.zone(unit), battle.stands_of(battle.unit(unit).side));
    let foremost = zone.poses().next()?;
    let detour = |pose: Pose| (pose.at.x - aim).abs() + 3.0 * (pose.at.y - foremost.at.y).abs();
    let crowding = |pose: Pose| {
        let gaps = friends.iter().map(|it| (it.spot.at().x - pose.at.x).abs());
        3.0 * (ELBOW_ROOM - gaps.fold(ELBOW_ROOM, f64::min))
    };
    let mut best = (None, f64::INFINITY);
    for to in zone.poses().take_while(|pose| pose.facing == foremost.facing) {
        // Rows go backwards, and those behind cost more still.
        if 3.0 * (to.at.y - foremost.at.y).abs() >= best.1 {
            break;
        }
        let cost = Some(detour(to)).filter(|&it| it < best.1).map(|it| it + crowding(to));
        if let Some(cost) = cost.filter(|&it| it < best.1)
            && battle.check(&Order::Deploy { unit, to }).is_ok()
        {
            best = (Some(to), cost);
        }
    }
    best.0.or_else(|| battle.zone(unit).first_free())
}
