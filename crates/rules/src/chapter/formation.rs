//! A6 to A8, R3: the tray and its attached leader face and move as one. Anyone else is on his own.

use crate::model::Filled;
use crate::{Battle, FigureId, Point, Refusal, Shape, Spot, StandId, UnitId};

impl Battle {
    /// A6: where a unit's attached leader stands, seen from its tray.
    pub fn post_of(&self, unit: UnitId) -> Option<(FigureId, Point)> {
        let (leader, tray) = (self.unit(unit).attached?, self.unit(unit).tray?);
        Some((leader, tray.pose.local(self.figure(leader).spot.at())))
    }

    /// A6, A7: a leader who is put on the table is attached if he is near his tray, on its level,
    /// and faces as it does.
    pub(crate) fn is_post(&self, id: FigureId, spot: Spot) -> bool {
        self.profile(id).is_leader()
            && self.unit(self.figure(id).unit).tray.is_some_and(|tray| {
                (tray.pose.facing, tray.wall) == (spot.pose.facing, spot.wall)
                    && Shape::tray(tray.pose)
                        .is_within(&self.base_at(id, spot.at()), self.rules().chapter.cohesion)
            })
    }

    /// A8: the figures that a stand's move takes along.
    pub(crate) fn moving_with(&self, stand: StandId) -> Filled {
        match stand {
            StandId::Tray(unit) => Filled::new(self.unit(unit).places, self.unit(unit).attached),
            StandId::Base(figure) => Filled::new([None; 4], Some(figure)),
        }
    }

    /// A8: nobody in formation moves by himself, except a skirmisher (A13).
    #[inline]
    pub(crate) fn check_moves_alone(&self, figure: FigureId) -> Result<(), Refusal> {
        let is_bound = self.unit(self.figure(figure).unit).is_in_formation(figure)
            && !self.profile(figure).skirmisher;
        if is_bound { Err(Refusal::MovesAsOne { figure }) } else { Ok(()) }
    }

    /// A8: that a new formation drops nobody of the old one.
    pub(crate) fn check_none_left_out(
        &self,
        unit: UnitId,
        named: impl Iterator<Item = FigureId> + Clone,
    ) -> Result<(), Refusal> {
        let left_out = self.unit(unit).formation().find(|&it| named.clone().all(|kept| kept != it));
        left_out.map_or(Ok(()), |figure| Err(Refusal::LeftOut { figure }))
    }
}
