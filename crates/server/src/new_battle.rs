//! The ways a battle comes to be.

use std::sync::Arc;

use brick_files::{Record, Start};
use brick_rules::{Forces, Side};
use brick_text::{Problem, term};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::{Game, Player};
use crate::hall::Hall;
use crate::lesson;
use crate::muster::{Muster, rules_from};
use crate::problem::{below, refusal};
use crate::secret::Secret;

/// A request for a battle.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewBattle {
    from: Source,
    /// Red's and blue's.
    players: [Player; 2],
    /// For a position: the text of a ruleset file, unless the default rules apply.
    #[ts(optional = nullable)]
    rules: Option<String>,
    /// For a position played by two people: whether its dice are typed in from a real table.
    #[ts(optional)]
    real_table: Option<bool>,
}

/// What a new battle starts from.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Source {
    Muster(Muster),
    /// The text of a position file.
    Position(String),
    /// The text of a record file.
    Record(String),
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
pub(crate) struct Created {
    pub id: String,
    pub seat: Secret,
    /// For the guest, if the battle waits for one.
    pub invite: Option<Secret>,
}

impl NewBattle {
    pub(crate) async fn open(self, hall: &Arc<Hall>) -> Result<Created, Vec<Problem>> {
        let mut game = self.into_game(hall).await?;
        below(game.record.steps.len(), hall.limits.steps, "battle-too-long").map_err(one)?;
        let seat = Secret::new().map_err(one)?;
        let invite = game.seating.seat_host(&seat).map_err(one)?;
        Ok(Created { id: hall.open(game).await.map_err(one)?, seat, invite })
    }

    async fn into_game(self, hall: &Arc<Hall>) -> Result<Game, Vec<Problem>> {
        let (players, real_table) = (self.players, self.real_table.unwrap_or(false));
        let is_position = matches!(self.from, Source::Position(_));
        if (self.rules.is_some() || real_table) && !is_position {
            return Err(one(refusal("only-for-positions")));
        }
        if real_table && players != [Player::Person; 2] {
            return Err(one(refusal("real-table-players")));
        }
        let pledge = move |record| Game::pledged(record, players).map_err(one);
        let (light, heavy) = (&hall.pools.reading, &hall.pools.importing);
        let made = match self.from {
            Source::Lesson(id) => light.run(move || lesson::begin(&id)).await,
            Source::Muster(muster) => {
                let pool = if muster.has_files() { heavy } else { light };
                pool.run(move || muster.into_game(players)).await
            }
            Source::Position(text) => {
                let make = move || {
                    let rules = rules_from(self.rules.as_deref())?;
                    let record = unplayed(Start::read_position(text.as_bytes(), &rules)?);
                    if real_table {
                        Game::at_real_table(record).map_err(one)
                    } else {
                        pledge(record)
                    }
                };
                heavy.run(make).await
            }
            Source::Record(text) => heavy.run(move || pledge(Record::read(text.as_bytes())?)).await,
            Source::Branch { battle, steps } => {
                let mut record = hall.room(&battle).await.map_err(one)?.game().await.export();
                record.cut(steps);
                heavy.run(move || pledge(record)).await
            }
        };
        made.map_err(one)?
    }
}

impl Muster {
    pub(crate) fn record(&self) -> Result<Record, Vec<Problem>> {
        self.start().map(unplayed)
    }

    fn into_game(self, players: [Player; 2]) -> Result<Game, Vec<Problem>> {
        let mut game = Game::pledged(self.record()?, players).map_err(one)?;
        game.seating.muster = game.seating.is_online().then_some(self);
        Ok(game)
    }
}

/// The same battle afresh, with the players on each other's sides. Armies go with their players;
/// a position stays as it stood.
pub(crate) fn rematch(game: &Game) -> Result<Game, Problem> {
    let (mut setup, mut names) = (game.record.setup.clone(), game.record.names.clone());
    if let Forces::Armies(armies) = &mut setup.forces {
        names.units.rotate_left(armies[0].len());
        names.figures.clear();
        armies.reverse();
        if names.sides != Side::BOTH.map(|side| term("side", side)) {
            names.sides.reverse();
        }
    }
    let seating = game.seating.swapped();
    let record = unplayed(Start { setup, names });
    let fresh = match seating.real_table {
        true => Game::at_real_table(record)?,
        false => Game::pledged(record, seating.players)?,
    };
    Ok(Game { seating, ..fresh })
}

fn unplayed(Start { setup, names }: Start) -> Record {
    Record { setup, names, steps: Vec::new(), dice: Vec::new() }
}

fn one(problem: Problem) -> Vec<Problem> {
    vec![problem]
}
