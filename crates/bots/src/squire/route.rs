//! The way to a goal, round walls and over them.

use arrayvec::ArrayVec;
use brick_rules::{Battle, Inches, Point, Pose, Shape, Spot, Stand, WallId};

use super::goal::{Goal, is_roomy};
use super::survey::least;

/// Only the obstacles nearest the start are planned for; others, once they are near.
const MOST_OBSTACLES: usize = 6;
/// How wide a berth a corner is given.
const BERTH: Inches = 1.7;
/// What going up or down a wall counts as, in inches of marching.
const CLIMB: Inches = 8.0;

pub(super) struct Route {
    pub goal: Goal,
    /// The wall that the goal is on.
    pub level: Option<WallId>,
    obstacles: ArrayVec<Shape, MOST_OBSTACLES>,
    /// Points off the obstacles' corners, each with what is left to go from it.
    corners: ArrayVec<(Point, Inches), { 4 * MOST_OBSTACLES }>,
    /// Half the width of what marches.
    half: Inches,
}

impl Route {
    pub(super) fn new(battle: &Battle, from: &Stand, goal: Goal) -> Self {
        let level = battle.field().wall_under(goal.at);
        let walls = battle.field().each_wall().filter(|&(id, _)| Some(id) != level);
        let mut walls: Vec<Shape> = walls.map(|(_, wall)| wall.shape()).collect();
        let distance = |wall: &Shape| wall.distance_to(from.spot.at());
        walls.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let obstacles = goal.round.into_iter().chain(walls).take(MOST_OBSTACLES).collect();
        let mut route =
            Self { goal, level, obstacles, corners: ArrayVec::new(), half: from.half() };
        route.chart_corners(battle);
        route
    }

    /// Dijkstra's search, outwards from the goal.
    fn chart_corners(&mut self, battle: &Battle) {
        let corners = self.obstacles.iter().flat_map(corners_off);
        let mut open: ArrayVec<_, { 4 * MOST_OBSTACLES }> =
            corners.filter(|&at| is_roomy(battle, at)).map(|at| (at, f64::INFINITY)).collect();
        let mut last = (self.goal.at, 0.0);
        loop {
            for (at, left) in open.iter_mut().filter(|it| self.is_clear(it.0, last.0)) {
                *left = left.min(last.1 + at.distance(last.0));
            }
            let reached = open.iter().map(|it| it.1).enumerate().filter(|it| it.1.is_finite());
            let Some(nearest) = least(reached) else { return };
            last = open.remove(nearest);
            self.corners.push(last);
        }
    }

    /// An end of the way may be closer to an obstacle than a tray could be. It need only not
    /// get closer still.
    fn is_clear(&self, from: Point, to: Point) -> bool {
        self.obstacles.iter().all(|it| {
            let room = it.distance_to(from).min(it.distance_to(to));
            room < 0.0 || !it.blocks(from, to, room.min(self.half))
        })
    }

    /// The next point to make for, and how far the goal is by way of it.
    pub(super) fn next(&self, from: Point) -> (Point, Inches) {
        let direct = (self.goal.at, from.distance(self.goal.at));
        if self.is_clear(from, self.goal.at) {
            return direct;
        }
        let ahead = self.corners.iter().filter(|it| it.0.distance(from) > 0.25);
        let ways = ahead.filter(|it| self.is_clear(from, it.0));
        let ways = ways.map(|&(at, left)| (at, left + from.distance(at)));
        least(ways.map(|way| (way, way.1))).unwrap_or(direct)
    }

    /// How far it still is from a spot, climbs included.
    pub(super) fn left_from(&self, spot: Spot) -> Inches {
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
