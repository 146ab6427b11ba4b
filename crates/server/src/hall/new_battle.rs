//! The ways a battle comes to be.

use brick_files::{Record, Start};
use brick_rules::Order;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Hall;
use crate::game::{Game, Player};
use crate::lesson::Lesson;
use crate::limits::MOST_UNSTORED_BYTES;
use crate::muster::{Muster, rules_from};
use crate::problem::{Refused, below, refusal};
use crate::secret::Secret;

/// A request for a battle.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewBattle {
    from: Source,
    /// Red's and blue's. Without them a record goes on as it was played, and all else has two people.
    #[ts(optional)]
    players: Option<[Player; 2]>,
    /// For a position: the text of a ruleset file, unless the default rules apply.
    #[ts(optional = nullable)]
    rules: Option<String>,
    /// For a position played by two people: whether its dice are typed in from a real table.
    #[ts(optional)]
    real_table: Option<bool>,
    /// For a lesson: the orders already given in it, as its coaching lists them.
    #[ts(optional)]
    orders: Option<Vec<Order>>,
    /// For a muster with a guest: whether he may propose an army with profiles of its own.
    #[ts(optional)]
    own_figures: Option<bool>,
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
pub(crate) struct Created {
    pub id: String,
    pub seat: Secret,
    /// For the guest, if the battle waits for one.
    pub invite: Option<Secret>,
}

impl NewBattle {
    pub(crate) async fn open(self, hall: &Hall) -> Result<Created, Refused> {
        let own_figures = self.own_figures.unwrap_or(false);
        let mut game = self.into_game(hall).await?;
        game.seating.own_figures = own_figures;
        if game.seating.players.iter().any(|it| matches!(it, Player::Computer(_))) {
            hall.venue.check_no_copy(&game).await?;
        }
        // An ended battle may have used the step that is kept in hand to resign with.
        let steps = game.record.steps.len() - usize::from(game.battle.turn().is_none());
        below(steps, hall.venue.limits.steps, "battle-too-long")?;
        let seat = Secret::new()?;
        let invite = game.seating.seat_host(&seat)?;
        Ok(Created { id: hall.open(game).await?, seat, invite })
    }

    async fn into_game(self, hall: &Hall) -> Result<Game, Refused> {
        let (players, real_table) = (self.players, self.real_table.unwrap_or(false));
        let is_position = matches!(self.from, Source::Position(_));
        if (self.rules.is_some() || real_table) && !is_position {
            return Err(refusal("only-for-positions").into());
        }
        if real_table && players.is_some_and(|it| it != [Player::Person; 2]) {
            return Err(refusal("real-table-players").into());
        }
        let take_up = move |mut record: Record| -> Result<Game, Refused> {
            let play = record.play.take().filter(|_| players.is_none()).unwrap_or_default();
            Ok(if real_table || play.real_table {
                Game::at_real_table(record)?
            } else {
                Game::pledged(record, players.map_or_else(|| Player::both_in(&play), Ok)?)?
            })
        };
        let pools = &hall.venue.pools;
        match self.from {
            Source::Lesson(id) => {
                let orders = self.orders.unwrap_or_default();
                pools.reading.run(move || Game::of_lesson(Lesson::find(&id)?, orders)).await?
            }
            Source::Muster(muster) => {
                let pool = pools.for_mustering(muster.has_files());
                let make = move || {
                    let mut game = take_up(Record::from(muster.start()?))?;
                    game.seating.muster = game.seating.is_online().then_some(muster);
                    Ok(game)
                };
                pool.run(make).await?
            }
            Source::Position(text) => {
                let make = move || {
                    let rules = rules_from(self.rules.as_deref())?;
                    take_up(Record::from(Start::read_position(text.as_bytes(), &rules)?))
                };
                pools.importing.run(make).await?
            }
            Source::Record(text) => {
                pools.importing.run(move || take_up(Record::read(text.as_bytes())?)).await?
            }
            Source::Replay(text) => {
                let stored = text.len() > MOST_UNSTORED_BYTES;
                let make = move || take_up(Record::read(text.as_bytes())?);
                pools.importing.run(make).await?.map(|game| Game { stored, ..game })
            }
            Source::Branch { battle, steps } => {
                let record = hall.room(&battle).await?.game().await.export();
                let record = hall.venue.branch(record, steps).await?;
                pools.importing.run(move || take_up(record)).await?
            }
        }
    }
}
