//! How far a lesson has got. It is read off the record, so undo and reload need nothing more.

use brick_files::Step;
use brick_rules::{Battle, Order};

use super::{Deed, LEARNER, Lesson, Task};
use crate::game::Game;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Progress {
    /// How many tasks are done.
    pub done: usize,
    /// Whether the charge that the task asks for is made, and only its dice are left.
    pub charged: bool,
    /// The first step since then that did not serve the task.
    pub astray_from: Option<usize>,
}

/// Picking targets is no order of its own.
pub(super) fn is_learners(step: &Step) -> bool {
    step.side == Some(LEARNER) && !matches!(step.order, Some(Order::Aim { .. }))
}

impl Progress {
    pub(super) fn of(lesson: &Lesson, game: &Game) -> Self {
        let (mut progress, mut battle) = (Self::default(), game.start.clone());
        for (index, step) in game.record.steps.iter().enumerate() {
            if step.events.iter().any(|event| battle.replay(event).is_err()) {
                break;
            }
            // One order may do several tasks, for a learner who runs ahead.
            let open = &lesson.tasks[progress.done..];
            let met = open.iter().enumerate().take_while(|&(ahead, task)| {
                (task.goal)(task, &battle, if ahead == 0 { &step.events } else { &[] })
            });
            if let met @ 1.. = met.count() {
                progress = Self { done: progress.done + met, ..Self::default() };
            } else if let Some(task) = open.first().filter(|_| is_learners(step)) {
                progress.charged = task.is_charged(&battle);
                let first = progress.astray_from.unwrap_or(index);
                progress.astray_from = (!progress.charged).then_some(first);
            }
        }
        progress
    }
}

impl Task {
    fn is_charged(&self, battle: &Battle) -> bool {
        let Deed::Charge(_, arc) = self.deed else { return false };
        battle.activation().is_some_and(|it| it.unit == self.unit && !it.attacked)
            && battle.blows(self.unit).iter().any(|blow| blow.arc == arc)
    }
}
