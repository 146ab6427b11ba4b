//! Lessons: small positions played by the real engine, with an enemy who stands still, staged
//! dice, and tasks that are judged from the record.

mod coaching;
mod course;
mod goals;
mod outline;
mod progress;
#[cfg(test)]
mod tests;

use brick_files::{Record, Start, Step, builtin};
use brick_rules::{Arc, Battle, Dice, Event, Forces, Order, Point, Rule, Side, UnitId};
use brick_text::{Args, Problem};

pub(crate) use coaching::Coaching;
#[cfg(test)]
pub(crate) use outline::LessonView;
pub(crate) use outline::outline;

use crate::game::{Game, Player};
use course::COURSE;
use progress::Progress;

const LEARNER: Side = Side::Red;

pub(crate) struct Lesson {
    /// Names its position in `content/lessons` and its messages in `lessons.ftl`.
    id: &'static str,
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
    Charge(Point, Arc),
    Turn,
    Reform,
    Climb,
    Roll,
    Finish,
}

/// A lesson's battle, at its first task.
pub(crate) fn begin(id: &str) -> Result<Game, Vec<Problem>> {
    let unknown = || vec![Problem::new("unknown-content", &Args::new().word("id", id))];
    let lesson = COURSE.iter().find(|it| it.id == id).ok_or_else(unknown)?;
    let Start { mut setup, mut names } =
        Start::read_position(lesson.position.as_bytes(), &builtin().rules)?;
    if let (true, Forces::Position(position)) = (lesson.last_round, &mut setup.forces) {
        position.round = setup.rules.battle.rounds;
    }
    names.title = lesson.say("title");
    // The file's ids for figures are no names to show.
    names.figures.clear();
    let players = [Player::Person, Player::Computer(brick_bots::Level::Squire)];
    let record = Record { setup, names, steps: Vec::new(), dice: Vec::new() };
    let mut game = Game::new(record, players, staged(&[])).map_err(|problem| vec![problem])?;
    game.lesson = Some(lesson);
    Ok(game)
}

/// With no faces named every die is a 1, which misses, and lets the learner start a round.
fn staged(faces: &'static [u8]) -> Box<dyn Dice + Send> {
    let mut faces = faces.iter().copied().cycle();
    Box::new(move || faces.next().unwrap_or(1))
}

impl Lesson {
    /// The dice for the learner's next order. They follow from the record, so an undo rewinds them.
    pub(crate) fn dice(&self, game: &Game) -> Box<dyn Dice + Send> {
        staged(self.tasks.get(Progress::of(self, game).done).map_or(&[], |task| task.dice))
    }

    /// The enemy lets each of his turns go by at once, so no bot is ever asked.
    pub(crate) fn answer(&self, game: &mut Game) -> Result<(), Problem> {
        let side = LEARNER.enemy();
        while game.battle.turn() == Some(side) {
            let Some(unit) = game.battle.ready_units().next() else { break };
            let (order, mut events) = (Order::EndActivation { unit }, Vec::new());
            game.battle
                .play(&order, &mut *staged(&[]), &mut events)
                .map_err(|it| game.word(&it))?;
            game.record.steps.push(Step { side: Some(side), order: Some(order), events });
        }
        Ok(())
    }

    /// How many steps an undo keeps: it takes back all that went astray, or else the last order.
    /// Staged dice give nothing away, so neither they nor the battle's end stand in its way.
    pub(crate) fn undo_point(&self, game: &Game) -> Result<usize, Problem> {
        let point = Progress::of(self, game).undo_to;
        point.ok_or_else(|| Problem::new("nothing-to-undo", &Args::new()))
    }
}
