//! H10, H13: a wounded survivor of melee is thrown. This is how most figures come to be
//! out of formation (A12).

use crate::battle::Resolver;
use crate::geometry::tolerance::within;
use crate::{
    AbilityId, Battle, Blow, BlowKind, Effect, Event, Fighter, FigureId, Inches, Point, Pose, Role,
    Spot, Stand, StandId, Status,
};

/// What a hit would do to a survivor.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    /// He flies directly away from here.
    from: Point,
    distance: Inches,
    /// The ability that keeps him on his feet.
    braced: Option<AbilityId>,
}

impl Throw {
    pub(super) const fn outwards(from: Point, distance: Inches) -> Self {
        Self { from, distance, braced: None }
    }

    /// He is thrown once, by the best of the hits on him; the first of equals.
    pub(super) fn longer(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        let force = |throw: Option<Self>| throw.map(|it| (it.braced.is_none(), it.distance));
        if force(second) > force(first) { second } else { first }
    }
}

impl Blow {
    /// The chance that one die hits and throws its target farther than a distance, if
    /// he lives and has room.
    pub fn chance_to_throw(&self, battle: &Battle, beyond: Inches) -> f64 {
        let is_short = |best: Throw| best.braced.is_some() || within(best.distance, beyond);
        if self.kind != BlowKind::Strike || battle.throw_of(self, 6).is_none_or(is_short) {
            return 0.0;
        }
        let is_far = |&die: &u8| !within(battle.thrown_by(self, die), beyond);
        (self.needs()..=6).rev().take_while(is_far).count() as f64 / 6.0
    }
}

impl Battle {
    fn thrown_by(&self, blow: &Blow, die: u8) -> Inches {
        let rules = &self.rules().knock_back;
        let is_heavy = self.profile(blow.striker).role == Role::Monster;
        let heavy = if is_heavy { rules.monster } else { 0.0 };
        (rules.distance + f64::from(blow.margin(die).max(0)) + heavy).min(rules.most)
    }

    pub(super) fn throw_of(&self, blow: &Blow, die: u8) -> Option<Throw> {
        if self.profile(blow.target).role == Role::Monster {
            return None;
        }
        let distance = self.thrown_by(blow, die);
        let braced =
            Fighter::of(self, blow.target).given_in(Effect::Steadfast, Some(blow.as_taken()));
        Some(Throw { from: self.figure(blow.striker).spot.at(), distance, braced })
    }

    /// Over friends, until an enemy, a wall or an edge stops him.
    /// Rather than land on a friend he falls short, and with no room at all he stays.
    fn landing_of(&self, figure: FigureId, throw: Throw) -> Option<(Spot, Inches)> {
        let (own, Spot { pose, wall }) = (self.stand_of(figure)?, self.figure(figure).spot);
        let (from, radius) = (pose.at, self.profile(figure).radius());
        let direction = (from - throw.from).try_normalize()?;
        let off_tray = match own.id {
            StandId::Tray(_) => own.shape().sweep(from, direction, radius)?.exit,
            StandId::Base(_) => 0.0,
        };
        let flown = off_tray + throw.distance;
        let mut length = self.field().room_ahead(wall, from, direction, flown, radius);
        let enemies = self.stands_of(own.side.enemy()).iter().map(Stand::shape);
        let walls = self.field().walls.iter().map(|it| it.shape());
        let fixed = walls.chain(self.barriers().map(|it| *it.1)).filter(|_| wall.is_none());
        for stop in enemies.chain(fixed) {
            length = stop.met_after(from, direction, length, radius).unwrap_or(length);
        }
        let others =
            self.stands().iter().filter(|it| it.id != StandId::Base(figure)).map(Stand::shape);
        while !within(length, 0.0) {
            let at = from + direction * length;
            let Some(under) = others.clone().find(|it| it.overlaps(&self.base_at(figure, at)))
            else {
                let fleeing = self.figure(figure).status == Status::Fugitive;
                let facing =
                    if fleeing { self.nearest_edge(figure, at).facing() } else { pose.facing };
                let landing = (Spot { pose: Pose::new(at, facing), wall }, length - off_tray);
                return (self.footing(&self.base_at(figure, at)) == Ok(wall)).then_some(landing);
            };
            length = under.sweep(from, direction, radius)?.enter;
        }
        None
    }
}

impl Resolver<'_> {
    pub(super) fn knock_back(&mut self, figure: FigureId, throw: Throw) {
        if let Some(ability) = throw.braced {
            self.note_use(ability, self.figure(figure).unit);
        } else if let Some((to, distance)) = self.landing_of(figure, throw) {
            self.emit(Event::Thrown { figure, to, distance: distance.max(0.0) });
        }
    }
}
