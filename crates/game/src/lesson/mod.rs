//! Lessons: small positions played by the real engine, with an enemy who stands still, staged
//! dice, and tasks that are judged from the record.

mod coaching;
mod course;
mod goals;
mod progress;
#[cfg(test)]
mod tests;

use brick_files::{Start, builtin};
use brick_rules::{Battle, Dice, Event, FacingArc, Forces, Point, Rule, Side, UnitId};
use brick_text::Problem;

pub(crate) use coaching::Coaching;
pub(crate) use course::COURSE;
pub(crate) use progress::LessonProgress;

use crate::problem::unknown;

pub(crate) const LEARNER: Side = Side::Red;

pub struct Lesson {
    /// Names its position in `content/lessons` and its messages in `lessons.ftl`.
    pub id: &'static str,
    position: &'static str,
    /// Whether it is set in the last round, however many the ruleset has.
    last_round: bool,
    tasks: &'static [Task],
}

/// One thing that the learner is asked to do.
struct Task {
    id: &'static str,
    rules: &'static [Rule],
    unit: UnitId,
    deed: Deed,
    /// The faces that an attack rolls, over and over. None if the task is no attack.
    dice: &'static [u8],
    goal: Goal,
}

/// Asked after every order, of the battle and of what the order led to.
type Goal = fn(&Task, &Battle, &[Event]) -> bool;

/// How a task is meant to be done. Only its goal decides whether it was.
#[derive(Clone, Copy)]
enum Deed {
    /// Move to a point.
    March(Point),
    /// Move into contact at a point, and strike from that arc.
    Charge(Point, FacingArc),
    Turn,
    Reform,
    Climb,
    Roll,
    Finish,
}

impl Lesson {
    pub fn find(id: &str) -> Result<&'static Self, Problem> {
        COURSE.iter().find(|it| it.id == id).ok_or_else(|| unknown(id))
    }

    pub fn start(&self) -> Result<Start, Vec<Problem>> {
        let Start { mut setup, mut names } =
            Start::read_position(self.position.as_bytes(), &builtin().rules)?;
        if let (true, Forces::Position(position)) = (self.last_round, &mut setup.forces) {
            position.round = setup.rules.battle.rounds;
        }
        names.title = self.say("title");
        Ok(Start { setup, names })
    }

    /// The dice for the learner's next order. They follow from the record, so an undo rewinds them.
    pub fn dice(&self, progress: &LessonProgress) -> impl Dice + use<> {
        staged(self.tasks.get(progress.done).map_or(&[], |task| task.dice))
    }
}

/// With no faces named every die is a 1, which misses, and lets the learner start a round.
pub(crate) fn staged(faces: &'static [u8]) -> impl Dice {
    let mut faces = faces.iter().copied().cycle();
    move || faces.next().unwrap_or(1)
}
