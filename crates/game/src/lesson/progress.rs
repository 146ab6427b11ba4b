//! How far a lesson has got. It is read off the record, so undo and reload need nothing more.

use brick_files::Step;
use brick_rules::{Battle, Blow, Order};

use super::{Deed, LEARNER, Lesson, Task, goals};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct LessonProgress {
    /// How many tasks are done.
    pub done: usize,
    /// Whether the charge that the task asks for is made, and only its dice are left.
    pub charged: bool,
    /// Whether his last order did not serve the task, or left its unit unable to act.
    pub astray: bool,
    /// His last order, or the first of the detour that it belongs to.
    pub undo_to: Option<usize>,
}

/// Picking targets is no order of its own.
pub(super) fn is_learners(step: &Step) -> bool {
    step.side == Some(LEARNER) && !matches!(step.order, Some(Order::Aim { .. }))
}

impl LessonProgress {
    pub fn of(lesson: &Lesson, start: &Battle, steps: &[Step]) -> Self {
        let (mut progress, mut battle) = (Self::default(), start.clone());
        for (index, step) in steps.iter().enumerate() {
            if step.events.iter().any(|event| battle.replay(event).is_err()) {
                break;
            }
            progress.judge(&lesson.tasks[progress.done..], &battle, step, index);
        }
        if let Some(task) = lesson.tasks.get(progress.done) {
            progress.astray |= battle.activation_for(task.unit).is_err();
        }
        progress
    }

    fn judge(&mut self, open: &[Task], battle: &Battle, step: &Step, index: usize) {
        // A learner who runs ahead may find later tasks done too, though no event counts twice.
        let is_met = |&(ahead, task): &(usize, &Task)| {
            (task.goal)(task, battle, if ahead == 0 { &step.events } else { &[] })
        };
        let met = open.iter().enumerate().take_while(is_met).count();
        let unmet = open.first().filter(|_| met == 0);
        // The enemy's step matters only when it ends the round, and so does a task.
        if met == 0 && !is_learners(step) {
            return;
        }
        if is_learners(step) && !self.astray {
            self.undo_to = Some(index);
        }
        self.done += met;
        self.charged = unmet.is_some_and(|task| task.is_charged(battle));
        self.astray = unmet.is_some() && !self.charged;
    }
}

impl Lesson {
    /// Whether an order that rolls no dice, and would lead to `after`, does the open task.
    pub(crate) fn is_served(&self, progress: &LessonProgress, after: &Battle) -> bool {
        self.tasks.get(progress.done).is_some_and(|task| match task.deed {
            Deed::March(_) => goals::arrived(task, after, &[]) || (task.goal)(task, after, &[]),
            Deed::Charge(..) => task.is_charged(after),
            Deed::Turn => goals::has_enemy_ahead(task, after),
            Deed::Reform | Deed::Climb => (task.goal)(task, after, &[]),
            Deed::Roll | Deed::Finish => false,
        })
    }
}

impl Task {
    fn is_charged(&self, battle: &Battle) -> bool {
        let Deed::Charge(_, arc) = self.deed else { return false };
        battle.activation().is_some_and(|it| it.unit == self.unit && !it.attacked)
            && Blow::open_to(battle, self.unit).iter().any(|blow| blow.arc == arc)
    }
}
