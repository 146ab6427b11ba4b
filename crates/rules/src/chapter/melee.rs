//! A5, A9 to A11, R6, R7: who may strike whom.

use arrayvec::ArrayVec;

use super::face_towards;
use crate::geometry::tolerance::within;
use crate::{Battle, Face, Fighter, FigureId, Point, Refusal, Stand, StandId, WallId};

/// R6: whether an enemy's centre is in a stand's front arc.
#[inline]
pub(crate) fn is_in_front(own: &Stand, enemy: &Stand) -> bool {
    face_towards(own.spot.pose, enemy.spot.at()) == Face::Front
}

impl Battle {
    /// R6: whether a steady figure on one stand may strike another. Reach runs from his own
    /// centre, which is what lets a long weapon strike from the second rank (A5).
    #[inline]
    pub(crate) fn may_strike(
        &self,
        figure: FigureId,
        own: &Stand,
        enemy: &Stand,
    ) -> Result<(), Refusal> {
        if !is_in_front(own, enemy) {
            return Err(Refusal::NotInFront { figure, stand: enemy.id });
        }
        let from = self.figure(figure).spot.at();
        let (distance, reach) =
            (enemy.shape().distance_to(from), Fighter::of(self, figure).reach());
        if !within(distance, reach) {
            return Err(Refusal::OutOfReach { figure, distance, reach });
        }
        let to = enemy.shape().nearest_point(from);
        let screens = |it: &&Stand| it.blocks(from, to, 0.0) && it.id != enemy.id;
        if let Some(screen) = self.stands_of(enemy.side).iter().find(screens) {
            return Err(Refusal::Screened { figure, stand: screen.id });
        }
        if self.wall_between(from, to, [own.spot.wall, enemy.spot.wall]) {
            return Err(Refusal::WallBetween { figure });
        }
        let is_level = own.spot.wall.or(enemy.spot.wall).is_none();
        let shut = self.shutting_off(from, to).filter(|_| is_level);
        shut.map_or(Ok(()), |area| Err(Refusal::AreaBetween { figure, area }))
    }

    /// R6: a wall blocks only when neither stand is on it.
    pub(crate) fn wall_between(&self, from: Point, to: Point, levels: [Option<WallId>; 2]) -> bool {
        self.field()
            .each_wall()
            .any(|(id, wall)| !levels.contains(&Some(id)) && wall.shape().blocks(from, to, 0.0))
    }

    /// A9, A10, A11, R7: the figures of a stand that an attack on one face may pick from.
    pub fn exposed(&self, stand: StandId, face: Face) -> ArrayVec<FigureId, 4> {
        let places = match stand {
            StandId::Base(figure) => return ArrayVec::from_iter([figure]),
            StandId::Tray(unit) => self.unit(unit).places,
        };
        let [front_left, front_right, rear_left, rear_right] = places;
        let (front, rear) = ([front_left, front_right], [rear_left, rear_right]);
        let near_or_far = |near, far| if near == [None, None] { far } else { near };
        let picks = match face {
            Face::Front => near_or_far(front, rear),
            Face::Rear => near_or_far(rear, front),
            _ if self.rules().rulings.flank_picks_any => {
                return places.into_iter().flatten().collect();
            }
            Face::Left => [front_left.or(front_right), rear_left.or(rear_right)],
            Face::Right => [front_right.or(front_left), rear_right.or(rear_left)],
        };
        let mut exposed = ArrayVec::new();
        picks.into_iter().for_each(|pick| exposed.extend(pick));
        exposed
    }
}
