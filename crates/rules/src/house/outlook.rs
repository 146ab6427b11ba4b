//! Rough reaches for a player's eye: upper bounds that ignore turning and obstacles.

use crate::geometry::tolerance::within;
use crate::{
    BASE_RADIUS, Battle, FigureId, Flight, Inches, Point, Pose, Shape, Stand, StandId, UnitId,
};

/// How far from its centre a stand could do harm in one activation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    /// By moving and then striking.
    pub melee: Inches,
    /// By shooting from where it stands, within its front arc.
    pub shot: Option<Inches>,
    /// Whether it must first be rid of a melee, as it is when its enemy withdraws or falls.
    pub engaged: bool,
}

impl Battle {
    /// What a steady stand threatens. An attached leader counts with his tray.
    pub fn threat(&self, stand: &Stand) -> Option<Threat> {
        let unit = self.unit(stand.unit);
        let figures: Vec<FigureId> = match stand.id {
            StandId::Tray(_) => unit.formation().collect(),
            StandId::Base(figure) => unit.loose().filter(|&it| it == figure).collect(),
        };
        let ahead = |figure| {
            let offset = stand.spot.pose.local(self.figure(figure).spot.at());
            if unit.attached == Some(figure) { offset.length() } else { offset.y }
        };
        let reaches = figures.iter().map(|&it| ahead(it) + self.profile(it).reach);
        let ranges =
            figures.iter().filter_map(|&it| Some(ahead(it) + self.profile(it).shot?.range));
        let moves = self.rules().battle.actions - 1;
        let march = f64::from(moves) * self.speed_of(figures.iter().copied());
        Some(Threat {
            melee: march + reaches.reduce(f64::max)?,
            shot: ranges.reduce(f64::max),
            engaged: self.is_engaged(stand),
        })
    }

    /// The units with room for a fugitive whose moves left in this round could take them into
    /// his run (A16).
    pub fn catchers(&self, flight: &Flight) -> impl Iterator<Item = UnitId> {
        let (from, to) = (self.figure(flight.figure).spot.at(), flight.to.at());
        let path = Shape::Block(
            Pose::new(from.midpoint(to), flight.edge.facing()),
            Point::new(0.0, from.distance(to) / 2.0),
        );
        self.units_of(self.side_of(flight.figure)).filter(move |&unit| {
            let Some(anchor) = self.anchor(unit) else { return false };
            let acting = self.activation().filter(|it| it.unit == unit);
            let actions = acting.map_or(self.rules().battle.actions, |it| it.left);
            let moves = if self.is_engaged(&anchor) { actions.min(1) } else { actions };
            let speed = match anchor.id {
                StandId::Tray(_) => self.speed_of(self.unit(unit).formation()),
                StandId::Base(figure) => self.speed_of(std::iter::once(figure)),
            };
            self.is_waiting(unit)
                && self.has_room(unit, flight.figure)
                && within(anchor.shape().gap(&path) - BASE_RADIUS, f64::from(moves) * speed)
        })
    }
}
