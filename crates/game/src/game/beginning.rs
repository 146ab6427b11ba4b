//! Taking up a record to play on from.

use brick_files::{Pledge, Record, Seed, Start, Step};
use brick_rules::{Dice, Event, Forces, Side};
use brick_text::{Problem, term};

use super::{Clocks, Game, Player, Seating};
use crate::secret::random;

impl Game {
    /// Brings a record to its next decision with the given dice.
    pub(super) fn begin(
        record: Record,
        players: [Player; 2],
        mut dice: impl Dice,
    ) -> Result<Self, Problem> {
        let mut game = Self::resume(record, Seating::of(players))?;
        let (turn, mut events) = (game.battle.turn(), Vec::new());
        game.battle.begin(&mut dice, &mut events);
        let is_news = events.iter().any(|it| turn.is_none_or(|side| *it != Event::Turn { side }));
        if is_news || game.record.steps.is_empty() {
            game.record.steps.push(Step { side: None, order: None, events });
        }
        Ok(game)
    }

    /// Takes up a record with new dice, so that playing on from a copy reveals nothing of the
    /// original, and commits to them.
    pub fn pledged(record: Record, players: [Player; 2]) -> Result<Self, Problem> {
        let (seed, after) = (Seed(random()?), record.rolls().count());
        let mut game = Self::begin(record, players, seed.dice_after(0))?;
        if game.battle.turn().is_some() || game.record.rolls().count() > after {
            game.record.dice.push(Pledge { after, commitment: seed.commitment(), seed: None });
            game.seed = Some(seed);
        }
        Ok(game)
    }

    /// Takes up a position whose dice will be typed in. Only one in which nobody can act needs a
    /// die before that.
    pub fn at_real_table(record: Record) -> Result<Self, Problem> {
        let mut game = Self::begin(record, [Player::Person; 2], Seed(random()?).dice_after(0))?;
        game.seating.real_table = true;
        Ok(game)
    }

    /// The same game once its guest is seated, and mustered anew if he brought another army.
    pub fn joined(&self, seating: Seating, anew: Option<Start>) -> Result<Self, Problem> {
        let made = match anew.zip(self.seed) {
            // The commitment that the host was shown stands.
            Some((start, seed)) => {
                let record = Record { dice: self.record.dice.clone(), ..Record::from(start) };
                Self::begin(record, seating.players, seed.dice_after(0))?
            }
            None => Self::resume(self.record.clone(), seating.clone())?,
        };
        Ok(Self {
            seating,
            seed: self.seed,
            clocks: self.clocks,
            version: self.version + 1,
            ..made
        })
    }

    /// Where a rematch starts: armies go with their players, and a position stays as it stood.
    /// So does a mission, whose goals and arrivals are about each side's own troops.
    pub(super) fn swapped_origin(&self) -> Start {
        let Start { mut setup, mut names } = self.origin();
        let is_even = setup.mission.goals.is_empty() && setup.mission.arrivals.is_empty();
        if is_even && let Forces::Armies(armies) = &mut setup.forces {
            names.units.rotate_left(armies[0].len());
            names.figures.clear();
            armies.reverse();
            if names.sides != Side::BOTH.map(|side| term("side", side)) {
                names.sides.reverse();
            }
        }
        Start { setup, names }
    }

    /// The same battle afresh, with the players on each other's sides.
    pub fn rematch(&self) -> Result<Self, Problem> {
        let again =
            Self::with_new_dice(Record::from(self.swapped_origin()), self.seating.swapped())?;
        Ok(Self { clocks: self.clocks.map(Clocks::wound_up), ..again })
    }

    /// Takes up a record for those who have their seats already.
    pub fn with_new_dice(record: Record, seating: Seating) -> Result<Self, Problem> {
        let fresh = match seating.real_table {
            true => Self::at_real_table(record)?,
            false => Self::pledged(record, seating.players)?,
        };
        Ok(Self { seating, ..fresh })
    }
}
