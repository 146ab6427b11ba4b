//! A15, R12, R13: a fugitive runs for the nearest edge.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use ts_rs::TS;

use crate::battle::Resolver;
use crate::geometry::tolerance::{TOLERANCE, first_least, within};
use crate::{
    Battle, Edge, Event, Fighter, FigureId, Inches, Place, Point, Pose, Shape, Slab, Spot, StandId,
    UnitId,
};

/// One fugitive's run at the end of a round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(inline)]
pub struct Flight {
    /// Who runs.
    pub figure: FigureId,
    /// Towards which edge.
    pub edge: Edge,
    /// Where he ends.
    pub to: Spot,
    /// What comes of it.
    pub end: FlightEnd,
}

/// What comes of a run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
pub enum FlightEnd {
    /// He is still running.
    Runs,
    /// He is out of the game.
    Leaves,
    /// A16: he fights again.
    Joins {
        /// His new unit.
        unit: UnitId,
        /// His place, unless he stays off the tray.
        place: Option<Place>,
        /// Whether he becomes its attached leader.
        attached: bool,
    },
}

impl Flight {
    /// R13: one fugitive's run, were he the next to go.
    pub fn of(battle: &Battle, figure: FigureId) -> Self {
        let from = battle.figure(figure).spot.at();
        let edge = battle.nearest_edge(figure, from);
        let start = Pose::new(from, edge.facing());
        let to_edge = battle.field().distance_to(edge, from) - battle.profile(figure).radius();
        let mut length = Fighter::of(battle, figure).speed();
        while !within(to_edge, length) {
            let Some(clear) = battle.next_clear(figure, start, length) else { break };
            length = clear;
        }
        length = length.min(to_edge);
        let (to, end) = battle.rejoining(figure, start, length).unwrap_or_else(|| {
            let pose = start.shifted(Point::Y * length);
            let end = if within(to_edge, length) { FlightEnd::Leaves } else { FlightEnd::Runs };
            (battle.field().spot(pose), end)
        });
        Self { figure, edge, to, end }
    }

    /// What the fugitives would do if the round ended now, in running order.
    pub fn coming(battle: &Battle) -> Vec<Self> {
        if battle.fugitives().next().is_none() {
            return Vec::new();
        }
        let mut log = Vec::new();
        Resolver::new(&mut battle.clone(), &mut log).run_fugitives();
        let flight = |event| if let Event::Ran(flight) = event { Some(flight) } else { None };
        log.into_iter().filter_map(flight).collect()
    }
}

impl Battle {
    /// R12: the edge a figure would run for from a point.
    pub(crate) fn nearest_edge(&self, figure: FigureId, from: Point) -> Edge {
        let side = self.side_of(figure);
        let edges = [Edge::of(side), Edge::West, Edge::East, Edge::of(side.enemy())];
        let distances = edges.iter().map(|&edge| (edge, self.field().distance_to(edge, from)));
        first_least(distances).unwrap_or(edges[0])
    }

    /// If he would overlap something after running so far, how far he must run to be past it.
    fn next_clear(&self, figure: FigureId, start: Pose, length: Inches) -> Option<Inches> {
        let direction = start.facing.forward();
        let radius = self.profile(figure).radius();
        let base = Shape::Disc(start.at + direction * length, radius);
        let past = |shape: Shape| Some(shape.sweep(start.at, direction, radius)?.exit);
        let over_rim = |wall: &Slab| {
            let on_top = wall.shape().sweep(start.at, direction, TOLERANCE / 2.0 - radius);
            on_top.map(|top| top.enter).filter(|&top| top > length).or_else(|| past(wall.shape()))
        };
        let near = self.stands().iter().filter(|it| it.may_be_near(base.centre(), radius));
        let under = near.filter(|it| it.id != StandId::Base(figure) && it.shape().overlaps(&base));
        let stands = under.min_by_key(|it| it.id).and_then(|it| past(it.shape())).into_iter();
        let walls = self.field().walls.iter();
        let rims =
            walls.filter(|it| it.shape().overlaps(&base) && !within(it.overhang(&base), 0.0));
        let barriers =
            self.barriers().filter(|it| it.1.overlaps(&base)).filter_map(|it| past(*it.1));
        stands.chain(rims.filter_map(over_rim)).chain(barriers).find(|&clear| clear > length)
    }
}

impl Resolver<'_> {
    /// A15, R12: fugitives of both sides run one at a time, the nearest to his edge first.
    pub(crate) fn run_fugitives(&mut self) {
        let to_edge = |figure| {
            let at = self.figure(figure).spot.at();
            (figure, self.field().distance_to(self.nearest_edge(figure, at), at))
        };
        let mut waiting: SmallVec<[_; 8]> = self.fugitives().map(to_edge).collect();
        waiting.sort_by_key(|&(id, _)| (self.figure(id).unit, self.figure(id).listed));
        while let Some(figure) = first_least(waiting.iter().copied()) {
            waiting.retain(|&mut (other, _)| other != figure);
            self.emit(Event::Ran(Flight::of(self, figure)));
        }
    }
}
