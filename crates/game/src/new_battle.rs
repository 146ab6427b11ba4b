//! The ways a battle comes to be.

use brick_files::{Contents, Record, Start, check_imprint};
use brick_rules::Order;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::{Clocks, Game, Name, Player};
use crate::lesson::Lesson;
use crate::muster::{Muster, imprinted, rules_from};
use crate::problem::{Refused, refusal};
use crate::secret::Secret;

/// What is not stored waits long in memory, so a replay larger than this is stored after all.
const MOST_UNSTORED_BYTES: usize = 256 << 10;

/// A request for a battle.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewBattle {
    from: Source,
    /// Red's and blue's. Without them a record goes on as it was played, and all else has two people.
    #[ts(optional)]
    players: Option<[Player; 2]>,
    /// For a position: the text of a ruleset file, unless the default rules apply.
    #[ts(optional = nullable)]
    rules: Option<String>,
    /// For a position: the rest of the edition that those rules are of.
    #[ts(optional = nullable)]
    edition: Option<Contents>,
    /// For a position or a muster played by two people: whether its dice are typed in from a real table.
    #[ts(optional)]
    real_table: Option<bool>,
    /// For a lesson: the orders already given in it, as its coaching lists them.
    #[ts(optional)]
    orders: Option<Vec<Order>>,
    /// For a muster with a guest: whether he may propose an army with profiles of its own.
    #[ts(optional)]
    own_figures: Option<bool>,
    /// With a guest: what the host calls himself.
    #[ts(optional = nullable)]
    name: Option<String>,
    /// With a guest: each side's time for the whole battle.
    #[ts(optional = nullable)]
    minutes: Option<u32>,
}

/// What a new battle starts from.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Source {
    Muster(Box<Muster>),
    /// The text of a position file.
    Position(String),
    /// The text of a record file.
    Record(String),
    /// The text of a record file that is only to be looked at, and so is not stored unless large.
    Replay(String),
    /// The first steps of another battle.
    Branch {
        battle: String,
        steps: usize,
    },
    /// A lesson, by id. It has its own players and dice.
    Lesson(String),
}

/// The answer to a request for a battle, or for a seat at one.
#[derive(Serialize, TS)]
pub struct Created {
    pub id: String,
    pub seat: Secret,
    /// For the guest, if the battle waits for one.
    pub invite: Option<Secret>,
}

impl NewBattle {
    /// Whether it has files or a record to read, which takes far longer than the rest.
    pub fn has_files(&self) -> bool {
        match &self.from {
            Source::Lesson(_) => false,
            Source::Muster(muster) => muster.has_files(),
            _ => true,
        }
    }

    /// For a branch: the id of the battle that it is of, and how many steps it keeps.
    pub fn original(&self) -> Option<(&str, usize)> {
        if let Source::Branch { battle, steps } = &self.from {
            Some((battle, *steps))
        } else {
            None
        }
    }

    /// A game whose seats nobody holds yet. `branch` is the record of [`Self::original`], cut short.
    pub fn into_game(mut self, branch: Option<Record>) -> Result<Game, Refused> {
        self.check()?;
        if let Source::Muster(muster) = &mut self.from
            && let Some(it) = &mut muster.edition
        {
            it.admit()?;
        }
        self.edition.iter_mut().try_for_each(Contents::admit)?;
        match &self.from {
            Source::Lesson(_) | Source::Muster(_) => self.into_built_in_game(),
            Source::Position(text) => {
                let rules = rules_from(self.rules.as_deref())?;
                let start = Start::read_position(text.as_bytes(), &rules)?;
                self.take_up(Record::from(imprinted(start, &rules, self.edition.as_ref())))
            }
            Source::Record(text) => self.take_up(read_record(text)?),
            Source::Replay(text) => {
                let stored = text.len() > MOST_UNSTORED_BYTES;
                Ok(Game { stored, ..self.take_up(read_record(text)?)? })
            }
            Source::Branch { .. } => self.take_up(branch.ok_or_else(|| refusal("no-such-battle"))?),
        }
    }

    /// A lesson or a muster.
    pub(crate) fn into_built_in_game(mut self) -> Result<Game, Refused> {
        self.check()?;
        match &self.from {
            Source::Lesson(id) => {
                Game::of_lesson(Lesson::find(id)?, self.orders.take().unwrap_or_default())
            }
            Source::Muster(muster) => {
                let mut game = self.take_up(Record::from(muster.start()?))?;
                game.seating.muster = game.seating.is_online().then(|| Muster::clone(muster));
                Ok(game)
            }
            _ => Err(refusal("no-such-page").into()),
        }
    }

    fn check(&self) -> Result<(), Refused> {
        let real_table = self.real_table == Some(true);
        let has_rules = self.rules.is_some() || self.edition.is_some();
        let is_misplaced = match self.from {
            Source::Position(_) => false,
            Source::Muster(_) => has_rules,
            _ => has_rules || real_table,
        };
        if is_misplaced {
            return Err(refusal("only-for-positions").into());
        }
        if self.minutes.is_some() && !self.players.is_some_and(|it| it.contains(&Player::Guest)) {
            return Err(refusal("clocks-need-guest").into());
        }
        if real_table && self.players.is_some_and(|it| it != [Player::Person; 2]) {
            return Err(refusal("real-table-players").into());
        }
        Ok(())
    }

    fn take_up(&self, mut record: Record) -> Result<Game, Refused> {
        let play = record.play.take().filter(|_| self.players.is_none()).unwrap_or_default();
        let mut game = if self.real_table == Some(true) || play.real_table {
            Game::at_real_table(record)?
        } else {
            Game::pledged(record, self.players.map_or_else(|| Player::both_in(&play), Ok)?)?
        };
        game.seating.own_figures = self.own_figures == Some(true);
        game.seating.introduce(Player::Person, Name::if_typed(self.name.as_deref())?);
        game.clocks = self.minutes.map(Clocks::of_minutes).transpose()?;
        Ok(game)
    }
}

/// Its pictures will be shown to others, so they are written afresh.
fn read_record(text: &str) -> Result<Record, Refused> {
    let mut record = Record::read(text.as_bytes())?;
    record.names.edition.iter_mut().try_for_each(check_imprint)?;
    Ok(record)
}
