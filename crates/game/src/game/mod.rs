//! One battle with its record, its dice and its players.

mod beginning;
mod clocks;
mod computer;
mod file_name;
mod idle;
mod lesson;
mod name;
mod real_table;
mod revision;
mod seating;
mod undo;

use brick_bots::Level;
use brick_files::{Record, Seed, Start, Step};
use brick_rules::{Battle, Phase, Refusal, Side};
use brick_text::{Args, Problem, Text, say};

pub use clocks::Clocks;
pub use computer::Computer;
pub use name::Name;
pub(crate) use real_table::{Act, Wanted};
pub use revision::Revision;
pub use seating::{Player, Proposal, Seating};

use crate::lesson::Lesson;
use crate::problem::{below, refusal};

/// How many steps a battle may have, unless a server sets another limit.
pub const MOST_STEPS: usize = 10_000;

/// One battle with its record, its dice and its players.
#[derive(Clone)]
pub struct Game {
    /// It has the seed only once the battle is over, and only in [`Game::export`].
    pub record: Record,
    /// The battle before its first step.
    pub start: Battle,
    pub battle: Battle,
    pub seating: Seating,
    /// Counts every change, so that an order meant for an earlier state can be told.
    pub version: u32,
    /// The lesson that it is played for, which stages its dice and plays its enemy.
    pub lesson: Option<&'static Lesson>,
    /// Whether it is kept for good, as all but lessons and replays do.
    pub stored: bool,
    /// Sides that asked for the computer to deploy them.
    pub hurried: [bool; 2],
    /// The seed of the record's last pledge. A lesson has none, nor has a battle that came ended.
    pub seed: Option<Seed>,
    pub clocks: Option<Clocks>,
}

impl Game {
    /// A record's battle exactly where it stops.
    pub fn resume(mut record: Record, seating: Seating) -> Result<Self, Problem> {
        let steps = std::mem::take(&mut record.steps);
        let start = record.replay().map_err(|problem| damaged(problem.message))?;
        let (battle, hurried) = (replayed(&start, &steps)?, [false; 2]);
        record.steps = steps;
        let (version, lesson, stored, seed, clocks) = (0, None, true, None, None);
        Ok(Self { record, start, battle, seating, version, lesson, stored, hurried, seed, clocks })
    }

    /// The seed of the latest dice, once nothing is left to roll.
    pub(crate) fn revealed(&self) -> Option<Seed> {
        let seed = self.seed.or_else(|| self.record.dice.last()?.seed);
        seed.filter(|_| self.battle.turn().is_none())
    }

    /// The record as anyone may see it.
    pub fn export(&self) -> Record {
        let mut record = self.record.clone();
        if let Some(pledge) = record.dice.last_mut() {
            pledge.seed = self.revealed();
        }
        record.play = self.battle.turn().and_then(|_| self.seating.play());
        record
    }

    /// The battle after its first steps, or as it is if it has no more than that.
    pub(crate) fn as_it_was(&self, steps: usize) -> Result<Battle, Problem> {
        replayed(&self.start, self.record.steps.get(..steps).unwrap_or(&self.record.steps))
    }

    /// What it was set up from.
    pub fn origin(&self) -> Start {
        Start { setup: self.record.setup.clone(), names: self.record.names.clone() }
    }

    /// The bot that is to give the next order, if one is.
    pub fn computer_to_act(&self) -> Option<(Side, Level)> {
        let side = self.battle.turn()?;
        let hurried = self.hurried[side.index()] && self.battle.phase() == Phase::Deployment;
        match self.seating.players[side.index()] {
            Player::Computer(level) => Some((side, level)),
            Player::Person | Player::Guest => hurried.then_some((side, Level::Squire)),
        }
    }

    /// The side to act, if it is one of these seats.
    pub(crate) fn turn_of(&self, seats: &[Side]) -> Result<Side, Problem> {
        match self.battle.turn() {
            Some(side) if seats.contains(&side) => Ok(side),
            Some(side) => Err(self.word(&Refusal::NotYourTurn { side })),
            None => Err(self.word(&Refusal::BattleOver)),
        }
    }

    /// Refuses one that comes with more steps than may be kept.
    pub fn check_length(&self, most: usize) -> Result<(), Problem> {
        // An ended battle may have used the step that is kept in hand to resign with.
        let steps = self.record.steps.len() - usize::from(self.battle.turn().is_none());
        below(steps, most, "battle-too-long")
    }

    /// Whether it can be played again.
    pub fn check_rematch(&self) -> Result<(), Problem> {
        if self.seating.waiting || !self.stored || self.battle.turn().is_some() {
            return Err(refusal("not-over"));
        }
        let is_deserted = Side::BOTH.into_iter().any(|side| self.seating.has_left(side));
        if is_deserted {
            return Err(refusal("opponent-left"));
        }
        let start = self.swapped_origin();
        start.check_room(start.names.sides.each_ref()).map_err(|mut all| all.swap_remove(0))
    }

    pub(crate) fn word(&self, refusal: &Refusal) -> Problem {
        brick_text::refusal(refusal, &self.battle, &self.record.names)
    }
}

/// The battle after some steps of its record.
fn replayed(start: &Battle, steps: &[Step]) -> Result<Battle, Problem> {
    let mut battle = start.clone();
    let fails = |step: &Step| step.events.iter().any(|event| battle.replay(event).is_err());
    match steps.iter().position(fails) {
        Some(index) => Err(damaged(say("impossible-step", &Args::new().count("step", index + 1)))),
        None => Ok(battle),
    }
}

fn damaged(cause: Text) -> Problem {
    Problem::new("battle-damaged", &Args::new().text("cause", cause))
}
