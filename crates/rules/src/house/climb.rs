//! H11: a few figures climb at a time and the tray follows the last, so the first ones wait.

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::battle::{CheckedOrder, Resolver, Work};
use crate::geometry::tolerance::within;
use crate::{
    AbilityId, Battle, Effect, Event, Face, Fighter, FigureId, Inches, MOST_STEADY, Members,
    Offers, Point, Pose, Refusal, Shape, Slab, Spot, Stand, StandId, TRAY_HALF, UnitId, WallId,
};

/// An order to go up one face of a wall, or down it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(inline)]
pub struct Climb {
    /// Who climbs.
    pub unit: UnitId,
    /// Which wall.
    pub wall: WallId,
    /// Which face of it.
    pub face: Face,
    /// Figures on one level, next to that face.
    #[ts(as = "Vec<FigureId>")]
    #[schemars(with = "Vec<FigureId>")]
    pub figures: Members,
}

impl Climb {
    /// Up and down each face of a wall.
    pub(crate) const WAYS: usize = 2 * Face::ALL.len();
}

/// Where climbers end up.
pub(crate) struct Landings {
    unit: UnitId,
    rim: Rim,
    figures: ArrayVec<(FigureId, Spot), MOST_STEADY>,
}

/// One face of a wall as climbers see it: they cross its middle going forwards.
#[derive(Clone, Copy)]
struct Rim {
    crossing: Pose,
    half_length: Inches,
    /// The level on its far side.
    beyond: Option<WallId>,
}

impl Rim {
    fn new(id: WallId, wall: &Slab, face: Face, up: bool) -> Self {
        let (out, shape) = (wall.facing.out_of(face), wall.shape());
        let middle = wall.at + out.forward() * shape.extent(out.forward());
        let crossing = Pose::new(middle, if up { out.turned(180) } else { out });
        Self { crossing, half_length: shape.extent(out.right()), beyond: up.then_some(id) }
    }

    fn gap_to(&self, stand: &Stand) -> Inches {
        self.shape().gap(&stand.shape())
    }

    const fn shape(&self) -> Shape {
        Shape::Block(self.crossing, Point::new(self.half_length, 0.0))
    }

    /// The spot just across from a point, for a stand of a given half width.
    fn across(&self, from: Point, half: Inches) -> Spot {
        let most = self.half_length - half;
        let along = self.crossing.local(from).x.min(most).max(-most);
        Spot { pose: self.crossing.shifted(Point::new(along, half)), wall: self.beyond }
    }
}

impl Battle {
    pub(crate) fn plan_climb(&self, climb: &Climb) -> Result<CheckedOrder, Refusal> {
        let Climb { unit, wall, face, ref figures } = *climb;
        let mut activation = self.spend_action(unit)?;
        let slab = self.field().walls.get(wall.index()).ok_or(Refusal::UnknownPiece)?;
        self.check_named(unit, figures.iter().copied())?;
        let count = figures.len();
        let limit =
            usize::from(self.rules().climbing.figures) + self.free_climbers(figures).count();
        if count > limit {
            return Err(Refusal::TooManyClimbers { count, limit });
        }
        let up = self.figure(figures[0]).spot.wall.is_none();
        let mut landings =
            Landings { unit, rim: Rim::new(wall, slab, face, up), figures: ArrayVec::new() };
        for &figure in figures {
            let stand = self.climbs_from(figure).ok_or(Refusal::NotOnTable { figure })?;
            if stand.spot.wall != (!up).then_some(wall) {
                return Err(Refusal::OtherLevel { figure });
            }
            let (distance, limit) = (landings.rim.gap_to(&stand), self.rules().climbing.gap);
            if !within(distance, limit) {
                return Err(Refusal::NotAtWall { figure, distance, limit });
            }
            if self.is_engaged(&stand) {
                activation = activation.spent_breaking_off()?;
            }
            let spot = self.landing(figure, &landings).ok_or(Refusal::NoLanding { figure })?;
            landings.figures.push((figure, spot));
        }
        Ok(CheckedOrder::new(Work::Climb(landings), activation))
    }

    /// For each of some figures who does not count against the limit, the ability that says so.
    fn free_climbers(&self, figures: &[FigureId]) -> impl Iterator<Item = AbilityId> {
        figures.iter().filter_map(|&it| Fighter::of(self, it).given(Effect::ClimbsFreely))
    }

    /// An attached leader is at the wall when his tray is, whatever his post.
    fn climbs_from(&self, figure: FigureId) -> Option<Stand> {
        let unit = self.figure(figure).unit;
        let attached = self.unit(unit).attached == Some(figure);
        if attached { self.stand(StandId::Tray(unit)) } else { self.stand_of(figure) }
    }

