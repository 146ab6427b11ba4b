//! One battle with its record, its dice and its players.

use brick_bots::Level;
use brick_files::{Pledge, Record, Seed, Step};
use brick_rules::{Battle, Dice, Event, Order, Phase, Refusal, Side};
use brick_text::Problem;

use crate::lesson::Lesson;
use crate::problem::refusal;
use crate::real_table::Act;
pub(crate) use crate::seating::Player;
use crate::seating::Seating;
use crate::secret::random;

pub(crate) struct Game {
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
    /// Sides that asked for the computer to deploy them.
    pub hurried: [bool; 2],
    /// The seed of the record's last pledge. A lesson has none, nor has a battle that came ended.
    pub seed: Option<Seed>,
}

impl Game {
    /// A record's battle exactly where it stops.
    pub(crate) fn resume(mut record: Record, seating: Seating) -> Result<Self, Problem> {
        let steps = std::mem::take(&mut record.steps);
        let start = record.replay()?;
        record.steps = steps;
        let (battle, hurried) = (record.replay()?, [false; 2]);
        Ok(Self { record, start, battle, seating, version: 0, lesson: None, hurried, seed: None })
    }

    /// Takes up a record, and brings it to its next decision with the given dice.
    pub(crate) fn new(
        record: Record,
        players: [Player; 2],
        mut dice: Box<dyn Dice + Send>,
    ) -> Result<Self, Problem> {
        let mut game = Self::resume(record, Seating::of(players))?;
        let (turn, mut events) = (game.battle.turn(), Vec::new());
        game.battle.begin(&mut *dice, &mut events);
        let is_news = events.iter().any(|it| turn.is_none_or(|side| *it != Event::Turn { side }));
        if is_news || game.record.steps.is_empty() {
            game.push(None, None, events);
        }
        Ok(game)
    }

    /// Takes up a record with new dice, so that playing on from a copy reveals nothing of the
    /// original, and commits to them.
    pub(crate) fn pledged(record: Record, players: [Player; 2]) -> Result<Self, Problem> {
        let (seed, after) = (Seed(random()?), record.rolls().count());
        let mut game = Self::new(record, players, Box::new(seed.dice_after(0)))?;
        if game.battle.turn().is_some() || game.record.rolls().count() > after {
            game.record.dice.push(Pledge { after, commitment: seed.commitment(), seed: None });
            game.seed = Some(seed);
        }
        Ok(game)
    }

    /// Takes up a position whose dice will be typed in. Only one in which nobody can act needs a
    /// die before that.
    pub(crate) fn at_real_table(record: Record) -> Result<Self, Problem> {
        let dice = Box::new(Seed(random()?).dice_after(0));
        let mut game = Self::new(record, [Player::Person; 2], dice)?;
        game.seating.real_table = true;
        Ok(game)
    }

    /// The dice to come. Their place in the stream follows from the record, so neither a restart
    /// nor an undo nor an order that could not be saved can shift it.
    fn dice(&self) -> Result<Box<dyn Dice + Send>, Problem> {
        if let Some(lesson) = self.lesson {
            return Ok(lesson.dice(self));
        }
        let pledged = self.seed.zip(self.record.dice.last());
        let (seed, pledge) = pledged.ok_or_else(|| self.word(&Refusal::BattleOver))?;
        Ok(Box::new(seed.dice_after(self.record.rolls().count().saturating_sub(pledge.after))))
    }

    /// The seed of the latest dice, once nothing is left to roll.
    pub(crate) fn revealed(&self) -> Option<Seed> {
        let seed = self.seed.or_else(|| self.record.dice.last()?.seed);
        seed.filter(|_| self.battle.turn().is_none())
    }

    /// The record as anyone may see it.
    pub(crate) fn export(&self) -> Record {
        let mut record = self.record.clone();
        if let Some(pledge) = record.dice.last_mut() {
            pledge.seed = self.revealed();
        }
        record
    }

    /// The bot that is to give the next order, if one is.
    pub(crate) fn computer_to_act(&self) -> Option<(Side, Level)> {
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

    pub(crate) fn word(&self, refusal: &Refusal) -> Problem {
        brick_text::refusal(refusal, &self.battle, &self.record.names)
    }

    pub(crate) fn push(
        &mut self,
        side: Option<Side>,
        order: Option<Order>,
        mut events: Vec<Event>,
    ) {
        // A thousand records may be in memory at once.
        events.shrink_to_fit();
        self.record.steps.push(Step { side, order, events });
    }

    pub(crate) fn play(&mut self, seats: &[Side], order: Order) -> Result<(), Problem> {
        let side = self.turn_of(seats)?;
        if self.seating.real_table {
            return self.act(side, Act::Order(order), &[]);
        }
        let (mut dice, mut events) = (self.dice()?, Vec::new());
        self.battle.play(&order, &mut *dice, &mut events).map_err(|it| self.word(&it))?;
        self.push(Some(side), Some(order), events);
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
        self.push(Some(side), None, events);
        Ok(())
    }

    /// How many steps an undo would keep. It takes back these seats' last order and whatever the
    /// computer did after it, unless a die was rolled since or another person has acted.
    pub(crate) fn undo_point(&self, seats: &[Side]) -> Result<usize, Problem> {
        if let Some(lesson) = self.lesson {
            return lesson.undo_point(self);
        }
        if self.battle.turn().is_none() {
            return Err(self.word(&Refusal::BattleOver));
        }
        self.last_own_order(seats).map_err(refusal)
    }

    /// Whether [`Game::undo_point`] would find one. It words no refusal, since every update asks.
    pub(crate) fn may_undo(&self, side: Side) -> bool {
        match self.lesson {
            Some(lesson) => lesson.undo_point(self).is_ok(),
            None => self.battle.turn().is_some() && self.last_own_order(&[side]).is_ok(),
        }
    }

    fn last_own_order(&self, seats: &[Side]) -> Result<usize, &'static str> {
        for (index, step) in self.record.steps.iter().enumerate().rev() {
            let Some(side) = step.side else { break };
            // A die that was typed may have been mistyped, and cannot be rolled again by undoing it.
            if step.dice().next().is_some() && !self.seating.real_table {
                return Err("dice-seen");
            }
            let is_computer = matches!(self.seating.players[side.index()], Player::Computer(_));
            if !seats.contains(&side) && !is_computer {
                return Err("opponent-acted");
            }
            // Picking targets is no move of its own: it goes with the order before it.
            if seats.contains(&side) && !matches!(step.order, Some(Order::Aim { .. })) {
                return Ok(index);
            }
        }
        Err("nothing-to-undo")
    }

    /// Returns the steps that it took back.
    pub(crate) fn undo(&mut self, seats: &[Side]) -> Result<Vec<Step>, Problem> {
        let undone = self.record.steps.split_off(self.undo_point(seats)?);
        self.battle = self.record.replay()?;
        self.hurried = [false; 2];
        Ok(undone)
    }
}
