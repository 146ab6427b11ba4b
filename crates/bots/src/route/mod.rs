//! The way to a goal: round walls and over them, by fords and through gates.

mod going;

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use brick_rules::{
    AreaId, Battle, Ground, Inches, Point, Pose, Shape, Spot, Stand, TRAY_HALF, WallId,
};

use self::going::{BARRED, is_gate};
pub(crate) use self::going::{Going, forces_gates};
use crate::goal::Goal;
use crate::survey::{far_corner, is_roomy, least, nearest};

/// Only the obstacles nearest the start are planned for; others, once they are near.
const MOST_OBSTACLES: usize = 6;
/// The same for gates and bad ground.
const MOST_HINDRANCES: usize = 4;
/// How wide a berth a corner is given.
const BERTH: Inches = 1.7;
/// What going up or down a wall counts as, in inches of marching.
const CLIMB: Inches = 14.0;

/// How to go on from some point.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    /// The next point to make for.
    pub next: Point,
    /// How far the goal is by way of it.
    pub left: Inches,
    /// A gate that it passes, open or shut.
    pub gate: Option<AreaId>,
    /// A wall to get over, as there is no way round.
    pub wall: Option<WallId>,
}

/// A point off an obstacle's corner, with what is left to go from it.
#[derive(Clone, Copy)]
struct Corner {
    at: Point,
    /// Without the delay at a gate, which changes as the gate is battered.
    left: Inches,
    gate: Option<AreaId>,
}

pub(crate) struct Route {
    pub goal: Goal,
    /// The wall that the goal is on.
    pub level: Option<WallId>,
    going: Going,
    obstacles: ArrayVec<Shape, MOST_OBSTACLES>,
    /// On plain ground they are charted once a straight way is found blocked, which most never are.
    corners: OnceLock<Vec<Corner>>,
    /// Half the width of what marches.
    half: Inches,
}

impl Route {
    pub(crate) fn new(battle: &Battle, from: &Stand, goal: Goal) -> Self {
        Self::planned_near(battle, from.spot.at(), from.half(), Going::of(battle, from), goal)
    }

    /// For any tray, from anywhere.
    pub(crate) fn to(battle: &Battle, going: Going, goal: Goal) -> Self {
        Self::planned_near(battle, goal.at, TRAY_HALF, going, goal)
    }

    fn planned_near(battle: &Battle, near: Point, half: Inches, going: Going, goal: Goal) -> Self {
        let level = battle.field().wall_under(goal.at);
        let walls = battle.field().each_wall().filter(|&(id, _)| Some(id) != level);
        let walls = walls.map(|(_, wall)| wall.shape());
        let away = |it: &Shape| it.distance_to(near);
        let is_solid = |it: &Ground| it.kind.impassable && !is_gate(it);
        let areas = |solid| {
            Ground::hindering(battle).filter(move |it| is_solid(it) == solid).map(|it| it.shape)
        };
        let fixed = match going {
            Going::Plain => nearest::<_, MOST_OBSTACLES>(walls, away),
            Going::Rough(_) => nearest(walls.chain(areas(true)), away),
            Going::Flying => ArrayVec::new(),
        };
        let round = goal.round.filter(|_| going != Going::Flying);
        let obstacles = round.into_iter().chain(fixed).take(MOST_OBSTACLES).collect();
        let mut route = Self { goal, level, going, obstacles, corners: OnceLock::new(), half };
        // Areas change, so a later chart would depend on which position asked first.
        if let Going::Rough(_) = going {
            let hindrances = nearest::<_, MOST_HINDRANCES>(areas(false), away);
            route.corners = route.chart_corners(battle, &hindrances).into();
        }
        route
    }

    /// Dijkstra's search, outwards from the goal.
    fn chart_corners(&self, battle: &Battle, hindrances: &[Shape]) -> Vec<Corner> {
        let corners = self.obstacles.iter().chain(hindrances).flat_map(corners_off);
        let is_buried = |at| {
            self.going != Going::Plain && self.obstacles.iter().any(|it| it.distance_to(at) < 0.0)
        };
        let roomy = corners.filter(|&at| is_roomy(at, far_corner(battle)) && !is_buried(at));
        let mut open: ArrayVec<_, { 4 * (MOST_OBSTACLES + MOST_HINDRANCES) }> =
            roomy.map(|at| Corner { at, left: f64::INFINITY, gate: None }).collect();
        let (mut charted, mut last) = (Vec::with_capacity(open.len()), self.end());
        let cost = |it: &Corner| it.left + self.going.delay(battle, it.gate, it.at);
        loop {
            for corner in &mut open {
                if last.left + corner.at.distance(last.at) < cost(corner)
                    && self.is_clear(corner.at, last.at)
                {
                    let by_last = self.leg(battle, corner.at, last);
                    *corner = if cost(&by_last) < cost(corner) { by_last } else { *corner };
                }
            }
            let reached = open.iter().map(cost).enumerate().filter(|it| it.1.is_finite());
            let Some(nearest) = least(reached) else { return charted };
            last = open.remove(nearest);
            charted.push(last);
        }
    }

