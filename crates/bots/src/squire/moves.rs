//! The few moves of a stand that are worth weighing. Every one has passed the engine's check.

use brick_rules::{Battle, Face, Facing, Inches, Mover, Point, Pose, Shape, Slab, Stand};

use super::goal::catching_points;
use super::route::Route;
use super::survey::{enemies, figures_on, least, nearest_enemy, shooting_range};
use crate::aims::attack_worth;

/// Collects the poses that one stand might move to.
struct Moves<'a> {
    battle: &'a Battle,
    mover: &'a Mover<'a>,
    own: &'a Stand,
    poses: &'a mut Vec<Pose>,
}

/// Replaces `poses` with the moves worth weighing for a stand that is following a route.
pub(super) fn list(battle: &Battle, mover: &Mover, route: &Route, poses: &mut Vec<Pose>) {
    poses.clear();
    let own = mover.stand();
    let anchor = battle.anchor(own.unit).filter(|anchor| anchor.id != own.id);
    let mut moves = Moves { battle, mover, own, poses };
    match anchor {
        Some(anchor) => moves.poses.extend(closing_up(battle, mover, &anchor)),
        None => catching_points(battle, own.unit).for_each(|at| moves.exactly(at)),
    }
    moves.turns();
    // Nobody is drawn out of a fight by a march.
    if mover.is_engaged() && attack_worth(battle, own.unit) > 0.0 {
        return;
    }
    mover.charges().for_each(|charge| moves.add(charge.to));
    moves.marches(route);
    moves.giving_ground();
    if let Some(wall) = own.spot.wall.or(route.level) {
        moves.at_wall(&battle.field().walls[wall.index()]);
    }
}

/// A move that brings a figure on his own as near his anchor as he can get.
pub(super) fn closing_up(battle: &Battle, mover: &Mover, anchor: &Stand) -> Option<Pose> {
    let (from, target) = (mover.stand().spot.pose, anchor.spot.pose);
    let beside = [(0.0, -1.6), (-1.6, -0.5), (1.6, -0.5)].map(|at| target.offset(at.into()));
    let poses = beside.into_iter().flat_map(|at| {
        let (way, most) = (Facing::towards(at - from.at), at.distance(from.at));
        [target.facing, way].map(|end| mover.farthest(way, end, most))
    });
    let awkwardness = |pose: Pose| {
        let gap = Shape::base(pose.at).gap(&anchor.shape());
        let is_lost = gap > battle.rules().chapter.cohesion;
        gap + f64::from(pose.facing.angle_to(target.facing)) / 90.0 + 9.0 * f64::from(is_lost)
    };
    least(poses.flatten().map(|pose| (pose, awkwardness(pose))))
}

impl Moves<'_> {
    fn add(&mut self, pose: Pose) {
        let is_new = pose != self.own.spot.pose && !self.poses.contains(&pose);
        if is_new && self.mover.check(pose).is_ok() {
            self.poses.push(pose);
        }
    }

    /// Returns how far it gets.
    fn along(&mut self, way: Facing, end: Facing, most: Inches) -> Inches {
        let Some(pose) = self.mover.farthest(way, end, most) else { return 0.0 };
        self.add(pose);
        pose.at.distance(self.own.spot.at())
    }

    fn towards(&self, at: Point) -> Facing {
        Facing::towards(at - self.own.spot.at())
    }

    fn exactly(&mut self, at: Point) {
        let (facing, way) = (self.own.spot.pose.facing, self.towards(at));
        for end in [facing, way, way.turned(180)] {
            self.add(Pose::new(at, end));
        }
    }

    /// On the spot, to face the nearest enemy or one who can be shot. A tray in contact has
    /// room only for quarter turns.
    fn turns(&mut self) {
        let (battle, Pose { at, facing }) = (self.battle, self.own.spot.pose);
        if self.mover.is_engaged() {
            [90, 180, 270]
                .into_iter()
                .for_each(|turn| self.add(Pose::new(at, facing.turned(turn))));
        }
        let shoots = figures_on(battle, self.own.id).any(|it| battle.profile(it).shot.is_some());
        let marks = enemies(battle, self.own.side).filter(|it| shoots && !battle.is_engaged(it));
        let mark = least(marks.map(|it| (it, it.spot.at().distance(at))));
        for enemy in nearest_enemy(battle, self.own).into_iter().chain(mark) {
            self.add(Pose::new(at, self.towards(enemy.spot.at())));
        }
    }

    /// Along the route, ending faced ahead or at the enemy; and off to the sides if it is blocked.
    fn marches(&mut self, route: &Route) {
        let from = self.own.spot.at();
        let (next, left) = route.next(from);
        let way = self.towards(next);
        // A little nearer than near enough.
        let short = if next == route.goal.at { (route.goal.near - 0.75).max(0.0) } else { 0.0 };
        let most = left - short;
        if most < 0.25 {
            return;
        }
        let clear = self.mover.range(way, way).min(most);
        let end = from + way.forward() * clear;
        let enemy = nearest_enemy(self.battle, self.own).map(|it| it.spot.at() - end);
        let wary = enemy.filter(|it| it.length() < 10.0).map(Facing::towards);
        for facing in route.goal.facing.into_iter().chain(wary) {
            self.along(way, facing, most);
        }
        if self.along(way, way, most) < 0.75 * clear || clear == 0.0 {
            for aside in [-25, 25, -50, 50, -85, 85].map(|turn| way.turned(turn)) {
                self.along(aside, aside, most);
            }
            self.along(way, self.own.spot.pose.facing, most);
            self.add(Pose::new(from, way));
        }
    }

    /// Shooters back away from an enemy who comes close, still facing him.
    fn giving_ground(&mut self) {
        let Some(range) = shooting_range(self.battle, figures_on(self.battle, self.own.id)) else {
            return;
        };
        let is_close = |it: &&Stand| it.spot.at().distance(self.own.spot.at()) < range.min(8.0);
        if let Some(enemy) = nearest_enemy(self.battle, self.own).filter(is_close) {
            let at_him = self.towards(enemy.spot.at());
            self.along(at_him.turned(180), at_him, f64::INFINITY);
        }
    }

    /// Square to a wall: up against one of its faces, or along its top.
    fn at_wall(&mut self, wall: &Slab) {
        let half = self.own.half();
        let corner = Point::new(wall.width, wall.depth) / 2.0;
        for face in Face::ALL {
            if self.own.spot.wall.is_some() {
                let out = wall.facing.out_of(face);
                self.along(out, out, f64::INFINITY);
                self.along(out, self.own.spot.pose.facing, 2.0);
                continue;
            }
            let inward = Pose::new(wall.at, wall.facing.in_through(face));
            let is_front_or_rear = matches!(face, Face::Front | Face::Rear);
            let (across, deep) =
                if is_front_or_rear { corner.into() } else { (corner.y, corner.x) };
            let abreast = inward.local(self.own.spot.at()).x;
            for aside in [0.0, -1.0, 1.0, -2.0, 2.0] {
                let x = (abreast + aside).min(across - half).max(half - across);
                self.add(inward.shifted(Point::new(x, -deep - half)));
            }
        }
    }
}
