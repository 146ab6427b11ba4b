//! Bringing back a figure who was taken off the table by mistake.

use crate::{Battle, Event, FigureId, Pose, Refusal, Status};

impl Battle {
    /// Whether a figure is dead or has fled.
    pub(crate) fn is_lost(&self, figure: FigureId) -> bool {
        let status = self.figures.get(figure.index()).map(|it| it.status);
        matches!(status, Some(Status::Dead | Status::Fled))
    }

    /// One who died gets his old place if that is empty. Any other stands where he was last, or
    /// as near as there is room.
    pub(super) fn comeback(&self, figure: FigureId) -> Result<Event, Refusal> {
        if !self.is_lost(figure) {
            return Err(Refusal::UnknownPiece);
        }
        let last = self.figure(figure);
        let unit = self.unit(last.unit);
        if !self.has_room(last.unit, figure) {
            return Err(Refusal::FifthNotLeader { unit: last.unit });
        }
        let may_box =
            last.status == Status::Dead && self.places_held(last.unit) < unit.places.len();
        let home = last.home.filter(|it| may_box && unit.places[it.index()].is_none());
        let boxed = home.zip(unit.tray);
        let to = match boxed {
            Some((place, tray)) => tray.shifted(place.offset()),
            None => {
                let (field, pose) = (self.field(), last.spot.pose);
                let at = self.nearest_clear(figure, pose.at, field.width + field.depth);
                field.spot(Pose { at: at.ok_or(Refusal::NoLanding { figure })?, ..pose })
            }
        };
        let place = boxed.map(|it| it.0);
        let attached = place.is_none() && unit.attached.is_none() && self.is_post(figure, to);
        Ok(Event::Returned { figure, to, place, attached, points: self.bounty(figure) })
    }
}
