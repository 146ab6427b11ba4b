//! A16, R14, R15: a friendly unit on a fugitive's path takes him in.

use smallvec::SmallVec;

use crate::geometry::tolerance::first_least;
use crate::{
    Battle, FigureId, FlightEnd, Inches, Place, Point, Pose, Refusal, Spot, Stand, StandId, UnitId,
};

impl Battle {
    /// R15: every steady member holds a place, except one leader who is off the tray.
    pub(crate) fn places_held(&self, unit: UnitId) -> usize {
        let members = &self.unit(unit).steady;
        let outside =
            |&id: &FigureId| self.figure(id).place.is_none() && self.profile(id).is_leader();
        members.len() - usize::from(members.iter().any(outside))
    }

    /// R3, R15: that of five steady members a leader stays off the tray, given who would be on it.
    pub(crate) fn check_fifth(
        &self,
        unit: UnitId,
        boxed: impl Fn(FigureId) -> bool,
    ) -> Result<(), Refusal> {
        let members = &self.unit(unit).steady;
        let outside = |&it: &FigureId| self.profile(it).is_leader() && !boxed(it);
        if members.is_full() && !members.iter().any(outside) {
            return Err(Refusal::FifthNotLeader { unit });
        }
        Ok(())
    }

    /// H13: a figure on a large base takes no place on a tray.
    pub(crate) fn check_fits_tray(&self, figure: FigureId) -> Result<(), Refusal> {
        if self.profile(figure).is_large() { Err(Refusal::LargeInBox { figure }) } else { Ok(()) }
    }

    /// R15: whether a unit would have room for a fugitive.
    pub fn has_room(&self, unit: UnitId, joiner: FigureId) -> bool {
        let leads = |&id: &FigureId| self.profile(id).is_leader();
        let members = &self.unit(unit).steady;
        (self.places_held(unit) < Place::ALL.len() && !self.profile(joiner).is_large())
            || (leads(&joiner) && !members.is_full() && !members.iter().any(leads))
    }

    /// A16, R14: where a run ends in the first friendly unit with room whose anchor he runs into.
    pub(super) fn rejoining(
        &self,
        figure: FigureId,
        start: Pose,
        length: Inches,
    ) -> Option<(Spot, FlightEnd)> {
        let (direction, radius) = (start.facing.forward(), self.profile(figure).radius());
        // An anchor is one of the side's stands, and few of those are anywhere near.
        let to = start.at + direction * length;
        let friends = self.stands_of(self.side_of(figure)).iter();
        let mut met: SmallVec<[_; 4]> = friends
            .filter(|it| it.steady && it.may_be_near(start.at.midpoint(to), length / 2.0 + radius))
            .filter(|it| self.has_room(it.unit, figure) && self.anchor(it.unit) == Some(**it))
            .filter_map(|it| Some((it, it.shape().met_after(start.at, direction, length, radius)?)))
            .collect();
        met.sort_by_key(|(anchor, _)| anchor.unit);
        let (anchor, after) = first_least(met.iter().map(|&it| (it, it.1)))?;
        Some(self.joining(figure, anchor, start.at + direction * after))
    }

    /// R15: he takes the first empty place, or else stops where he met the unit.
    fn joining(&self, figure: FigureId, anchor: &Stand, met: Point) -> (Spot, FlightEnd) {
        let (id, unit) = (anchor.unit, self.unit(anchor.unit));
        let boxed = unit.tray.is_some()
            && self.places_held(id) < Place::ALL.len()
            && !self.profile(figure).is_large();
        let place =
            Place::ALL.into_iter().find(|place| boxed && unit.places[place.index()].is_none());
        if let Some(empty) = place {
            let end = FlightEnd::Joins { unit: id, place, attached: false };
            return (anchor.spot.shifted(empty.offset()), end);
        }
        // The spot he ran from is clear, so the search need go no farther than that.
        let from = self.figure(figure).spot.at();
        let at = self.nearest_clear(figure, met, from.distance(met)).unwrap_or(from);
        let to = self.field().spot(Pose::new(at, anchor.spot.pose.facing));
        let attached = unit.tray.is_some() && to.wall == anchor.spot.wall;
        (to, FlightEnd::Joins { unit: id, place, attached })
    }

    /// Where a figure's base has room, as near to a point as can be.
    pub(crate) fn nearest_clear(
        &self,
        figure: FigureId,
        to: Point,
        limit: Inches,
    ) -> Option<Point> {
        let is_his = |it: &Stand| it.id == StandId::Base(figure);
        let fits = |at| self.room_for(&self.base_at(figure, at), is_his).is_ok();
        self.nearest_spot(self.base_at(figure, to), limit, &[], fits)
    }
}
