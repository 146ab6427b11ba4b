//! A game that is played for a lesson.

use brick_bots::Level;
use brick_files::Record;
use brick_rules::{Battle, Dice, Order, Refusal};

use super::{Game, Player, Revision};
use crate::lesson::{Coaching, LEARNER, Lesson, Progress, staged};
use crate::problem::Refused;

impl Game {
    /// At its first task.
    pub(crate) fn of_lesson(lesson: &'static Lesson) -> Result<Self, Refused> {
        let players = [Player::Person, Player::Computer(Level::Squire)];
        let game = Self::begin(Record::from(lesson.start()?), players, staged(&[]))?;
        Ok(Self { lesson: Some(lesson), stored: false, ..game })
    }

    pub(crate) fn progress_in(&self, lesson: &Lesson) -> Progress {
        Progress::of(lesson, &self.start, &self.record.steps)
    }

    /// Whether an order that would lead to this battle does what a lesson asks.
    pub(crate) fn is_lesson_served(&self, after: &Battle) -> bool {
        self.lesson.is_some_and(|lesson| lesson.is_served(&self.progress_in(lesson), after))
    }

    pub(crate) fn coaching(&self) -> Option<Coaching> {
        self.lesson.map(|lesson| Coaching::of(lesson, &self.progress_in(lesson)))
    }
}

impl Revision {
    /// The enemy then lets each of his turns go by at once, so no bot is ever asked.
    pub(super) fn play_in_lesson(
        &mut self,
        order: Order,
        dice: &mut dyn Dice,
    ) -> Result<(), Refusal> {
        self.play(LEARNER, order, dice)?;
        while self.battle.turn() == Some(LEARNER.enemy()) {
            let Some(unit) = self.battle.ready_units().next() else { break };
            self.play(LEARNER.enemy(), Order::EndActivation { unit }, &mut staged(&[]))?;
        }
        Ok(())
    }
}
