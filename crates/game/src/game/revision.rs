//! A change is worked out beside the game, which adopts it once it is saved. So a refusal, a failed
//! write or a panic has nothing to take back.

use brick_files::Step;
use brick_rules::{Battle, Dice, Event, Order, Refusal, Side};
use brick_text::Problem;

use super::idle::idle_unit;
use super::{Act, Game};
use crate::problem::{below, refusal};

/// What a game is to become.
pub struct Revision {
    pub version: u32,
    /// How many of the record's steps stay; `steps` follow them.
    pub kept: usize,
    pub steps: Vec<Step>,
    pub battle: Battle,
    pub hurried: [bool; 2],
}

impl Revision {
    /// Refuses to let a battle grow past `most` steps. One is kept in hand, to resign with.
    pub fn check_length(&self, most: usize) -> Result<(), Problem> {
        let grows = !self.steps.is_empty() && self.battle.turn().is_some();
        if grows { below(self.kept + 2, most, "battle-too-long") } else { Ok(()) }
    }

    pub(super) fn push(&mut self, side: Side, order: Option<Order>, mut events: Vec<Event>) {
        // A thousand records may be in memory at once.
        events.shrink_to_fit();
        self.steps.push(Step { side: Some(side), order, events });
    }

    /// An automatic end is part of the order's own step, so an undo takes back both or neither.
    pub(super) fn play(
        &mut self,
        side: Side,
        order: Order,
        dice: &mut dyn Dice,
        auto_end: bool,
    ) -> Result<(), Refusal> {
        let mut events = Vec::new();
        self.battle.play(&order, dice, &mut events)?;
        let may_end = auto_end && !matches!(order, Order::Aim { .. });
        if let Some(unit) = may_end.then(|| idle_unit(&self.battle)).flatten() {
            self.battle.play(&Order::EndActivation { unit }, dice, &mut events)?;
        }
        self.push(side, Some(order), events);
        Ok(())
    }
}

impl Game {
    /// The next version, with nothing changed yet.
    pub(super) fn revision(&self) -> Revision {
        Revision {
            version: self.version.wrapping_add(1),
            kept: self.record.steps.len(),
            steps: Vec::new(),
            battle: self.battle.clone(),
            hurried: self.hurried,
        }
    }

    /// Returns the battle as it was.
    pub fn adopt(&mut self, revision: Revision) -> Battle {
        self.record.steps.truncate(revision.kept);
        self.record.steps.extend(revision.steps);
        (self.version, self.hurried) = (revision.version, revision.hurried);
        std::mem::replace(&mut self.battle, revision.battle)
    }

    pub fn after_order(&self, seats: &[Side], order: Order) -> Result<Revision, Problem> {
        self.after_giving(seats, order, false)
    }

    /// A lesson ends nothing for the learner, since its tasks say when to.
    pub(crate) fn after_giving(
        &self,
        seats: &[Side],
        order: Order,
        auto_end: bool,
    ) -> Result<Revision, Problem> {
        if self.seating.real_table {
            return self.rehearse(seats, Act::Order(order), &[], auto_end)?.into_revision(0);
        }
        let (side, mut next) = (self.turn_of(seats)?, self.revision());
        let played = match self.lesson {
            Some(lesson) => next.play_in_lesson(order, &mut lesson.dice(&self.progress_in(lesson))),
            None => self.dice().and_then(|mut dice| next.play(side, order, &mut dice, auto_end)),
        };
        played.map(|()| next).map_err(|refusal| self.word(&refusal))
    }

    /// Lets the computer deploy the rest of the side whose turn it is.
    pub(crate) fn after_hurrying(&self, seats: &[Side]) -> Result<Revision, Problem> {
        if self.seating.real_table {
            return Err(refusal("real-table-players"));
        }
        let mut next = self.revision();
        next.hurried[self.turn_of(seats)?.index()] = true;
        Ok(next)
    }

    /// At one screen it is the side to act that gives up.
    pub fn after_resigning(&self, seats: &[Side]) -> Result<Revision, Problem> {
        let side = if let [only] = seats { *only } else { self.turn_of(seats)? };
        let (mut next, mut events) = (self.revision(), Vec::new());
        next.battle.resign(side, &mut events).map_err(|refusal| self.word(&refusal))?;
        next.push(side, None, events);
        Ok(next)
    }

    /// The dice to come. Their place in the stream follows from the record, so neither a restart
    /// nor an undo nor an order that could not be saved can shift it.
    fn dice(&self) -> Result<impl Dice + use<>, Refusal> {
        let (seed, pledge) = self.seed.zip(self.record.dice.last()).ok_or(Refusal::BattleOver)?;
        Ok(seed.dice_after(self.record.rolls().count().saturating_sub(pledge.after)))
    }
}
