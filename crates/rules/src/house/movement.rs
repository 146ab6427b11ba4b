//! H4, H12: turn, go straight, turn. The tray and its attached leader move as one (A8).

use crate::battle::{CheckedOrder, Work};
use crate::geometry::tolerance::within;
use crate::{
    AbilityId, Activation, Battle, Effect, Event, Facing, Fighter, FigureId, Gait, Inches, Point,
    Pose, Refusal, Slab, Spot, Stand, StandId, UnitId,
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
    /// The ability by which it flies.
    wings: Option<AbilityId>,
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
        if engaged && gait.drill.is_none() && within(self.rules().movement.shuffle, 0.0) {
            activation.spent_breaking_off()?;
        }
        let wings = self.given_to_all(self.moving_with(id), Effect::Flies);
        Ok(Mover { battle: self, stand, activation, speed, engaged, gait, wings })
    }

    /// How far one move takes some steady members of a unit who go together: the slowest sets
    /// the pace.
    pub fn speed_of(&self, mut figures: impl Iterator<Item = FigureId>) -> Inches {
        let Some(first) = figures.next() else { return 0.0 };
        let speed = |id| Fighter::of(self, id).speed();
        let slowest = figures.fold(speed(first), |slowest, id| slowest.min(speed(id)));
        (slowest + f64::from(self.command_of(self.figure(first).unit).speed)).max(0.0)
    }

    /// That the attached leader, if any, could keep his post with the tray at a new spot.
    pub(crate) fn check_post(&self, unit: UnitId, tray: Spot) -> Result<(), Refusal> {
        let Some((figure, offset)) = self.post_of(unit) else { return Ok(()) };
        let moving = |it: &Stand| it.id == StandId::Tray(unit) || it.id == StandId::Base(figure);
        self.check_posting(figure, tray, offset, moving)
    }

    /// Whether a wall, or terrain that nobody may enter, lies between a spot and a point.
    pub fn is_cut_off(&self, from: Spot, to: Point) -> bool {
        self.wall_between(from.at(), to, [from.wall; 2])
            || (from.wall.is_none() && self.barrier_across(from.at(), to, 0.0).is_some())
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
        let clear = self.room_for(&self.base_at(figure, post.at()), picked_up) == Ok(tray.wall)
            && !self.is_cut_off(tray, post.at());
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

    /// Whether it passes over everything (H17).
    pub const fn flies(&self) -> bool {
        self.wings.is_some()
    }

    /// What it costs to end at a pose.
    pub fn cost(&self, to: Pose) -> Inches {
        self.gait.cost(to) + self.toll(to.at)
    }

    #[inline]
    fn toll(&self, to: Point) -> Inches {
        let is_free = self.battle.index().slowing.is_empty() || !self.is_on_ground();
        if is_free { 0.0 } else { self.battle.toll(self.stand.spot.at(), to) }
    }

    const fn is_on_ground(&self) -> bool {
        self.stand.spot.wall.is_none() && !self.flies()
    }

    /// Where it would be, which for a flier may be on another level.
    fn moved(&self, to: Pose) -> Stand {
        let moved = self.stand.moved(to);
        if self.flies() { Stand { spot: self.battle.field().spot(to), ..moved } } else { moved }
    }

    /// Whether it may end at a pose.
    pub fn check(&self, to: Pose) -> Result<(), Refusal> {
        if self.engaged {
            self.activation_after(to)?;
        }
        let toll = self.toll(to.at);
        let cost = self.gait.cost_beyond(to, self.speed - toll) + toll;
        if !within(cost, self.speed) {
            return Err(Refusal::TooFar { cost, speed: self.speed });
        }
        let moved = self.moved(to);
        if self.battle.room_for(&moved.shape(), |it| self.takes_along(it))? != moved.spot.wall {
            return Err(Refusal::MustClimb);
        }
        if !self.flies() {
            self.check_path(to.at)?;
        }
        if let StandId::Tray(unit) = moved.id {
            self.battle.check_post(unit, moved.spot)?;
        }
        self.check_square(&moved)
    }

    /// The path is as wide as the stand, but round: a turn may sweep over things.
    #[inline]
    fn check_path(&self, to: Point) -> Result<(), Refusal> {
        let (from, half) = (self.stand.spot.at(), self.stand.half());
        if let Some(enemy) = self.enemies_across(to).next() {
            return Err(Refusal::EnemyInTheWay { stand: enemy.id });
        }
        if self.walls().iter().any(|wall| wall.shape().blocks(from, to, half)) {
            return Err(Refusal::WallInTheWay);
        }
        let barrier = self.battle.barrier_across(from, to, half);
        let barrier = barrier.filter(|_| self.stand.spot.wall.is_none());
        barrier.map_or(Ok(()), |area| Err(Refusal::Impassable { area }))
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

    pub(super) fn is_shuffle(&self, to: Pose) -> bool {
        self.battle.is_shuffle(self.stand.spot.at(), to.at)
    }

    fn activation_after(&self, to: Pose) -> Result<Activation, Refusal> {
        let wheels = self.gait.drill.is_some() && within(to.at.distance(self.stand.spot.at()), 0.0);
        if self.engaged && !wheels && !self.is_shuffle(to) {
            self.activation.spent_breaking_off()
        } else {
            Ok(self.activation)
        }
    }

    pub(crate) fn plan(&self, pose: Pose) -> Result<CheckedOrder, Refusal> {
        self.check(pose)?;
        let (to, distance) = (self.moved(pose).spot, pose.at.distance(self.stand.spot.at()));
        let event = match self.stand.id {
            StandId::Tray(unit) => Event::TrayMoved { unit, to, distance },
            StandId::Base(figure) => Event::FigureMoved { figure, to, distance },
        };
        let drill = self.gait.drill.filter(|_| {
            let raw = self.gait.undrilled().cost(pose) + self.toll(pose.at);
            !within(raw, self.speed)
                || (self.engaged && within(distance, 0.0) && !self.is_shuffle(pose))
        });
        let is_barred = || to.wall != self.stand.spot.wall || self.check_path(pose.at).is_err();
        let thanks_to = self.wings.filter(|_| is_barred()).or(drill);
        let mut activation = self.activation_after(pose)?;
        activation.charged |= self.battle.index().asks_charge && self.is_charge(pose);
        let work = match self.parting_blow(pose) {
            Some(blow) => Work::Withdrawal(event, blow),
            None => Work::Certain(event),
        };
        Ok(CheckedOrder { thanks_to, ..CheckedOrder::new(work, activation) })
    }

    /// H17: whether it takes its unit into a melee. One man who runs to a fight that his unit is
    /// in already does not.
    fn is_charge(&self, to: Pose) -> bool {
        let (battle, moved) = (self.battle, self.moved(to));
        let leader = battle.leaders_step(&moved).map(|it| it.1);
        let is_pinned = |anchor: Stand| battle.is_engaged(&anchor);
        [moved].into_iter().chain(leader).any(|it| battle.engaging(&it).next().is_some())
            && !self.engaged
            && !battle.anchor(moved.unit).is_some_and(is_pinned)
    }

    /// Makes `copy` the battle as [`Battle::suppose`] would leave it after the move.
    pub fn suppose(&self, to: Pose, copy: &mut Battle) -> Result<(), Refusal> {
        let plan = self.plan(to)?;
        copy.clone_from(self.battle);
        copy.suppose_plan(plan);
        Ok(())
    }

    /// No accepted move that ends with a facing is longer.
    pub(super) fn longest(&self, end: Facing) -> Inches {
        let most = self.gait.most(self.speed, end);
        let is_held = self.engaged && self.activation.spent_breaking_off().is_err();
        if is_held { most.min(self.battle.rules().movement.shuffle) } else { most }
    }

    /// How far the speed would take it along a bearing, if nothing were in the way.
    pub fn range(&self, bearing: Facing, end: Facing) -> Inches {
        self.gait.range(self.speed, bearing, end)
    }

    /// A legal pose as far along a bearing as it can get, to a quarter inch and up to `most`.
    pub fn farthest(&self, bearing: Facing, end: Facing, most: Inches) -> Option<Pose> {
        const STEP: Inches = 0.25;
        let (from, direction) = (self.stand.spot.at(), bearing.forward());
        let (field, level) = (self.battle.field(), self.stand.spot.wall.filter(|_| !self.flies()));
        let mut length = self.range(bearing, end).min(most);
        length = field.room_ahead(level, from, direction, length, self.stand.half());
        let enemies = self.enemies_across(from + direction * length).map(Stand::shape);
        let barriers = self.battle.barriers().filter(|_| level.is_none()).map(|it| *it.1);
        for shape in enemies.chain(self.walls().iter().map(Slab::shape)).chain(barriers) {
            if !self.flies() && shape.blocks(from, from + direction * length, self.stand.half()) {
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
