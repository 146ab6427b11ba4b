//! H2: rounds, and turns within them.

use crate::battle::Resolver;
use crate::{Battle, Dice, Event, Phase, Refusal, Side, UnitId};

impl Battle {
    pub(crate) fn check_turn(&self, unit: UnitId) -> Result<(), Refusal> {
        let side = self.turn().ok_or(Refusal::BattleOver)?;
        self.known_unit(unit)?;
        if self.unit(unit).side == side { Ok(()) } else { Err(Refusal::NotYourTurn { side }) }
    }

    /// Whether a unit still has its turn to come. One for which the zone has no room left stays
    /// out of the battle, so that deployment always ends; a reinforcement waits for room.
    pub(crate) fn is_waiting(&self, id: UnitId) -> bool {
        let unit = self.unit(id);
        match self.phase() {
            Phase::Over(_) => false,
            Phase::Play if unit.deployed => unit.is_yet_to_act(),
            Phase::Deployment | Phase::Play => self.is_due(id) && self.zone(id).has_room(),
        }
    }
}

impl Resolver<'_> {
    /// Gives the turn to a side, or to its enemy if it has nothing to do, or begins a new round.
    pub(crate) fn pass_turn(&mut self, mut to: Side, dice: &mut dyn Dice) {
        loop {
            let busy = |&side: &Side| self.units_of(side).any(|unit| self.is_waiting(unit));
            if let Some(side) = [to, to.enemy()].into_iter().find(busy) {
                return self.emit(Event::Turn { side });
            }
            if self.end_round() {
                return;
            }
            let is_rolled = self.round() == 0 || !self.rules().battle.underdog_first;
            let die = is_rolled.then(|| dice.roll());
            to = match die {
                Some(..=3) => Side::Red,
                Some(_) => Side::Blue,
                None => self.ahead().map_or(self.first(), Side::enemy),
            };
            self.emit(Event::RoundBegan { round: self.round() + 1, die, first: to });
        }
    }

    /// Flight (A15), the check of R10, then scoring. Returns whether the battle is over.
    fn end_round(&mut self) -> bool {
        if self.phase() == Phase::Deployment {
            return self.end_if_decided();
        }
        self.run_fugitives();
        self.check_cohesion();
        if self.end_if_decided() {
            return true;
        }
        self.score_objectives();
        if self.judge_goals(true) {
            return true;
        }
        let last = self.round() >= self.rules().battle.rounds;
        if last {
            self.end_on_points();
        }
        last
    }
}
