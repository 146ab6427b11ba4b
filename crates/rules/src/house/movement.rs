//! H4, H12: turn, go straight, turn. The tray and its attached leader move as one (A8).

use crate::battle::{Deed, Plan};
use crate::geometry::tolerance::within;
use crate::{
    Activation, Battle, Event, Facing, FigureId, Inches, Point, Pose, Refusal, Shape, Skill, Spot,
    Stand, StandId, UnitId,
};

/// A stand that may move now, for asking where to. Its check is the move order's own.
#[derive(Clone, Copy)]
pub struct Mover<'a> {
    pub(super) battle: &'a Battle,
    pub(super) stand: Stand,
    activation: Activation,
    speed: Inches,
    engaged: bool,
    drilled: bool,
}

impl Battle {
    /// A stand that is about to move, or why it may not.
    pub fn mover(&self, id: StandId) -> Result<Mover<'_>, Refusal> {
        let unit = match id {
            StandId::Tray(unit) => unit,
            StandId::Base(figure) => self.unit_of_steady(figure)?,
        };
        self.activation_for(unit)?;
        let in_formation = |figure| self.unit(unit).formation().any(|it| it == figure);
        let from = match id {
            StandId::Tray(_) => self.stand(id),
            StandId::Base(figure) if in_formation(figure) && !self.profile(figure).skirmisher => {
                return Err(Refusal::MovesAsOne { figure });
            }
            StandId::Base(figure) => self.stand_of(figure),
        };
        let from = from.ok_or(Refusal::NoTray { unit })?;
        let (spot, speed) = match id {
            StandId::Tray(_) => (from.spot, self.speed_of(self.unit(unit).formation())),
            StandId::Base(figure) => {
                (self.figure(figure).spot, self.speed_of([figure].into_iter()))
            }
        };
        let activation = self.spend_move(unit, |figure| match id {
            StandId::Tray(_) => in_formation(figure),
            StandId::Base(alone) => figure == alone,
        })?;
        let (engaged, drilled) = (self.is_engaged(&from), self.has_skill(unit, Skill::Drill));
        if engaged && !drilled {
            activation.spent_breaking_off()?;
        }
        Ok(Mover {
            battle: self,
            stand: Stand { id, spot, ..from },
            activation,
            speed,
            engaged,
            drilled,
        })
    }

    /// How far one move takes some figures who go together: the slowest sets the pace.
    pub fn speed_of(&self, figures: impl Iterator<Item = FigureId>) -> Inches {
        let speed = |id| self.profile(id).speed + f64::from(self.commanded(id, |it| it.speed));
        figures.map(speed).reduce(f64::min).unwrap_or_default().max(0.0)
    }

    /// Where a unit's attached leader stands, seen from its tray.
    pub fn post_of(&self, unit: UnitId) -> Option<(FigureId, Point)> {
        let (leader, tray) = (self.unit(unit).attached?, self.unit(unit).tray?);
        Some((leader, tray.pose.local(self.figure(leader).spot.at())))
    }

    /// That the attached leader, if any, could keep his post with the tray at a new spot.
    pub(crate) fn check_post(&self, unit: UnitId, tray: Spot) -> Result<(), Refusal> {
        let Some((figure, offset)) = self.post_of(unit) else { return Ok(()) };
        let moving = |it: &Stand| it.id == StandId::Tray(unit) || it.id == StandId::Base(figure);
        self.check_posting(figure, tray, offset, moving)
    }

    /// That a leader has room at a post, on his tray's level and on its side of every wall.
    pub(super) fn check_posting(
        &self,
        figure: FigureId,
        tray: Spot,
        offset: Point,
        picked_up: impl Fn(&Stand) -> bool,
    ) -> Result<(), Refusal> {
        let post = tray.shifted(offset);
        let clear = self.room_for(&Shape::base(post.at()), picked_up) == Ok(tray.wall)
            && !self.wall_between(tray.at(), post.at(), [tray.wall; 2]);
        if clear { Ok(()) } else { Err(Refusal::PostBlocked { figure }) }
    }
}

