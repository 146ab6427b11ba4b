//! H6: being next to the enemy pins a stand. Without this, flanks would be worth nothing.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use crate::chapter::{face_towards, is_in_front};
use crate::geometry::tolerance::within;
use crate::{
    Activation, Battle, Facing, FigureId, Inches, Mover, Point, Pose, Refusal, Stand, StandId,
    TRAY_HALF,
};

impl Battle {
    /// The steady enemy stands that are near enough to engage a stand.
    pub fn engaging(&self, stand: &Stand) -> impl Iterator<Item = &Stand> + Clone + use<'_> {
        let (stand, range) = (*stand, self.rules().movement.engagement);
        self.stands_of(stand.side.enemy()).iter().filter(move |it| engages(it, &stand, range))
    }

    /// Whether a stand is engaged. A tray and its attached leader are engaged together.
    pub fn is_engaged(&self, stand: &Stand) -> bool {
        let partner = || match (stand.id, self.unit(stand.unit).attached?) {
            (StandId::Tray(_), leader) => self.stand(StandId::Base(leader)),
            (StandId::Base(it), leader) if it == leader => self.stand(StandId::Tray(stand.unit)),
            _ => None,
        };
        let is_near_enemy = |it: &Stand| self.engaging(it).next().is_some();
        is_near_enemy(stand) || partner().as_ref().is_some_and(is_near_enemy)
    }

    /// H6: whether a move is so short that an engaged stand spends only an action on it.
    pub(super) fn is_shuffle(&self, from: Point, to: Point) -> bool {
        let most = self.rules().movement.shuffle;
        !within(most, 0.0) && within(from.distance(to), most)
    }
}

#[inline]
fn engages(enemy: &Stand, stand: &Stand, range: Inches) -> bool {
    enemy.may_be_near(stand.spot.at(), 1.5 * TRAY_HALF + range)
        && enemy.steady
        && enemy.shape().is_within(&stand.shape(), range)
}

impl Activation {
    /// Turning, withdrawing or climbing while engaged takes the whole activation.
    pub(crate) fn spent_breaking_off(mut self) -> Result<Self, Refusal> {
        self.left = 0;
        if self.taken > 1 { Err(Refusal::Engaged { unit: self.unit }) } else { Ok(self) }
    }
}

/// The wounds that a figure takes as his stand leaves a melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PartingBlow {
    /// Of those who leave, the first with most wounds left.
    pub figure: FigureId,
    /// They never include his last.
    pub wounds: u8,
}

impl Mover<'_> {
    /// Each enemy on its flank or rear that it can turn to face, with a pose that does so: on the
    /// spot if there is room, or else after a shuffle.
    pub fn turns_to_face(&self) -> impl Iterator<Item = (StandId, Pose)> {
        let (own, at) = (&self.stand, self.stand.spot.at());
        let unfaced = self.battle.engaging(own).filter(|it| !is_in_front(own, it));
        unfaced.filter_map(move |enemy| {
            let face = face_towards(enemy.spot.pose, at);
            let square = match enemy.id {
                StandId::Tray(_) => enemy.spot.pose.facing.in_through(face),
                StandId::Base(_) => Facing::towards(enemy.spot.at() - at),
            };
            let quarter = own.spot.pose.facing.out_of(face_towards(own.spot.pose, enemy.spot.at()));
            let shuffled = self.charge(enemy, face).filter(|&it| self.is_shuffle(it));
            let on_the_spot = [square, quarter].map(|it| Pose::new(at, it));
            let faces = |&to: &Pose| is_in_front(&own.moved(to), enemy) && self.check(to).is_ok();
            Some((enemy.id, on_the_spot.into_iter().chain(shuffled).find(faces)?))
        })
    }

    /// What a move costs if it takes the stand away from an enemy who is facing it.
    pub fn parting_blow(&self, to: Pose) -> Option<PartingBlow> {
        let (battle, rules) = (self.battle, self.battle.rules().movement);
        if !self.is_engaged() || rules.parting_wounds == 0 {
            return None;
        }
        let moved = self.stand.moved(to);
        let steps = [(self.stand, moved)].into_iter().chain(battle.leaders_step(&moved));
        let is_left =
            |enemy: &Stand| !steps.clone().any(|it| engages(enemy, &it.1, rules.engagement));
        let is_faced =
            |own: &Stand| battle.engaging(own).any(|it| is_in_front(it, own) && is_left(it));
        let left = |&it: &FigureId| battle.figure(it).wounds;
        let figure = battle.moving_with(moved.id).min_by_key(|it| Reverse(left(it)))?;
        let wounds = rules.parting_wounds.min(left(&figure).saturating_sub(1));
        (wounds > 0 && steps.clone().any(|it| is_faced(&it.0)))
            .then_some(PartingBlow { figure, wounds })
    }
}
