//! From a finger on the table to the order that it most likely means.

use brick_rules::{
    BASE_RADIUS, Battle, Charge, Edge, Face, Facing, Inches, Mover, Order, Point, Pose, Shape,
    Slab, Stand, StandId, TRAY_HALF, UnitId, WallId,
};
use brick_text::Problem;
use serde::Deserialize;
use ts_rs::TS;

use super::Verdict;
use super::mission::zones_of;
use super::options::ChargeView;
use crate::game::Game;

/// A stand held over a point.
#[derive(Debug, Deserialize, TS)]
pub struct Pointing {
    stand: StandId,
    #[ts(as = "[f64; 2]")]
    at: Point,
    /// Without one it faces a near enemy or the way it goes, and snaps to enemies and walls.
    facing: Option<Facing>,
    /// The enemy to charge, where the point alone would leave a doubt.
    #[ts(optional)]
    target: Option<StandId>,
}

/// A hand is not steadier than this: so near its own centre lines, a stand is meant to be on them.
const STILL: Inches = 0.2;

/// An enemy within this distance, and more than so many degrees off its way, is one to face.
const NEAR: Inches = 10.0;
const OFF_THE_WAY: u16 = 24;

impl Pointing {
    pub(crate) fn verdict(mut self, game: &Game) -> Result<Verdict, Problem> {
        let battle = &game.battle;
        let corner = Point::new(battle.field().width, battle.field().depth);
        self.at = self.at.clamp(Point::ZERO, corner);
        let is_held = |&unit: &UnitId| self.stand == StandId::Tray(unit);
        if let Some(unit) = battle.unit_ids().find(is_held).filter(|&it| !battle.unit(it).deployed)
        {
            return Ok(self.deployment(game, unit));
        }
        let mover = battle.mover(self.stand).map_err(|refusal| game.word(&refusal))?;
        let charge = self.charge(battle, &mover);
        let wanted = charge.as_ref().map_or_else(|| self.free_pose(game, &mover), |it| it.to);
        let refusal = mover.check(wanted).err();
        let to = refusal.and_then(|_| self.short_of(&mover, wanted.at)).unwrap_or(wanted);
        let charge = charge.filter(|_| to == wanted);
        let order = Order::Move { stand: self.stand, to };
        let outcome = Verdict::at_target(game, order, charge.as_ref().map(|it| it.target));
        Ok(Verdict {
            refusal: refusal.map(|refusal| game.word(&refusal)),
            to: Some(to),
            cost: Some(mover.cost(to)),
            charge,
            ..outcome
        })
    }

    /// The tray slides along the border of the nearest zone rather than leave it.
    fn deployment(&self, game: &Game, unit: UnitId) -> Verdict {
        let battle = &game.battle;
        let facing = Edge::of(battle.unit(unit).side.enemy()).facing();
        let within = |zone: &Slab| {
            let held = Pose::new(self.at, self.facing.unwrap_or_else(|| square_to(zone, facing)));
            kept_on(&battle.field().table(), kept_on(zone, held, TRAY_HALF), TRAY_HALF)
        };
        let away = |pose: &Pose| pose.at.distance(self.at);
        let zones = zones_of(battle, unit);
        let nearest = zones.iter().map(within).min_by(|a, b| away(a).total_cmp(&away(b)));
        let to = nearest.unwrap_or(Pose::new(self.at, facing));
        Verdict { to: Some(to), ..Verdict::on(game, Order::Deploy { unit, to }) }
    }

    /// Over an enemy, the nearest face that can be reached; beside one, the face pointed at.
    fn charge(&self, battle: &Battle, mover: &Mover) -> Option<ChargeView> {
        let own = mover.stand();
        let meant = |it: &&Stand| it.side != own.side && self.target.is_none_or(|id| id == it.id);
        let enemies = battle.stands().iter().filter(meant);
        let away = |stand: &Stand| stand.shape().distance_to(self.at);
        let enemy = enemies.min_by(|a, b| away(a).total_cmp(&away(b)))?;
        let snap = own.half() + battle.rules().movement.engagement;
        let still = self.at.distance(own.spot.at()) < STILL;
        let is_on_another_level = enemy.spot.wall != own.spot.wall && !mover.flies();
        let elsewhere = still || away(enemy) > snap || is_on_another_level;
        if self.facing.is_some() || (elsewhere && self.target.is_none()) {
            return None;
        }
        let mut faces = Face::ALL;
        let off = |face: &Face| mover.contact(enemy, *face).at.distance(self.at);
        faces.sort_by(|a, b| off(a).total_cmp(&off(b)));
        let tried = if away(enemy) <= 0.0 { &faces[..] } else { &faces[..1] };
        let reached = tried.iter().find_map(|&face| Some((face, mover.charge(enemy, face)?)));
        let (face, to) = reached.unwrap_or((faces[0], mover.contact(enemy, faces[0])));
        Some(ChargeView::of(battle, mover, Charge { target: enemy.id, face, to }))
    }