impl Mover<'_> {
    /// The stand as it is before the move.
    pub const fn stand(&self) -> &Stand {
        &self.stand
    }

    /// The most that the move may cost.
    pub const fn speed(&self) -> Inches {
        self.speed
    }

    /// Whether it would share a move action that is open, and so cost no new one.
    pub fn shares_action(&self) -> bool {
        self.battle.activation().is_some_and(|now| now.taken == self.activation.taken)
    }

    /// Whether it is engaged (H6).
    pub const fn is_engaged(&self) -> bool {
        self.engaged
    }

    /// What it costs to end at a pose, by the cheapest of going forwards, sideways or backwards.
    pub fn cost(&self, to: Pose) -> Inches {
        let step = to.at - self.stand.spot.at();
        let distance = step.length();
        if within(distance, 0.0) {
            return self.turning(self.stand.spot.pose.facing.angle_to(to.facing));
        }
        let ways = self.ways(Facing::towards(step), to.facing);
        ways.into_iter().map(|(turning, rate)| turning + rate * distance).fold(f64::MAX, f64::min)
    }

    /// For each way of travelling along a bearing: what its turns cost, and what an inch costs.
    fn ways(&self, bearing: Facing, end: Facing) -> [(Inches, f64); 4] {
        [0, 90, 180, 270].map(|off| {
            let heading = bearing.turned(off);
            let degrees = self.stand.spot.pose.facing.angle_to(heading) + heading.angle_to(end);
            let rate = if off == 0 { 1.0 } else { self.battle.rules().movement.sidestep_cost };
            (self.turning(degrees), rate)
        })
    }

    fn turning(&self, degrees: u16) -> Inches {
        let rules = self.battle.rules().movement;
        let steps = degrees.saturating_sub(rules.free_turn).div_ceil(rules.turn_step);
        if self.drilled { 0.0 } else { f64::from(steps) * rules.turn_cost }
    }

    /// Whether it may end at a pose.
    pub fn check(&self, to: Pose) -> Result<(), Refusal> {
        self.activation_after(to)?;
        let cost = self.cost(to);
        if !within(cost, self.speed) {
            return Err(Refusal::TooFar { cost, speed: self.speed });
        }
        let moved = self.stand.moved(to);
        if self.battle.room_for(&moved.shape(), |it| self.takes_along(it))? != moved.spot.wall {
            return Err(Refusal::MustClimb);
        }
        // The path is as wide as the stand, but round: a turn may sweep over things.
        let blocks = |shape: &Shape| shape.blocks(self.stand.spot.at(), to.at, moved.half());
        if let Some((_, refusal)) = self.obstacles().find(|(shape, _)| blocks(shape)) {
            return Err(refusal);
        }
        if let StandId::Tray(unit) = moved.id {
            self.battle.check_post(unit, moved.spot)?;
        }
        self.check_square(&moved)
    }

    /// Friends can be passed through; enemies and walls cannot.
    fn obstacles(&self) -> impl Iterator<Item = (Shape, Refusal)> {
        let enemies = self.battle.stands().iter().filter(|it| it.side != self.stand.side);
        let walls = self.battle.field().walls.iter().filter(|_| self.stand.spot.wall.is_none());
        enemies
            .map(|it| (it.shape(), Refusal::EnemyInTheWay { stand: it.id }))
            .chain(walls.map(|wall| (wall.shape(), Refusal::WallInTheWay)))
    }

    /// Whether a stand leaves its spot with this move.
    fn takes_along(&self, other: &Stand) -> bool {
        let unit = self.battle.unit(self.stand.unit);
        other.id == self.stand.id
            || match (self.stand.id, other.id) {
                (StandId::Tray(_), StandId::Base(figure)) => unit.attached == Some(figure),
                (StandId::Base(figure), StandId::Tray(tray)) => {
                    tray == self.stand.unit && unit.boxed().eq([figure])
                }
                _ => false,
            }
    }

    fn activation_after(&self, to: Pose) -> Result<Activation, Refusal> {
        let quick = self.drilled && within(to.at.distance(self.stand.spot.at()), 0.0);
        if self.engaged && !quick {
            self.activation.spent_breaking_off()
        } else {
            Ok(self.activation)
        }
    }

    pub(crate) fn plan(&self, pose: Pose) -> Result<Plan, Refusal> {
        self.check(pose)?;
        let (to, distance) = (self.stand.moved(pose).spot, pose.at.distance(self.stand.spot.at()));
        let event = match self.stand.id {
            StandId::Tray(unit) => Event::TrayMoved { unit, to, distance },
            StandId::Base(figure) => Event::FigureMoved { figure, to, distance },
        };
        let drilled = self.drilled && {
            let raw = Self { drilled: false, ..*self };
            !within(raw.cost(pose), self.speed) || (self.engaged && within(distance, 0.0))
        };
        Ok(Plan { drilled, ..Plan::new(Deed::Certain(event), self.activation_after(pose)?) })
    }

    /// How far the speed would take it along a bearing, if nothing were in the way.
    pub fn range(&self, bearing: Facing, end: Facing) -> Inches {
        let ways = self.ways(bearing, end).map(|(turning, rate)| (self.speed - turning) / rate);
        ways.into_iter().fold(0.0, f64::max)
    }

    /// A legal pose as far along a bearing as it can get, to a quarter inch and up to `most`.
    pub fn farthest(&self, bearing: Facing, end: Facing, most: Inches) -> Option<Pose> {
        let (from, direction) = (self.stand.spot.at(), bearing.forward());
        let (field, level) = (self.battle.field(), self.stand.spot.wall);
        let mut length = self.range(bearing, end).min(most);
        length = field.room_ahead(level, from, direction, length, self.stand.half());
        for (shape, _) in self.obstacles() {
            if shape.blocks(from, from + direction * length, self.stand.half()) {
                length = shape.met_after(from, direction, length, self.stand.half()).unwrap_or(0.0);
            }
        }
        let lengths = (0..).map(|back| length - 0.25 * f64::from(back));
        lengths
            .take_while(|&length| !within(length, 0.0))
            .map(|length| Pose::new(from + direction * length, end))
            .find(|&pose| self.check(pose).is_ok())
    }
}
