//! H4: what a move costs. The first of its turning is free, and sidesteps are dear.

use crate::geometry::tolerance::within;
use crate::{AbilityId, Battle, Effect, Facing, Inches, MoveRules, Pose, Stand};

/// What moves cost one stand, whoever's turn it is and whatever is in the way.
#[derive(Clone, Copy)]
pub struct Gait<'a> {
    rules: &'a MoveRules,
    from: Pose,
    /// The ability that makes its turns free.
    pub(super) drill: Option<AbilityId>,
}

impl<'a> Gait<'a> {
    /// What moves cost a stand from where it is.
    pub fn of(battle: &'a Battle, stand: &Stand) -> Self {
        let drill = battle.given_to_all(battle.moving_with(stand.id), Effect::FreeTurns);
        Self { rules: &battle.rules().movement, from: stand.spot.pose, drill }
    }

    /// What it costs to end at a pose, by the cheapest of going forwards, sideways or backwards.
    pub fn cost(&self, to: Pose) -> Inches {
        self.cost_beyond(to, 0.0)
    }

    /// The same, but any way will do that costs no more than `enough`.
    #[inline]
    pub(super) fn cost_beyond(&self, to: Pose, enough: Inches) -> Inches {
        let step = to.at - self.from.at;
        let distance = step.length();
        if within(distance, 0.0) {
            return self.turning(self.from.facing.angle_to(to.facing));
        }
        let bearing = Facing::towards(step);
        let turns = self.from.facing.angle_to(bearing) + bearing.angle_to(to.facing);
        let forwards = self.turning(turns) + distance;
        if forwards <= enough || forwards <= self.rules.sidestep_cost * distance {
            return forwards;
        }
        let ways = self.ways(bearing, to.facing);
        ways.into_iter().map(|(turning, rate)| turning + rate * distance).fold(f64::MAX, f64::min)
    }

    /// No move that ends with a facing goes farther than this on a speed.
    pub(super) fn most(&self, speed: Inches, end: Facing) -> Inches {
        speed - self.turning(self.from.facing.angle_to(end))
    }

    /// For each way of travelling along a bearing: what its turns cost, and what an inch costs.
    fn ways(&self, bearing: Facing, end: Facing) -> [(Inches, f64); 4] {
        let way = |off, rate| {
            let heading = bearing.turned(off);
            let degrees = self.from.facing.angle_to(heading) + heading.angle_to(end);
            (self.turning(degrees), rate)
        };
        let aside = self.rules.sidestep_cost;
        [way(0, 1.0), way(90, aside), way(180, aside), way(270, aside)]
    }

    fn turning(&self, degrees: u16) -> Inches {
        let rules = self.rules;
        if self.drill.is_some() || degrees <= rules.free_turn {
            return 0.0;
        }
        f64::from((degrees - rules.free_turn).div_ceil(rules.turn_step)) * rules.turn_cost
    }

    /// How far a speed takes it along a bearing.
    pub(super) fn range(&self, speed: Inches, bearing: Facing, end: Facing) -> Inches {
        let turns = self.from.facing.angle_to(bearing) + bearing.angle_to(end);
        let forwards = speed - self.turning(turns);
        if forwards >= speed / self.rules.sidestep_cost {
            return forwards;
        }
        let ways = self.ways(bearing, end).into_iter();
        ways.map(|(turning, rate)| (speed - turning) / rate).fold(0.0, f64::max)
    }

    pub(super) const fn undrilled(self) -> Self {
        Self { drill: None, ..self }
    }
}