    fn landing(&self, figure: FigureId, earlier: &Landings) -> Option<Spot> {
        let ahead =
            earlier.rim.across(self.figure(figure).spot.at(), self.profile(figure).radius());
        let landed: ArrayVec<Shape, MOST_STEADY> =
            earlier.figures.iter().map(|&(it, spot)| self.base_at(it, spot.at())).collect();
        let fits = |at| {
            let base = self.base_at(figure, at);
            !landed.iter().any(|it| it.overlaps(&base))
                && self.room_for(&base, |_| false) == Ok(ahead.wall)
        };
        let at = self.nearest_spot(
            self.base_at(figure, ahead.at()),
            self.rules().climbing.landing,
            &landed,
            fits,
        )?;
        Some(Spot { pose: Pose { at, ..ahead.pose }, ..ahead })
    }
}

impl Offers<'_> {
    /// An accepted climb for each way up or down, with as many as may go.
    pub fn climbs(self) -> Vec<Climb> {
        let ways = self.walls().flat_map(|wall| (0..Climb::WAYS).map(move |it| (wall, it)));
        ways.filter_map(|(wall, way)| self.climb(wall, way)).collect()
    }

    /// How many may climb in one action.
    pub fn most_climbers(self) -> usize {
        let free = self.battle.free_climbers(&self.battle.unit(self.unit).steady).count();
        MOST_STEADY.min(usize::from(self.battle.rules().climbing.figures) + free)
    }

    /// The members who are next to a face of a wall, below it or on it, the first rank first.
    pub fn at_wall(self, wall: WallId, face: Face, up: bool) -> Members {
        let Self { battle, unit } = self;
        let rim = Rim::new(wall, &battle.field().walls[wall.index()], face, up);
        let near = |stand: Stand| {
            stand.spot.wall == (!up).then_some(wall)
                && rim.shape().is_within(&stand.shape(), battle.rules().climbing.gap)
        };
        let members = battle.unit(unit).formation().chain(battle.unit(unit).loose());
        members.filter(|&figure| battle.climbs_from(figure).is_some_and(near)).collect()
    }

    pub(crate) fn walls(self) -> impl Iterator<Item = WallId> {
        let Self { battle, unit } = self;
        let (stands, gap) = (battle.stands_of(battle.unit(unit).side), battle.rules().climbing.gap);
        let is_beside = move |wall: Shape| {
            stands.iter().any(|it| it.unit == unit && it.shape().is_within(&wall, gap))
        };
        battle.field().each_wall().filter(move |(_, wall)| is_beside(wall.shape())).map(|it| it.0)
    }

    /// The climb by one of [`Climb::WAYS`], if anyone can make it.
    pub(crate) fn climb(self, wall: WallId, way: usize) -> Option<Climb> {
        let Self { battle, unit } = self;
        let (face, up) = (Face::ALL[way / 2], way.is_multiple_of(2));
        let mut climb = Climb { unit, wall, face, figures: self.at_wall(wall, face, up) };
        climb.figures.truncate(self.most_climbers());
        while !climb.figures.is_empty() && battle.plan_climb(&climb).is_err() {
            climb.figures.pop();
        }
        (!climb.figures.is_empty()).then_some(climb)
    }
}

impl Resolver<'_> {
    pub(crate) fn climb(&mut self, landings: &Landings) {
        let Landings { unit, rim, ref figures } = *landings;
        let climbers: Members = figures.iter().map(|it| it.0).collect();
        let free = self.free_climbers(&climbers).next();
        if let Some(ability) = free.filter(|_| figures.len() > self.rules().climbing.figures.into())
        {
            self.note_use(ability, unit);
        }
        let tray = self.stand(StandId::Tray(unit));
        for &(figure, to) in figures {
            self.emit(Event::Climbed { figure, to });
        }
        // Where the tray finds no room it is lost, until a reform sets it down again.
        if let Some(tray) = tray.filter(|_| self.unit(unit).tray.is_none()) {
            let across = rim.across(tray.spot.at(), TRAY_HALF);
            let spots = [0.0, 0.5, -0.5, 1.0, -1.0].map(|aside| across.shifted(Point::X * aside));
            let follows = |spot: Spot| {
                let mut manned =
                    self.gatherings(&Stand { spot, ..tray }).filter(|it| it.places != [None; 4]);
                manned.find_map(|reform| self.formed(&reform, spot, true).ok())
            };
            if let Some(formed) = spots.into_iter().find_map(follows) {
                self.emit(formed);
            }
        }
    }
}
