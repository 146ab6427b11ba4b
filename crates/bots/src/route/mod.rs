//! The way to a goal, round walls and over them.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use brick_rules::{Battle, Inches, Point, Pose, Shape, Spot, Stand, TRAY_HALF, WallId};

use crate::goal::Goal;
use crate::survey::{far_corner, is_roomy, least, nearest};

/// Only the obstacles nearest the start are planned for; others, once they are near.
const MOST_OBSTACLES: usize = 6;
/// How wide a berth a corner is given.
const BERTH: Inches = 1.7;
/// What going up or down a wall counts as, in inches of marching.
const CLIMB: Inches = 14.0;

type Corners = Vec<(Point, Inches)>;

pub(crate) struct Route {
    pub goal: Goal,
    /// The wall that the goal is on.
    pub level: Option<WallId>,
    obstacles: ArrayVec<Shape, MOST_OBSTACLES>,
    /// Points off the obstacles' corners, each with what is left to go from it.
    /// Charted once a straight way is found blocked, which most never are.
    corners: OnceLock<Corners>,
    far_corner: Point,
    /// Half the width of what marches.
    half: Inches,
}

impl Route {
    pub(crate) fn new(battle: &Battle, from: &Stand, goal: Goal) -> Self {
        Self::planned_near(battle, from.spot.at(), from.half(), goal)
    }

    /// For any tray, from anywhere.
    pub(crate) fn to(battle: &Battle, goal: Goal) -> Self {
        Self::planned_near(battle, goal.at, TRAY_HALF, goal)
    }

    fn planned_near(battle: &Battle, near: Point, half: Inches, goal: Goal) -> Self {
        let level = battle.field().wall_under(goal.at);
        let walls = battle.field().each_wall().filter(|&(id, _)| Some(id) != level);
        let walls = walls.map(|(_, wall)| wall.shape());
        let walls = nearest::<_, MOST_OBSTACLES>(walls, |wall| wall.distance_to(near));
        let obstacles = goal.round.into_iter().chain(walls).take(MOST_OBSTACLES).collect();
        Self {
            goal,
            level,
            obstacles,
            corners: OnceLock::new(),
            far_corner: far_corner(battle),
            half,
        }
    }

    /// Dijkstra's search, outwards from the goal.
    fn chart_corners(&self) -> Corners {
        let corners = self.obstacles.iter().flat_map(corners_off);
        let roomy = corners.filter(|&at| is_roomy(at, self.far_corner));
        let mut open: ArrayVec<_, { 4 * MOST_OBSTACLES }> =
            roomy.map(|at| (at, f64::INFINITY)).collect();
        let (mut charted, mut last) = (Corners::with_capacity(open.len()), (self.goal.at, 0.0));
        loop {
            for (at, left) in &mut open {
                let by_last = last.1 + at.distance(last.0);
                if by_last < *left && self.is_clear(*at, last.0) {
                    *left = by_last;
                }
            }
            let reached = open.iter().map(|it| it.1).enumerate().filter(|it| it.1.is_finite());
            let Some(nearest) = least(reached) else { return charted };
            last = open.remove(nearest);
            charted.push(last);
        }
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

    /// The next point to make for, and how far the goal is by way of it.
    pub(crate) fn next(&self, from: Point) -> (Point, Inches) {
        let direct = (self.goal.at, from.distance(self.goal.at));
        if self.is_clear(from, self.goal.at) {
            return direct;
        }
        let mut best: Option<(Point, Inches)> = None;
        for &(at, left) in self.corners.get_or_init(|| self.chart_corners()) {
            let step = from.distance(at);
            if step > 0.25 && best.is_none_or(|it| step + left < it.1) && self.is_clear(from, at) {
                best = Some((at, step + left));
            }
        }
        best.unwrap_or(direct)
    }

    /// How far it still is from a spot, climbs included.
    pub(crate) fn left_from(&self, spot: Spot) -> Inches {
        let (_, distance) = self.next(spot.at());
        if spot.wall == self.level {
            return (distance - self.goal.near).max(0.0);
        }
        distance + CLIMB * [spot.wall, self.level].into_iter().flatten().count() as f64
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
