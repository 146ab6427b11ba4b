//! Putting units down: each opposite the objective that is least provided for.

use brick_rules::{Battle, Inches, Order, Point, Pose, Side};
use rand::{Rng, RngExt};

use super::survey::{knack_for_walls, least};

/// From centre to centre, room for a leader between two trays and for each to wheel.
const ELBOW_ROOM: Inches = 4.5;
/// Enough for the whole front row of the widest table.
const MOST_POSES: usize = 1000;

pub(super) fn choose(battle: &Battle, whim: &mut impl Rng) -> Option<Order> {
    let (side, field) = (battle.turn()?, battle.field());
    let is_on_wall = |at| field.wall_under(at).is_some();
    let provided = field.objectives.iter().map(|&at| {
        // A wall has room for few, so it gets the first unit and seldom a second.
        let sent = sent_to(battle, side, at) as f64;
        let cost = if is_on_wall(at) { 3.0 * sent - 1.0 } else { sent };
        (at, cost + whim.random_range(0.0..0.9))
    });
    let lane = least(provided).unwrap_or(Point::new(field.width, field.depth) / 2.0);
    let unit = least(battle.ready_units().map(|unit| {
        let knack = if is_on_wall(lane) { knack_for_walls(battle, unit) } else { 0.0 };
        (unit, whim.random_range(0.0..0.9) - knack)
    }))?;
    let foremost = battle.deployments(unit).next()?;
    let aim = lane.x + whim.random_range(-1.5..1.5);
    let cost = |pose: Pose| {
        let friends = battle.stands().iter().filter(|it| it.side == side);
        let crowding = friends.map(|it| (ELBOW_ROOM - (it.spot.at().x - pose.at.x).abs()).max(0.0));
        (pose.at.x - aim).abs()
            + 3.0 * (pose.at.y - foremost.at.y).abs()
            + 3.0 * crowding.fold(0.0, f64::max)
    };
    let poses = battle.deployments(unit).take_while(|pose| pose.facing == foremost.facing);
    let to = least(poses.take(MOST_POSES).map(|pose| (pose, cost(pose))))?;
    Some(Order::Deploy { unit, to })
}

/// How many of a side's trays stand more nearly opposite this objective than any other.
fn sent_to(battle: &Battle, side: Side, objective: Point) -> usize {
    let trays = battle.units_of(side).map(|unit| battle.unit(unit)).filter(|unit| unit.deployed);
    let opposite = |x: Inches| {
        let offsets = battle.field().objectives.iter().map(|at| (at.x - x).abs());
        offsets.fold(f64::INFINITY, f64::min) >= (objective.x - x).abs()
    };
    trays.filter_map(|unit| unit.tray).filter(|tray| opposite(tray.at().x)).count()
}
