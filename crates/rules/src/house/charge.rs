//! H5: a move into melee ends square to the attacked side, so that no charge at a corner earns
//! the flank bonus and no reply.

use crate::chapter::face_towards;
use crate::geometry::tolerance::within;
use crate::{
    BASE_RADIUS, Face, Facing, Inches, Mover, Point, Pose, Refusal, Stand, StandId, TRAY_HALF,
};

/// A move into contact with one face of an enemy stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Charge {
    /// Whom it meets.
    pub target: StandId,
    /// On which face.
    pub face: Face,
    /// Where it ends.
    pub to: Pose,
}

/// Square to a tray is opposite one side and facing it; to a round base, just facing it.
fn is_square(mover: &Stand, enemy: &Stand) -> bool {
    let (pose, target) = (mover.spot.pose, enemy.spot.pose);
    match enemy.id {
        StandId::Base(_) => face_towards(pose, target.at) == Face::Front,
        StandId::Tray(_) => {
            pose.facing == target.facing.in_through(face_towards(target, pose.at))
                && within(pose.local(target.at).x.abs(), TRAY_HALF)
        }
    }
}

impl Mover<'_> {
    /// An attached leader counts with his tray, or one posted far out could charge a corner.
    pub(super) fn check_square(&self, moved: &Stand) -> Result<(), Refusal> {
        let limit = self.battle.rules().movement.engagement;
        let steps = [Some((self.stand, *moved)), self.leaders_step(moved)];
        let (mut met, mut square) = (None, false);
        for (before, after) in steps.iter().flatten() {
            for enemy in self.battle.engaging(after) {
                let was_near = enemy.shape().is_within(&before.shape(), limit);
                met = met.or((!was_near).then_some(enemy.id));
                square |= is_square(after, enemy) || is_square(moved, enemy);
            }
        }
        match met {
            Some(stand) if !square => Err(Refusal::NotSquare { stand, limit }),
            _ => Ok(()),
        }
    }

    /// The attached leader's base before and after his tray's move.
    fn leaders_step(&self, moved: &Stand) -> Option<(Stand, Stand)> {
        let StandId::Tray(unit) = moved.id else { return None };
        let (leader, post) = self.battle.post_of(unit)?;
        let base = self.battle.stand(StandId::Base(leader))?;
        Some((base, base.moved(moved.spot.pose.shifted(post))))
    }

    /// Every face of an enemy stand that it can charge, with the best pose for each.
    pub fn charges(&self) -> impl Iterator<Item = Charge> {
        let within_reach = |enemy: &&Stand| {
            let ahead = self.ahead() + BASE_RADIUS;
            enemy.side != self.stand.side
                && enemy.shape().distance_to(self.stand.spot.at())
                    <= self.speed() + ahead + TRAY_HALF
        };
        self.battle.stands().iter().filter(within_reach).flat_map(move |enemy| {
            Face::ALL.into_iter().filter_map(move |face| {
                Some(Charge { target: enemy.id, face, to: self.charge(enemy, face)? })
            })
        })
    }

    /// The pose that touches the middle of a face, legal or not.
    pub fn contact(&self, enemy: &Stand, face: Face) -> Pose {
        self.facing_it(enemy, enemy.spot.pose.facing.in_through(face), 0.0, 0.0)
    }

    /// The nearest thing to [`Self::contact`] that is legal: a little aside if that is blocked,
    /// or short by what the first rank can still strike across.
    pub fn charge(&self, enemy: &Stand, face: Face) -> Option<Pose> {
        let inward = enemy.spot.pose.facing.in_through(face);
        let direct = Facing::towards(enemy.spot.at() - self.stand.spot.at());
        let round = matches!(enemy.id, StandId::Base(_));
        let approaches =
            [(inward, 0.0), (inward, 0.5), (inward, -0.5), (inward, 1.0), (inward, -1.0)];
        let approaches = round.then_some((direct, 0.0)).into_iter().chain(approaches);
        [0.0, 0.45]
            .into_iter()
            .flat_map(|short| approaches.clone().map(move |(way, aside)| (way, aside, short)))
            .map(|(way, aside, short)| self.facing_it(enemy, way, aside, short))
            .filter(|pose| within(pose.at.distance(self.stand.spot.at()), self.speed()))
            .filter(|pose| face_towards(enemy.spot.pose, pose.at) == face)
            .filter(|&pose| is_square(&self.stand.moved(pose), enemy))
            .find(|&pose| self.check(pose).is_ok())
    }

    fn facing_it(&self, enemy: &Stand, facing: Facing, aside: Inches, short: Inches) -> Pose {
        let back = enemy.half() + self.ahead() + short;
        Pose::new(enemy.spot.at(), facing).shifted(Point::new(aside, -back))
    }

    /// From its centre to its foremost point, which a leader posted in front is.
    fn ahead(&self) -> Inches {
        let StandId::Tray(unit) = self.stand.id else { return BASE_RADIUS };
        let leader = self.battle.post_of(unit).map_or(0.0, |(_, post)| post.y + BASE_RADIUS);
        leader.max(TRAY_HALF)
    }
}
