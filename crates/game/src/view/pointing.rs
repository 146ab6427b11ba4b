//! From a finger on the table to the order that it most likely means.

use brick_rules::{
    BASE_RADIUS, Battle, Edge, Face, Facing, Inches, Mover, Order, Phase, Point, Pose, Refusal,
    Shape, Stand, StandId, TRAY_HALF,
};
use brick_text::Problem;
use serde::Deserialize;
use ts_rs::TS;

use super::Verdict;
use super::options::ChargeView;
use crate::game::Game;

/// A stand held over a point.
#[derive(Debug, Deserialize, TS)]
pub struct Pointing {
    stand: StandId,
    #[ts(as = "[f64; 2]")]
    at: Point,
    /// Without one it faces the way it goes, and snaps to enemies and walls.
    facing: Option<Facing>,
    /// The enemy to charge, where the point alone would leave a doubt.
    #[ts(optional)]
    target: Option<StandId>,
}

/// A hand is not steadier than this: so near its own centre lines, a stand is meant to be on them.
const STILL: Inches = 0.2;

impl Pointing {
    pub(crate) fn verdict(mut self, game: &Game) -> Result<Verdict, Problem> {
        let battle = &game.battle;
        let corner = Point::new(battle.field().width, battle.field().depth);
        self.at = self.at.clamp(Point::ZERO, corner);
        if battle.phase() == Phase::Deployment {
            return self.deployment(game, corner);
        }
        let mover = battle.mover(self.stand).map_err(|refusal| game.word(&refusal))?;
        let charge = self.charge(battle, &mover);
        let wanted = charge.as_ref().map_or_else(|| self.free_pose(battle, &mover), |it| it.to);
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

    /// The tray slides along the border of its zone rather than leave it.
    fn deployment(&self, game: &Game, corner: Point) -> Result<Verdict, Problem> {
        let battle = &game.battle;
        let unit = battle.unit_ids().find(|&unit| self.stand == StandId::Tray(unit));
        let unit = unit.ok_or_else(|| game.word(&Refusal::UnknownPiece))?;
        let home = Edge::of(battle.unit(unit).side);
        let facing = self.facing.unwrap_or(home.facing().turned(180));
        let margin = TRAY_HALF * facing.forward().abs().element_sum();
        let at = self.at.min(corner - margin).max(Point::splat(margin));
        let beyond =
            battle.field().distance_to(home, at) + margin - battle.rules().battle.deployment;
        let to = Pose::new(at + home.facing().forward() * beyond.max(0.0), facing);
        Ok(Verdict { to: Some(to), ..Verdict::on(game, Order::Deploy { unit, to }) })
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
        let elsewhere = still || away(enemy) > snap || enemy.spot.wall != own.spot.wall;
        if self.facing.is_some() || (elsewhere && self.target.is_none()) {
            return None;
        }
        let mut faces = Face::ALL;
        let off = |face: &Face| mover.contact(enemy, *face).at.distance(self.at);
        faces.sort_by(|a, b| off(a).total_cmp(&off(b)));
        let tried = if away(enemy) <= 0.0 { &faces[..] } else { &faces[..1] };
        let reached = tried.iter().find_map(|&face| Some((face, mover.charge(enemy, face)?)));
        let (face, to) = reached.unwrap_or((faces[0], mover.contact(enemy, faces[0])));
        Some(ChargeView { target: enemy.id, face, arc: face.into(), to })
    }

    fn free_pose(&self, battle: &Battle, mover: &Mover) -> Pose {
        let from = mover.stand().spot.pose;
        let aside = |inches: Inches| if inches.abs() < STILL { 0.0 } else { inches };
        let at = from.offset(from.local(self.at).map(aside));
        if let Some(facing) = self.facing {
            return Pose::new(at, facing);
        }
        let ahead = if at == from.at { from.facing } else { Facing::towards(at - from.at) };
        let poses = [Pose::new(at, ahead), Pose::new(at, from.facing)];
        let legal = poses.into_iter().find(|&pose| mover.check(pose).is_ok());
        self.against_wall(battle, mover).or(legal).unwrap_or(poses[0])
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
