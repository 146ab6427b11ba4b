//! The few moves of a stand that are worth weighing. Some the engine may yet refuse.

mod habits;
mod walls;

use brick_rules::{
    Battle, Facing, Inches, Mover, Order, Point, Pose, Shape, Stand, StandId, UnitId,
};
use smallvec::SmallVec;

use crate::goal::catching_points;
use crate::route::{Route, Way};
use crate::survey::{enemies, least, nearest_enemy, shooting_range};

/// Fewer degrees than this are not worth an order.
const LEAST_TURN: u16 = 12;

pub(crate) type Poses = SmallVec<[Pose; 32]>;

/// Collects the poses that one stand might move to.
pub(crate) struct Moves<'a> {
    battle: &'a Battle,
    mover: &'a Mover<'a>,
    own: &'a Stand,
    pub poses: Poses,
}

/// Has those left behind follow in the same move action, telling of each order.
pub(crate) fn bring_up_strays(battle: &mut Battle, unit: UnitId, mut tell: impl FnMut(Order)) {
    for (figure, _) in battle.strays(unit) {
        let stand = StandId::Base(figure);
        let mover = battle.mover(stand).ok().filter(|mover| mover.shares_action());
        let to = mover.and_then(|it| closing_up(battle, &it, &battle.anchor(unit)?));
        let order = to.map(|to| Order::Move { stand, to });
        let Some(order) = order.filter(|order| battle.suppose(order).is_ok()) else { return };
        tell(order);
    }
}

/// A move that brings a figure on his own as near his anchor as he can get.
fn closing_up(battle: &Battle, mover: &Mover, anchor: &Stand) -> Option<Pose> {
    let (from, target) = (mover.stand().spot.pose, anchor.spot.pose);
    let (half, out) = (mover.stand().half(), mover.stand().half() + 1.1);
    let mut beside = [(0.0, -out), (-out, -0.5), (out, -0.5)].map(|at| target.offset(at.into()));
    beside.sort_by(|a, b| a.distance_squared(from.at).total_cmp(&b.distance_squared(from.at)));
    let is_near = |pose: &Pose| {
        Shape::Disc(pose.at, half).is_within(&anchor.shape(), battle.rules().chapter.cohesion)
    };
    let mut poses = beside.into_iter().flat_map(|at| {
        let (way, most) = (Facing::towards(at - from.at), at.distance(from.at));
        [target.facing, way].into_iter().filter_map(move |end| mover.farthest(way, end, most))
    });
    let first = poses.next()?;
    Some(if is_near(&first) { first } else { poses.find(is_near).unwrap_or(first) })
}

impl<'a> Moves<'a> {
    pub(crate) fn new(battle: &'a Battle, mover: &'a Mover<'a>) -> Self {
        Self { battle, mover, own: mover.stand(), poses: Poses::new() }
    }

    /// An anchor gets in the way of fugitives, and anyone else closes up to his anchor.
    pub(crate) fn for_comrades(&mut self) {
        let (battle, unit) = (self.battle, self.own.unit);
        match battle.anchor(unit).filter(|anchor| anchor.id != self.own.id) {
            None => catching_points(battle, unit).for_each(|at| self.exactly(at)),
            Some(_) if self.is_aboard() => {}
            Some(anchor) => self.poses.extend(closing_up(battle, self.mover, &anchor)),
        }
    }

    pub(crate) fn is_aboard(&self) -> bool {
        let unit = self.battle.unit(self.own.unit);
        matches!(self.own.id, StandId::Base(figure) if unit.is_in_formation(figure))
    }

    pub(crate) fn charges(&mut self) {
        let mover = self.mover;
        mover.charges().for_each(|charge| self.add(charge.to));
    }

    fn add(&mut self, pose: Pose) {
        let Pose { at, facing } = self.own.spot.pose;
        let is_a_twitch = pose.at == at && pose.facing.angle_to(facing) < LEAST_TURN;
        let is_near = pose.at.distance_squared(at) <= (self.mover.speed() + 0.01).powi(2);
        if is_near && !is_a_twitch && !self.poses.contains(&pose) {
            self.poses.push(pose);
        }
    }

    /// Returns how far it gets.
    pub(crate) fn along(&mut self, way: Facing, end: Facing, most: Inches) -> Inches {
        let Some(pose) = self.mover.farthest(way, end, most) else { return 0.0 };
        self.add(pose);
        pose.at.distance(self.own.spot.at())
    }

    pub(crate) fn towards(&self, at: Point) -> Facing {
        Facing::towards(at - self.own.spot.at())
    }

