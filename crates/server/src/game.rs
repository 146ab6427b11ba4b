//! One battle with its record, its dice and its players.

use brick_bots::Level;
use brick_files::{Record, Step};
use brick_rules::{Battle, Dice, Event, Order, Phase, Refusal, Side};
use brick_text::{Args, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::lesson::Lesson;

/// Who gives a side's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Player {
    Person,
    Computer(Level),
}

pub(crate) struct Game {
    pub record: Record,
    /// The battle before its first step.
    pub start: Battle,
    pub battle: Battle,
    pub players: [Player; 2],
    /// Counts every change, so that an order meant for an earlier state can be told.
    pub version: u32,
    /// The lesson that it is played for, which stages its dice and plays its enemy.
    pub lesson: Option<&'static Lesson>,
    /// Sides that asked for the computer to deploy them.
    hurried: [bool; 2],
    dice: Box<dyn Dice + Send>,
}

impl Game {
    /// Takes up a record where it stops, and begins its battle if it has no steps yet.
    pub(crate) fn new(
        mut record: Record,
        players: [Player; 2],
        mut dice: Box<dyn Dice + Send>,
    ) -> Result<Self, Problem> {
        let steps = std::mem::take(&mut record.steps);
        let start = record.replay()?;
        record.steps = steps;
        let mut battle = record.replay()?;
        if record.steps.is_empty() {
            let mut events = Vec::new();
            battle.begin(&mut *dice, &mut events);
            record.steps.push(Step { side: None, order: None, events });
        }
        Ok(Self {
            record,
            start,
            battle,
            players,
            version: 0,
            lesson: None,
            hurried: [false; 2],
            dice,
        })
    }

    /// The sides that people play.
    pub(crate) fn people(&self) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|side| self.players[side.index()] == Player::Person).collect()
    }

    /// The bot that is to give the next order, if one is.
    pub(crate) fn computer_to_act(&self) -> Option<(Side, Level)> {
        let side = self.battle.turn()?;
        let hurried = self.hurried[side.index()] && self.battle.phase() == Phase::Deployment;
        match self.players[side.index()] {
            Player::Computer(level) => Some((side, level)),
            Player::Person => hurried.then_some((side, Level::Squire)),
        }
    }

    /// The side to act, if it is one of these seats.
    fn turn_of(&self, seats: &[Side]) -> Result<Side, Problem> {
        match self.battle.turn() {
            Some(side) if seats.contains(&side) => Ok(side),
            Some(side) => Err(self.word(&Refusal::NotYourTurn { side })),
            None => Err(self.word(&Refusal::BattleOver)),
        }
    }

    pub(crate) fn word(&self, refusal: &Refusal) -> Problem {
        brick_text::refusal(refusal, &self.battle, &self.record.names)
    }

    pub(crate) fn play(&mut self, seats: &[Side], order: Order) -> Result<(), Problem> {
        let (side, mut events) = (self.turn_of(seats)?, Vec::new());
        if let Some(lesson) = self.lesson {
            self.dice = lesson.dice(self);
        }
        self.battle.play(&order, &mut *self.dice, &mut events).map_err(|it| self.word(&it))?;
        self.record.steps.push(Step { side: Some(side), order: Some(order), events });
        self.lesson.map_or(Ok(()), |lesson| lesson.answer(self))
    }

    /// Lets the computer deploy the rest of the side whose turn it is.
    pub(crate) fn hurry(&mut self, seats: &[Side]) -> Result<(), Problem> {
        self.hurried[self.turn_of(seats)?.index()] = true;
        Ok(())
    }

    /// At one screen it is the side to act that gives up.
    pub(crate) fn resign(&mut self, seats: &[Side]) -> Result<(), Problem> {
        let side = if let [only] = seats { *only } else { self.turn_of(seats)? };
        let mut events = Vec::new();
        self.battle.resign(side, &mut events).map_err(|it| self.word(&it))?;
        self.record.steps.push(Step { side: Some(side), order: None, events });
        Ok(())
    }

    /// How many steps an undo would keep. It takes back these seats' last order and whatever the
    /// computer did after it, unless a die was rolled since or another person has acted.
    pub(crate) fn undo_point(&self, seats: &[Side]) -> Result<usize, Problem> {
        if let Some(lesson) = self.lesson {
            return lesson.undo_point(self);
        }
        let refuse = |code| Err(Problem::new(code, &Args::new()));
        if self.battle.turn().is_none() {
            return Err(self.word(&Refusal::BattleOver));
        }
        for (index, step) in self.record.steps.iter().enumerate().rev() {
            let Some(side) = step.side else { break };
            if step
                .events
                .iter()
                .any(|it| matches!(it, Event::Rolled { .. } | Event::RoundBegan { .. }))
            {
                return refuse("dice-seen");
            }
            if !seats.contains(&side) && self.players[side.index()] == Player::Person {
                return refuse("opponent-acted");
            }
            // Picking targets is no move of its own: it goes with the order before it.
            if seats.contains(&side) && !matches!(step.order, Some(Order::Aim { .. })) {
                return Ok(index);
            }
        }
        refuse("nothing-to-undo")
    }

    pub(crate) fn undo(&mut self, seats: &[Side]) -> Result<(), Problem> {
        self.record.steps.truncate(self.undo_point(seats)?);
        self.battle = self.record.replay()?;
        self.hurried = [false; 2];
        Ok(())
    }
}
