//! H4, H12: turn, go straight, turn. The tray and its attached leader move as one (A8).

use crate::battle::{CheckedOrder, Deed};
use crate::geometry::tolerance::within;
use crate::{
    Activation, Battle, Event, Facing, FigureId, Gait, Inches, Point, Pose, Refusal, Shape, Slab,
    Spot, Stand, StandId, UnitId,
};

/// A stand that may move now, for asking where to. Its check is the move order's own.
#[derive(Clone, Copy)]
pub struct Mover<'a> {
    pub(super) battle: &'a Battle,
    pub(super) stand: Stand,
    activation: Activation,
    speed: Inches,
    engaged: bool,
    gait: Gait<'a>,
}

impl Battle {
    /// A stand that is about to move, or why it may not.
    ///
    /// ```
    /// # use brick_rules::*;
    /// # let setup = toml::from_str(&std::fs::read_to_string("tests/flank.toml").unwrap()).unwrap();
    /// # let battle = Battle::new(&setup).unwrap();
    /// let mover = battle.mover(StandId::Tray(UnitId(0))).unwrap();
    /// let back = |inches| mover.stand().spot.pose.shifted(Point::NEG_Y * inches);
    /// assert_eq!(mover.check(back(2.0)), Ok(()));
    /// assert_eq!(mover.check(back(3.0)), Err(Refusal::TooFar { cost: 6.0, speed: 4.0 }));
    /// ```
    pub fn mover(&self, id: StandId) -> Result<Mover<'_>, Refusal> {
        let unit = match id {
            StandId::Tray(unit) => unit,
            StandId::Base(figure) => self.unit_of_steady(figure)?,
        };
        self.activation_for(unit)?;
        let (from, spot) = match id {
            StandId::Tray(_) => (self.stand(id), None),
            StandId::Base(figure) => {
                self.check_moves_alone(figure)?;
                (self.stand_of(figure), Some(self.figure(figure).spot))
            }
        };
        let from = from.ok_or(Refusal::NoTray { unit })?;
        let activation = self.spend_move(unit, |it| self.moving_with(id).any(|own| own == it))?;
        let speed = self.speed_of(self.moving_with(id));
        let stand = Stand { id, spot: spot.unwrap_or(from.spot), ..from };
        let (engaged, gait) = (self.is_engaged(&from), Gait::of(self, &stand));
        if engaged && !gait.drilled {
            activation.spent_breaking_off()?;
        }
        Ok(Mover { battle: self, stand, activation, speed, engaged, gait })
    }

    /// How far one move takes some steady members of a unit who go together: the slowest sets
    /// the pace.
    pub fn speed_of(&self, mut figures: impl Iterator<Item = FigureId>) -> Inches {
        let Some(first) = figures.next() else { return 0.0 };
        let slowest =
            figures.fold(self.profile(first).speed, |a, id| a.min(self.profile(id).speed));
        (slowest + f64::from(self.command_of(self.figure(first).unit).speed)).max(0.0)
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

    /// What it costs to end at a pose.
    pub fn cost(&self, to: Pose) -> Inches {
        self.gait.cost(to)
    }

    /// Whether it may end at a pose.
    pub fn check(&self, to: Pose) -> Result<(), Refusal> {
        if self.engaged {
            self.activation_after(to)?;
        }
        let cost = self.cost(to);
        if !within(cost, self.speed) {
            return Err(Refusal::TooFar { cost, speed: self.speed });
        }
        let moved = self.stand.moved(to);
        if self.battle.room_for(&moved.shape(), |it| self.takes_along(it))? != moved.spot.wall {
            return Err(Refusal::MustClimb);
        }
        // The path is as wide as the stand, but round: a turn may sweep over things.
        let (from, half) = (self.stand.spot.at(), moved.half());
        if let Some(enemy) = self.enemies_across(to.at).next() {
            return Err(Refusal::EnemyInTheWay { stand: enemy.id });
        }
        if self.walls().iter().any(|wall| wall.shape().blocks(from, to.at, half)) {
            return Err(Refusal::WallInTheWay);
        }
        if let StandId::Tray(unit) = moved.id {
            self.battle.check_post(unit, moved.spot)?;
        }
        self.check_square(&moved)
    }

    /// Friends can be passed through; enemies and walls cannot.
    fn enemies_across(&self, to: Point) -> impl Iterator<Item = &Stand> {
        let (from, half) = (self.stand.spot.at(), self.stand.half());
        self.enemies().iter().filter(move |it| it.blocks(from, to, half))
    }

    pub(super) fn enemies(&self) -> &[Stand] {
        self.battle.stands_of(self.stand.side.enemy())
    }

    fn walls(&self) -> &[Slab] {
        if self.stand.spot.wall.is_none() { &self.battle.field().walls } else { &[] }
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
        let quick = self.gait.drilled && within(to.at.distance(self.stand.spot.at()), 0.0);
        if self.engaged && !quick {
            self.activation.spent_breaking_off()
        } else {
            Ok(self.activation)
        }
    }

    pub(crate) fn plan(&self, pose: Pose) -> Result<CheckedOrder, Refusal> {
        self.check(pose)?;
        let (to, distance) = (self.stand.moved(pose).spot, pose.at.distance(self.stand.spot.at()));
        let event = match self.stand.id {
            StandId::Tray(unit) => Event::TrayMoved { unit, to, distance },
            StandId::Base(figure) => Event::FigureMoved { figure, to, distance },
        };
        let drilled = self.gait.drilled && {
            let raw = self.gait.undrilled();
            !within(raw.cost(pose), self.speed) || (self.engaged && within(distance, 0.0))
        };
        Ok(CheckedOrder {
            drilled,
            ..CheckedOrder::new(Deed::Certain(event), self.activation_after(pose)?)
        })
    }

    /// Makes `copy` the battle as [`Battle::suppose`] would leave it after the move.
    pub fn suppose(&self, to: Pose, copy: &mut Battle) -> Result<(), Refusal> {
        let plan = self.plan(to)?;
        copy.clone_from(self.battle);
        copy.suppose_plan(plan);
        Ok(())
    }

    /// How far the speed would take it along a bearing, if nothing were in the way.
    pub fn range(&self, bearing: Facing, end: Facing) -> Inches {
        self.gait.range(self.speed, bearing, end)
    }

    /// A legal pose as far along a bearing as it can get, to a quarter inch and up to `most`.
    pub fn farthest(&self, bearing: Facing, end: Facing, most: Inches) -> Option<Pose> {
        const STEP: Inches = 0.25;
        let (from, direction) = (self.stand.spot.at(), bearing.forward());
        let (field, level) = (self.battle.field(), self.stand.spot.wall);
        let mut length = self.range(bearing, end).min(most);
        length = field.room_ahead(level, from, direction, length, self.stand.half());
        let enemies = self.enemies_across(from + direction * length).map(Stand::shape);
        for shape in enemies.chain(self.walls().iter().map(Slab::shape)) {
            if shape.blocks(from, from + direction * length, self.stand.half()) {
                length = shape.met_after(from, direction, length, self.stand.half()).unwrap_or(0.0);
            }
        }
        let (mut back, mut was_askew) = (0.0, false);
        while !within(length - back, 0.0) {
            let pose = Pose::new(from + direction * (length - back), end);
            // What barred the last pose most likely bars this one, so it is asked first.
            let square =
                if was_askew { self.check_square(&self.stand.moved(pose)) } else { Ok(()) };
            let Err(refusal) = square.and_then(|()| self.check(pose)) else { return Some(pose) };
            was_askew = matches!(refusal, Refusal::NotSquare { .. });
            back += match refusal {
                // Less than the depth of an overlap cannot clear it.
                Refusal::Overlap { by, .. } => STEP * (by / STEP - 0.1).ceil().max(1.0),
                _ => STEP,
            };
        }
        None
    }
}