    const fn end(&self) -> Corner {
        Corner { at: self.goal.at, left: 0.0, gate: None }
    }

    /// What is left from a point for one who goes straight to a corner.
    #[inline]
    fn leg(&self, battle: &Battle, at: Point, to: Corner) -> Corner {
        let left = to.left + at.distance(to.at);
        let Going::Rough(_) = self.going else { return Corner { at, left, gate: None } };
        let gates = [Going::gate_across(battle, at, to.at), to.gate].into_iter().flatten();
        let gate = least(gates.map(|it| (it, -self.going.delay(battle, Some(it), at))));
        Corner { at, left: left + battle.toll(at, to.at), gate }
    }

    /// An end of the way may be closer to an obstacle than a tray could be. It need only not
    /// get closer still.
    fn is_clear(&self, from: Point, to: Point) -> bool {
        self.obstacles.iter().all(|it| {
            !it.blocks(from, to, self.half) || {
                let room = it.distance_to(from).min(it.distance_to(to));
                room < 0.0 || (room < self.half && !it.blocks(from, to, room))
            }
        })
    }

    pub(crate) fn way(&self, battle: &Battle, from: Point) -> Way {
        let direct =
            Way { next: self.goal.at, left: from.distance(self.goal.at), gate: None, wall: None };
        let is_straight = self.is_clear(from, self.goal.at);
        if is_straight && !matches!(self.going, Going::Rough(_)) {
            return direct;
        }
        let by = |corner: Corner| {
            let Corner { left, gate, .. } = self.leg(battle, from, corner);
            let left = left + self.going.delay(battle, gate, from);
            Way { next: corner.at, left, gate, wall: None }
        };
        let mut best = is_straight.then(|| by(self.end()));
        for &corner in self.corners.get_or_init(|| self.chart_corners(battle, &[])) {
            let step = from.distance(corner.at);
            let beats = |left: Inches| best.is_none_or(|it| left < it.left);
            if step > 0.25 && beats(step + corner.left) && self.is_clear(from, corner.at) {
                best = Some(by(corner)).filter(|it| beats(it.left)).or(best);
            }
        }
        best.filter(|it| it.left < BARRED).or_else(|| self.over(battle, from)).unwrap_or(direct)
    }

    /// The way over the handiest of the walls that lie across the straight one.
    fn over(&self, battle: &Battle, from: Point) -> Option<Way> {
        let walls = battle.field().each_wall().filter(|it| Some(it.0) != self.level);
        let across = walls.map(|(id, it)| (id, it.shape())).filter(|(_, it)| {
            self.goal.round.is_none()
                && it.distance_to(from) > 0.0
                && it.blocks(from, self.goal.at, self.reach_to_walls())
        });
        least(across.map(|(id, it)| {
            let next = it.nearest_point(from);
            let left = from.distance(next) + next.distance(self.goal.at) + 2.0 * CLIMB;
            (Way { next, left, gate: None, wall: Some(id) }, left)
        }))
    }

    /// The straight way may lie through a gate, and so pass between the walls.
    fn reach_to_walls(&self) -> Inches {
        if self.going == Going::Plain { 0.0 } else { 4.0 }
    }

    /// How far he may go along a way before he is in the way of those who are to force its gate.
    pub(crate) fn room_along(&self, battle: &Battle, way: &Way, from: Point) -> Inches {
        self.going.room_before(battle, way.gate, from)
    }

    /// How far it still is from a spot, climbs included.
    pub(crate) fn left_from(&self, battle: &Battle, spot: Spot) -> Inches {
        let distance = self.way(battle, spot.at()).left;
        if spot.wall == self.level || (self.going == Going::Flying && self.level.is_none()) {
            return (distance - self.goal.near).max(0.0);
        }
        let climb = if self.going == Going::Flying { TRAY_HALF } else { CLIMB };
        distance + climb * [spot.wall, self.level].into_iter().flatten().count() as f64
    }
}

fn corners_off(shape: &Shape) -> [Point; 4] {
    let (pose, half) = match *shape {
        Shape::Block(pose, half) => (pose, half),
        Shape::Disc(at, radius) => (Pose { at, ..Pose::default() }, Point::splat(radius)),
    };
    let signs = [Point::ONE, Point::new(1.0, -1.0), Point::NEG_ONE, Point::new(-1.0, 1.0)];
    signs.map(|sign| pose.offset((half + BERTH) * sign))
}