    fn free_pose(&self, game: &Game, mover: &Mover) -> Pose {
        let (battle, from) = (&game.battle, mover.stand().spot.pose);
        let aside = |inches: Inches| if inches.abs() < STILL { 0.0 } else { inches };
        let at = from.offset(from.local(self.at).map(aside));
        if let Some(facing) = self.facing {
            return Pose::new(at, facing);
        }
        let ahead = if at == from.at { from.facing } else { Facing::towards(at - from.at) };
        // A learner is taught to turn for himself.
        let is_helped = at != from.at && game.lesson.is_none();
        let watchful = watchful(battle, mover, at, ahead).filter(|_| is_helped);
        let mut poses =
            watchful.into_iter().chain([ahead, from.facing]).map(|it| Pose::new(at, it));
        let legal = poses.find(|&pose| mover.check(pose).is_ok());
        let landing = self.onto_wall(battle, mover, ahead);
        landing
            .or_else(|| self.against_wall(battle, mover))
            .or(legal)
            .unwrap_or(Pose::new(at, ahead))
    }

    /// For a flier, pointing at a wall means its top.
    fn onto_wall(&self, battle: &Battle, mover: &Mover, ahead: Facing) -> Option<Pose> {
        let own = mover.stand();
        let is_new = |&it: &WallId| mover.flies() && own.spot.wall != Some(it);
        let wall =
            &battle.field().walls[battle.field().wall_under(self.at).filter(is_new)?.index()];
        let pose = kept_on(wall, Pose::new(self.at, square_to(wall, ahead)), own.half());
        mover.check(pose).is_ok().then_some(pose)
    }

    /// Pointing at a wall from the ground means its foot, square to it, ready to climb.
    fn against_wall(&self, battle: &Battle, mover: &Mover) -> Option<Pose> {
        let own = mover.stand();
        let held = Shape::Disc(self.at, own.half() + BASE_RADIUS);
        let wall = battle.field().walls.iter().find(|wall| wall.shape().overlaps(&held))?;
        let (at, from) = (wall.pose().local(self.at), wall.pose().local(own.spot.at()));
        let half = Point::new(wall.width, wall.depth) / 2.0;
        // From on top of the wall's outline, the side that the stand is coming from.
        let seen = if wall.shape().distance_to(self.at) > 0.0 { at } else { from };
        let outside = seen.abs() - half;
        let along = at.clamp(-half, half);
        let (foot, face) = if outside.x > outside.y {
            (
                along.with_x((half.x + own.half()).copysign(seen.x)),
                if seen.x > 0.0 { Face::Right } else { Face::Left },
            )
        } else {
            (
                along.with_y((half.y + own.half()).copysign(seen.y)),
                if seen.y > 0.0 { Face::Front } else { Face::Rear },
            )
        };
        let pose = Pose::new(wall.pose().offset(foot), wall.facing.in_through(face));
        (own.spot.wall.is_none() && mover.check(pose).is_ok()).then_some(pose)
    }

    /// As far towards a point as the stand can get.
    fn short_of(&self, mover: &Mover, goal: Point) -> Option<Pose> {
        let from = mover.stand().spot.pose;
        let (bearing, most) = (Facing::towards(goal - from.at), goal.distance(from.at));
        let ends = self.facing.map_or([bearing, from.facing], |facing| [facing; 2]);
        let [turned, kept] = ends.map(|end| mover.farthest(bearing, end, most));
        let gain = |pose: Option<Pose>| pose.map_or(0.0, |pose| pose.at.distance(from.at));
        if gain(kept) > gain(turned) + STILL { kept } else { turned }
    }
}

/// The way to face at a point, if there is a better one than `ahead`: as before in a melee, as his
/// unit does for a straggler, and otherwise at the nearest enemy.
fn watchful(battle: &Battle, mover: &Mover, at: Point, ahead: Facing) -> Option<Facing> {
    let own = mover.stand();
    let anchor = battle.anchor(own.unit).filter(|it| it.id != own.id);
    if let Some(model) = mover.is_engaged().then_some(*own).or(anchor) {
        return Some(model.spot.pose.facing);
    }
    let enemies = battle.stands_of(own.side.enemy()).iter().filter(|it| it.steady);
    let ways = enemies.map(|it| it.spot.at() - at).filter(|it| it.length() < NEAR);
    let nearest = Facing::towards(ways.min_by(|a, b| a.length().total_cmp(&b.length()))?);
    (nearest.angle_to(ahead) > OFF_THE_WAY).then_some(nearest)
}

/// Of the four facings that lie square to a slab, the nearest to one.
fn square_to(slab: &Slab, facing: Facing) -> Facing {
    let square = Face::ALL.map(|face| slab.facing.in_through(face));
    square.into_iter().min_by_key(|it| it.angle_to(facing)).unwrap_or(facing)
}

/// The nearest pose at which a square stand lies wholly on a slab, or else across its middle.
fn kept_on(slab: &Slab, pose: Pose, half: Inches) -> Pose {
    let ahead = Pose::new(Point::ZERO, slab.facing).local(pose.facing.forward());
    let room = Point::new(slab.width, slab.depth) / 2.0 - half * ahead.abs().element_sum();
    let (room, at) = (room.max(Point::ZERO), slab.pose().local(pose.at));
    let kept = at.clamp(-room, room);
    if kept == at { pose } else { Pose::new(slab.pose().offset(kept), pose.facing) }
}
