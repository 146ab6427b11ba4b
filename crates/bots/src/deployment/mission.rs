//! Putting a unit down where a mission allows: as near to its task as leaves its friends room.

use brick_rules::{Battle, Facing, Inches, Order, Point, Pose, Spot, Stand};
use rand::{Rng, RngExt};

use super::arriving;
use crate::goal::Goal;
use crate::mission::{task_of, whereabouts};
use crate::route::{Route, forces_gates};
use crate::survey::least;

/// From centre to centre.
const ELBOW_ROOM: Inches = 4.5;
/// A unit this near to where it is going faces the enemy instead.
const THERE: Inches = 6.0;

/// `lane` is where a unit with no task is to go, if the table has flags.
pub(super) fn choose(battle: &Battle, lane: Option<Point>, rng: &mut impl Rng) -> Option<Order> {
    // Those with a place of their own go first, and then those who must lead the way.
    let unit = least(arriving(battle).map(|unit| {
        let has_place =
            battle.mission().arrivals.iter().any(|it| it.unit == unit && it.zone.is_some());
        let haste = 2.0 * f64::from(has_place) + f64::from(forces_gates(battle, unit));
        (unit, rng.random_range(0.0..0.9) - haste)
    }))?;
    let own = whereabouts(battle, unit)?;
    let foes = battle.units_of(own.side.enemy()).filter_map(|it| whereabouts(battle, it));
    let foe = least(foes.map(|it| (it.spot.at(), it.spot.at().distance(own.spot.at()))));
    let foe = foe.unwrap_or(battle.field().table().at);
    let task = task_of(battle, unit).map(|it| it.destination(battle, &own));
    let goal = task.unwrap_or(Goal::near(lane.unwrap_or(foe), 0.0));
    let whim = Point::new(rng.random_range(-0.15..0.15), rng.random_range(-0.15..0.15));
    Some(Order::Deploy { unit, to: best_pose(battle, &own, goal, foe, whim)? })
}

/// `whim` is what an inch east and an inch north cost, so that no two battles begin alike.
fn best_pose(battle: &Battle, own: &Stand, goal: Goal, foe: Point, whim: Point) -> Option<Pose> {
    let (unit, route) = (own.unit, Route::new(battle, own, goal));
    let crowding = |at: Point| {
        let gaps = battle.stands_of(own.side).iter().map(|it| it.spot.at().distance(at));
        2.0 * (ELBOW_ROOM - gaps.fold(ELBOW_ROOM, f64::min)) + whim.dot(at)
    };
    let march = |pose: Pose| {
        let way = route.way(battle, pose.at);
        let ahead = if way.left < THERE { foe } else { way.next };
        let turn = f64::from(pose.facing.angle_to(Facing::towards(ahead - pose.at)));
        let spot = Spot { pose, wall: battle.field().wall_under(pose.at) };
        route.left_from(battle, spot) + turn / 30.0
    };
    let mut best = (None, f64::INFINITY);
    for to in battle.zone(unit).poses() {
        let (crowding, straight) = (crowding(to.at), to.at.distance(goal.at) - goal.near);
        if crowding + straight < best.1 && battle.check(&Order::Deploy { unit, to }).is_ok() {
            let cost = crowding + march(to);
            best = if cost < best.1 { (Some(to), cost) } else { best };
        }
    }
    best.0
}
