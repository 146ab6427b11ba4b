//! Resolving turns an accepted order and dice into events.

use std::ops::Deref;

use super::{CheckedOrder, Work};
use crate::{
    AbilityId, Battle, Dice, Ending, Event, Order, Outcome, PartingBlow, Phase, Refusal, Side,
    UnitId,
};

/// Reads a battle and changes it by events alone, logging each.
pub(crate) struct Resolver<'a> {
    battle: &'a mut Battle,
    /// None while it is only supposing.
    log: Option<&'a mut Vec<Event>>,
}

impl Deref for Resolver<'_> {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        self.battle
    }
}

impl<'a> Resolver<'a> {
    pub(crate) fn new(battle: &'a mut Battle, log: &'a mut Vec<Event>) -> Self {
        Self { battle, log: Some(log) }
    }

    /// Applies an event, and scores the loss that it brings (H16).
    pub(crate) fn emit(&mut self, event: Event) {
        let score = self.score_for(&event);
        self.record(event);
        if let Some(score) = score {
            self.record(score);
        }
    }

    /// Tells that an ability changed what happened to a unit. That changes nothing in itself.
    pub(crate) fn note_use(&mut self, ability: AbilityId, unit: UnitId) {
        if let Some(log) = &mut self.log {
            let skill = self.battle.index().abilities[ability.index()].key.clone();
            log.push(Event::SkillUsed { unit, skill });
        }
    }

    fn record(&mut self, event: Event) {
        self.battle.apply(&event);
        if let Some(log) = &mut self.log {
            log.push(event);
        }
    }

    fn carry_out(&mut self, plan: CheckedOrder, dice: &mut dyn Dice) {
        if let Some(activation) = plan.activation {
            self.emit(Event::Acted(activation));
            if let Some(ability) = plan.thanks_to {
                self.note_use(ability, activation.unit);
            }
        }
        match plan.work {
            Work::Nothing => {}
            Work::Certain(event) => self.emit(event),
            Work::Withdrawal(event, PartingBlow { figure, wounds }) => {
                let left = self.figure(figure).wounds - wounds;
                self.emit(event);
                self.emit(Event::PartingBlow { figure, wounds, left });
            }
            Work::Climb(landings) => self.climb(&landings),
            Work::Attack(blows) => self.attack(&blows, false, dice),
            Work::Deed(attempt) => self.perform(attempt, dice),
        }
    }

    /// R10 after every finished action; then the turn passes if the activation is spent.
    pub(super) fn after_action(&mut self, side: Side, dice: &mut dyn Dice) {
        if let Some(activation) = self.activation() {
            if activation.is_moving() {
                return;
            }
            self.check_cohesion();
            if self.end_if_decided() || activation.left > 0 {
                return;
            }
            self.emit(Event::Finished { unit: activation.unit });
        }
        self.pass_turn(side.enemy(), dice);
    }
}

impl Battle {
    /// Starts a battle fresh from [`Battle::new`], adding what happens to the log. It also
    /// brings a battle whose record breaks off between two activations to its next decision.
    pub fn begin(&mut self, dice: &mut dyn Dice, log: &mut Vec<Event>) {
        let Some(side) = self.turn().filter(|_| self.activation().is_none()) else { return };
        let mut resolver = Resolver::new(self, log);
        if resolver.phase() == Phase::Play {
            resolver.check_cohesion();
            if resolver.end_if_decided() {
                return;
            }
        }
        resolver.pass_turn(side, dice);
    }

    /// Carries out an order and all that follows from it, up to the next decision, adding what
    /// happens to the log. A refused order changes nothing and rolls no die.
    pub fn play(
        &mut self,
        order: &Order,
        dice: &mut dyn Dice,
        log: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (plan, side) = (self.plan(order)?, self.progress.turn);
        let mut resolver = Resolver::new(self, log);
        resolver.carry_out(plan, dice);
        if !matches!(order, Order::Aim { .. }) {
            resolver.after_action(side, dice);
        }
        Ok(())
    }

    /// Carries out an order and stops: nobody is Abandoned and the turn does not pass. This is
    /// for asking "what if?" of a copy. An attack is taken to miss with every die.
    pub fn suppose(&mut self, order: &Order) -> Result<(), Refusal> {
        let plan = self.plan(order)?;
        self.suppose_plan(plan);
        Ok(())
    }

    /// The same, but every die shows one face.
    pub fn suppose_rolling(&mut self, order: &Order, face: u8) -> Result<(), Refusal> {
        let plan = self.plan(order)?;
        Resolver { battle: self, log: None }.carry_out(plan, &mut || face);
        Ok(())
    }

    pub(crate) fn suppose_plan(&mut self, plan: CheckedOrder) {
        Resolver { battle: self, log: None }.carry_out(plan, &mut || 1);
    }

    /// H16: a side gives up, on its turn or not.
    pub fn resign(&mut self, side: Side, log: &mut Vec<Event>) -> Result<(), Refusal> {
        self.turn().ok_or(Refusal::BattleOver)?;
        let outcome = Outcome { winner: Some(side.enemy()), ending: Ending::Resigned };
        Resolver::new(self, log).emit(Event::Ended(outcome));
        Ok(())
    }
}
