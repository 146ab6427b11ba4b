//! A game that is played for a lesson.

use brick_bots::Level;
use brick_files::Record;
use brick_rules::{Battle, Dice, Order, Refusal};

use super::{Game, Player, Revision};
use crate::lesson::{Coaching, LEARNER, Lesson, LessonProgress, staged};
use crate::problem::Refused;

/// Far more than a learner gives. Each one judges the whole record again.
const MOST_ORDERS: usize = 200;

impl Game {
    /// After the learner's orders, or as many of them as the lesson still takes.
    pub(crate) fn of_lesson(lesson: &'static Lesson, orders: Vec<Order>) -> Result<Self, Refused> {
        let players = [Player::Person, Player::Computer(Level::Squire)];
        let game = Self::begin(Record::from(lesson.start()?), players, staged(&[]))?;
        let mut game = Self { lesson: Some(lesson), stored: false, ..game };
        for order in orders.into_iter().take(MOST_ORDERS) {
            let Ok(revision) = game.after_order(&[LEARNER], order) else { break };
            game.adopt(revision);
        }
        Ok(game)
    }

    pub(crate) fn progress_in(&self, lesson: &Lesson) -> LessonProgress {
        LessonProgress::of(lesson, &self.start, &self.record.steps)
    }

    /// Whether an order that would lead to this battle does what a lesson asks.
    pub(crate) fn is_lesson_served(&self, after: &Battle) -> bool {
        self.lesson.is_some_and(|lesson| lesson.is_served(&self.progress_in(lesson), after))
    }

    pub(crate) fn coaching(&self) -> Option<Coaching> {
        let lesson = self.lesson?;
        let his = self.record.steps.iter().filter(|step| step.side == Some(LEARNER));
        let orders = his.filter_map(|step| step.order.clone()).collect();
        Some(Coaching::of(lesson, &self.progress_in(lesson), orders))
    }
}

impl Revision {
    /// The enemy then lets each of his turns go by at once, so no bot is ever asked.
    pub(super) fn play_in_lesson(
        &mut self,
        order: Order,
        dice: &mut dyn Dice,
    ) -> Result<(), Refusal> {
        self.play(LEARNER, order, dice, false)?;
        while self.battle.turn() == Some(LEARNER.enemy()) {
            let Some(unit) = self.battle.ready_units().next() else { break };
            self.play(LEARNER.enemy(), Order::EndActivation { unit }, &mut staged(&[]), false)?;
        }
        Ok(())
    }
}
