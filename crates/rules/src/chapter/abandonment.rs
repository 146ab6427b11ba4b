//! A12 to A14, R9 to R11: who is Abandoned, and who is exempt.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::battle::Resolver;
use crate::{
    BASE_RADIUS, Battle, Event, FigureId, Inches, MOST_STEADY, Point, Shape, Stand, StandId,
    Status, TRAY_HALF, UnitId,
};

impl Battle {
    /// R9: the stand that a unit's members must keep near. A unit with nobody steady has none.
    pub fn anchor(&self, id: UnitId) -> Option<Stand> {
        if let Some(tray) = self.stand(StandId::Tray(id)) {
            return Some(tray);
        }
        let members = &self.unit(id).steady;
        if let [alone] = members[..] {
            return self.stand(StandId::Base(alone));
        }
        let cohesion = self.rules().chapter.cohesion;
        // Of equals, `min_by_key` takes the first listed.
        let best = members.iter().min_by_key(|&&figure| {
            let near =
                |&&other: &&FigureId| self.base(figure).is_within(&self.base(other), cohesion);
            let profile = self.profile(figure);
            (profile.skirmisher, Reverse(members.iter().filter(near).count()), !profile.is_leader())
        });
        self.stand(StandId::Base(*best?))
    }

    /// A12, A13, R10: those whom a check made now would abandon, each with his distance.
    /// A last survivor is his own anchor, and so is never among them (A14).
    pub fn strays(&self, id: UnitId) -> ArrayVec<(FigureId, Inches), MOST_STEADY> {
        let unit = self.unit(id);
        let is_safe = |&it: &FigureId| {
            let figure = self.figure(it);
            let near = self.rules().chapter.cohesion + TRAY_HALF + BASE_RADIUS;
            figure.place.is_some()
                || unit
                    .tray
                    .is_some_and(|tray| tray.at().distance_squared(figure.spot.at()) <= near * near)
        };
        if unit.steady.len() == 1 || unit.steady.iter().all(is_safe) {
            return ArrayVec::new();
        }
        let Some(anchor) = self.anchor(id).map(|stand| stand.shape()) else {
            return ArrayVec::new();
        };
        let off_tray = unit.steady.iter().copied().filter(|&it| self.figure(it).place.is_none());
        off_tray
            .filter(|&figure| !self.profile(figure).skirmisher)
            .filter(|&figure| !self.base(figure).is_within(&anchor, self.rules().chapter.cohesion))
            .map(|figure| (figure, self.base(figure).gap(&anchor)))
            .collect()
    }

    pub(crate) fn base(&self, figure: FigureId) -> Shape {
        self.base_at(figure, self.figure(figure).spot.at())
    }

    pub(crate) fn base_at(&self, figure: FigureId, at: Point) -> Shape {
        Shape::Disc(at, self.profile(figure).radius())
    }

    /// A14, R11: a figure who has just become the only one of his unit and may play on.
    fn new_last_survivor(&self, id: UnitId) -> Option<FigureId> {
        let unit = self.unit(id);
        match (unit.steady.as_slice(), unit.fugitives) {
            (&[figure], 0) if !unit.alone => Some(figure),
            ([], 1) if !self.rules().rulings.last_fugitive_runs => {
                self.fugitives().find(|&figure| self.figure(figure).unit == id)
            }
            _ => None,
        }
    }
}

impl Resolver<'_> {
    /// R10: the check made after every action and after a round's last flight.
    pub(crate) fn check_cohesion(&mut self) {
        for unit in self.unit_ids() {
            for (figure, distance) in self.strays(unit) {
                let edge = self.nearest_edge(figure, self.figure(figure).spot.at());
                self.emit(Event::Abandoned { figure, distance, edge });
            }
            if let Some(figure) = self.new_last_survivor(unit) {
                let was_fleeing = self.figure(figure).status == Status::Fugitive;
                self.emit(Event::LastSurvivor { figure, was_fleeing });
            }
        }
    }
}
