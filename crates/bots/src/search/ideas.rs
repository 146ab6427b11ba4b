//! Where a unit might think of going.

use brick_rules::{Battle, Facing, Mover, Pose, UnitId};

use crate::goal::{Goal, open_side};
use crate::mission::{Duty, task_of, tasks};
use crate::moves::{Moves, Poses};
use crate::route::Route;
use crate::survey::{enemies, nearest, nearest_enemy};

/// To its task, to the nearest objectives and zones, and to the nearest enemies and round their sides.
pub(super) fn routes(battle: &Battle, unit: UnitId) -> Vec<Route> {
    let Some(own) = battle.anchor(unit) else { return Vec::new() };
    let objectives =
        nearest::<_, 3>(battle.field().objectives.iter(), |at| at.distance(own.spot.at()));
    let foes =
        nearest::<_, 2>(enemies(battle, own.side), |it| it.spot.at().distance(own.spot.at()));
    let task = task_of(battle, unit);
    let zones = tasks(battle, own.side).into_iter().filter(|it| {
        matches!(it.duty, Duty::Hold(_) | Duty::Reach(_))
            && task.is_none_or(|own| own.duty != it.duty)
    });
    let zones =
        nearest::<_, 2>(zones, |it| it.place(battle, own.spot.at()).distance(own.spot.at()));
    let goals = (task.iter().chain(&zones).map(|it| it.destination(battle, &own)))
        .chain(objectives.iter().map(|&&at| Goal::objective(battle, at)))
        .chain(foes.iter().map(|it| Goal::against(&own, it)))
        .chain(foes.iter().filter_map(|it| open_side(battle, &own, it)));
    goals.map(|goal| Route::new(battle, &own, goal)).collect()
}

/// Many more moves than the squire thinks of: along every route, and off in some directions.
pub(super) fn poses(battle: &Battle, mover: &Mover, routes: &[Route], bearings: usize) -> Poses {
    let (own, mut moves) = (mover.stand(), Moves::new(battle, mover));
    moves.for_comrades();
    moves.turns();
    moves.charges();
    moves.giving_ground();
    let is_anchor = battle.anchor(own.unit).is_some_and(|it| it.id == own.id);
    routes
        .iter()
        .filter(|it| is_anchor || it.goal.round.is_none())
        .for_each(|it| moves.marches(it));
    if is_anchor {
        let facing = own.spot.pose.facing;
        let wary = nearest_enemy(battle, own).map_or(facing, |it| moves.towards(it.spot.at()));
        let bearings = (0..360).step_by(360 / bearings);
        for way in bearings.map(|turn| Facing::turned(facing, turn)) {
            let length = moves.along(way, wary, f64::INFINITY);
            if length > 2.5 {
                moves.along(way, wary, length / 2.0);
            }
        }
    }
    moves.poses
}

/// A pose a little to each side, and turned a little each way.
pub(super) fn nudged(pose: Pose) -> impl Iterator<Item = Pose> {
    let steps = (0..360).step_by(60).map(move |way| pose.shifted(0.8 * Facing::new(way).forward()));
    steps.chain([-30, 30].map(|turn| Pose::new(pose.at, pose.facing.turned(turn))))
}
