//! H5: a move into melee ends square to the attacked side, so that no charge at a corner earns
//! the flank bonus and no reply.

use crate::chapter::face_towards;
use crate::geometry::tolerance::within;
use crate::{
    BASE_RADIUS, Battle, Face, Facing, Inches, Mover, Point, Pose, Refusal, Stand, StandId,
    TRAY_HALF,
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
pub(super) fn is_square(mover: &Stand, enemy: &Stand) -> bool {
    let (pose, target) = (mover.spot.pose, enemy.spot.pose);
    match enemy.id {
        StandId::Base(_) => face_towards(pose, target.at) == Face::Front,
        StandId::Tray(_) => {
            pose.facing == target.facing.in_through(face_towards(target, pose.at))
                && within(pose.local(target.at).x.abs(), TRAY_HALF)
        }
    }
}

/// Where a stand that reaches so far `ahead` of its centre faces an enemy from `short` of touching.
fn facing_it(enemy: &Stand, facing: Facing, ahead: Inches, aside: Inches, short: Inches) -> Pose {
    Pose::new(enemy.spot.at(), facing).shifted(Point::new(aside, -(enemy.half() + ahead + short)))
}

impl Battle {
    /// Takes a stand and its attached leader, each before and after. He counts with his tray, or
    /// one posted far out could charge a corner.
    pub(super) fn check_square(
        &self,
        (from, moved): (&Stand, &Stand),
        leader: Option<(Stand, Stand)>,
    ) -> Result<(), Refusal> {
        let limit = self.rules().movement.engagement;
        let (mut met, mut square) = (None, false);
        let mut step = |before: &Stand, after: &Stand| {
            for enemy in self.engaging(after) {
                square = square || is_square(after, enemy) || is_square(moved, enemy);
                if !square && met.is_none() && !enemy.shape().is_within(&before.shape(), limit) {
                    met = Some(enemy.id);
                }
            }
        };
        step(from, moved);
        if let Some((before, after)) = leader {
            step(&before, &after);
        }
        match met {
            Some(stand) if !square => Err(Refusal::NotSquare { stand, limit }),
            _ => Ok(()),
        }
    }

    /// The attached leader's base before and after his tray's move.
    pub(super) fn leaders_step(&self, moved: &Stand) -> Option<(Stand, Stand)> {
        let StandId::Tray(unit) = moved.id else { return None };
        let (leader, post) = self.post_of(unit)?;
        let base = self.stand(StandId::Base(leader))?;
        Some((base, base.moved(moved.spot.pose.shifted(post))))
    }
}

impl Mover<'_> {
    pub(super) fn check_square(&self, moved: &Stand) -> Result<(), Refusal> {
        self.battle.check_square((&self.stand, moved), self.battle.leaders_step(moved))
    }

    /// Every face of an enemy stand that it can charge, with the best pose for each.
    pub fn charges(&self) -> impl Iterator<Item = Charge> {
        self.within_charge().flat_map(move |enemy| {
            Face::ALL.into_iter().filter_map(move |face| {
                Some(Charge { target: enemy.id, face, to: self.charge(enemy, face)? })
            })
        })
    }

    /// The enemy stands that are not plainly too far to charge.
    pub fn within_charge(&self) -> impl Iterator<Item = &Stand> + Clone {
        let from = self.stand.spot.at();
        let most = self.speed() + self.ahead() + BASE_RADIUS + TRAY_HALF;
        let near = self.enemies().iter().filter(move |it| it.may_be_near(from, most));
        near.filter(move |it| it.shape().distance_to(from) <= most)
    }

    /// The pose that touches the middle of a face, legal or not.
    pub fn contact(&self, enemy: &Stand, face: Face) -> Pose {
        facing_it(enemy, enemy.spot.pose.facing.in_through(face), self.ahead(), 0.0, 0.0)
    }

    /// The nearest thing to [`Self::contact`] that is legal: a little aside if that is blocked,
    /// or short by what the first rank can still strike across.
    pub fn charge(&self, enemy: &Stand, face: Face) -> Option<Pose> {
        let (from, inward) = (self.stand.spot.at(), enemy.spot.pose.facing.in_through(face));
        let (ahead, longest) = (self.ahead(), self.longest(inward));
        let facing_it = |way, aside, short| facing_it(enemy, way, ahead, aside, short);
        let is_near = |pose: &Pose| within(pose.at.distance(from), longest);
        let fits = |pose: &Pose| {
            face_towards(enemy.spot.pose, pose.at) == face
                && is_square(&self.stand.moved(*pose), enemy)
                && (self.flies() || !enemy.blocks(from, pose.at, self.stand.half()))
                && self.check(*pose).is_ok()
        };
        let is_round = matches!(enemy.id, StandId::Base(_));
        let direct = is_round.then(|| Facing::towards(enemy.spot.at() - from));
        // No pose at the face is as much as a tray's width from the middle one.
        let middle = facing_it(inward, 0.0, 0.0);
        let asides: &[Inches] = if middle.at.distance(from) < longest + 1.25 * TRAY_HALF {
            &[0.0, 0.5, -0.5, 1.0, -1.0]
        } else {
            &[]
        };
        [0.0, 0.45].into_iter().find_map(|short| {
            let straight = direct.map(|way| facing_it(way, 0.0, short));
            let straight =
                straight.filter(|it| within(it.at.distance(from), self.speed()) && fits(it));
            let mut square = asides.iter().map(|&it| facing_it(inward, it, short)).filter(is_near);
            straight.or_else(|| square.find(fits))
        })
    }

    /// From its centre to its foremost point, which a leader posted in front is.
    fn ahead(&self) -> Inches {
        let StandId::Tray(unit) = self.stand.id else { return self.stand.half() };
        let rim = |(leader, post): (_, Point)| post.y + self.battle.profile(leader).radius();
        let leader = self.battle.post_of(unit).map_or(0.0, rim);
        leader.max(TRAY_HALF)
    }
}