    fn exactly(&mut self, at: Point) {
        let (facing, way) = (self.own.spot.pose.facing, self.towards(at));
        if at.distance(self.own.spot.at()) <= self.mover.speed() {
            let poses = [facing, way, way.turned(180)].map(|end| Pose::new(at, end));
            poses.into_iter().find(|&it| self.mover.check(it).is_ok()).inspect(|&it| self.add(it));
        }
    }

    /// On the spot, to face the nearest enemy or one who can be shot. A tray in contact has
    /// room only for quarter turns.
    pub(crate) fn turns(&mut self) {
        let (battle, Pose { at, facing }) = (self.battle, self.own.spot.pose);
        if self.mover.is_engaged() {
            [90, 180, 270]
                .into_iter()
                .for_each(|turn| self.add(Pose::new(at, facing.turned(turn))));
        }
        let shoots = battle.figures_on(self.own.id).any(|it| battle.profile(it).shot.is_some());
        let marks = enemies(battle, self.own.side).filter(|it| shoots && !battle.is_engaged(it));
        let mark = least(marks.map(|it| (it, it.spot.at().distance(at))));
        for enemy in nearest_enemy(battle, self.own).into_iter().chain(mark) {
            self.add(Pose::new(at, self.towards(enemy.spot.at())));
        }
    }

    pub(crate) fn marches(&mut self, route: &Route) {
        if let Some((way, most)) = self.strides(route) {
            self.edging(way, most);
        }
    }

    /// Where the way is blocked, a stand may still slide along it, or turn to it.
    fn edging(&mut self, way: Facing, most: Inches) {
        self.along(way, self.own.spot.pose.facing, most);
        self.add(Pose::new(self.own.spot.at(), way));
    }

    /// Along the route, ending faced ahead or at the enemy. If it is blocked, off to the sides,
    /// and then it returns the way and how far that goes.
    fn strides(&mut self, route: &Route) -> Option<(Facing, Inches)> {
        let (wall, from) = (self.own.spot.wall, self.own.spot.at());
        let ahead @ Way { next, left, .. } = route.way(self.battle, from);
        let is_short = || wall != route.level || route.left_from(self.battle, self.own.spot) > 0.0;
        if let Some(wall) = wall.or(ahead.wall).or(route.level).filter(|_| is_short()) {
            let wall = &self.battle.field().walls[wall.index()];
            if wall.shape().distance_to(from) <= self.mover.speed() + self.own.half() {
                self.at_wall(wall);
            }
        }
        let way = self.towards(next);
        if self.mover.flies() {
            self.over_walls(way);
        }
        // A little nearer than near enough.
        let short = if next == route.goal.at { (route.goal.near - 0.75).max(0.0) } else { 0.0 };
        let most = (left - short).min(route.room_along(self.battle, &ahead, from));
        if most < 0.5 {
            return None;
        }
        let clear = self.mover.range(way, way).min(most);
        let end = from + way.forward() * clear;
        let enemy = nearest_enemy(self.battle, self.own).map(|it| it.spot.at() - end);
        let wary = enemy.filter(|it| it.length() < 10.0).map(Facing::towards);
        let wary = wary.filter(|it| it.angle_to(way) > 2 * LEAST_TURN);
        for facing in route.goal.facing.into_iter().chain(wary) {
            self.along(way, facing, most);
        }
        let gone = self.along(way, way, most);
        // An enemy in the way is there to be charged, and not to be edged round.
        let is_foe =
            |it: &Stand| it.may_be_near(next, self.own.half()) && route.goal.round.is_none();
        let is_met =
            || gone > 0.0 && enemies(self.battle, self.own.side).any(is_foe) && left < clear + 3.0;
        if (gone < 0.75 * clear || clear == 0.0) && !is_met() {
            for turn in [25, 50, 85] {
                let [left, right] = [-turn, turn].map(|it| way.turned(it));
                if self.along(left, left, most).max(self.along(right, right, most)) > 0.6 * clear {
                    break;
                }
            }
            return Some((way, most));
        }
        None
    }

    /// Shooters back away from an enemy who comes close, still facing him.
    pub(crate) fn giving_ground(&mut self) {
        let Some(range) = shooting_range(self.battle, self.battle.figures_on(self.own.id)) else {
            return;
        };
        let is_close = |it: &&Stand| it.spot.at().distance(self.own.spot.at()) < range.min(8.0);
        if let Some(enemy) = nearest_enemy(self.battle, self.own).filter(is_close) {
            let at_him = self.towards(enemy.spot.at());
            self.along(at_him.turned(180), at_him, f64::INFINITY);
        }
    }
}
