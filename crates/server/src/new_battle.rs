//! The ways a battle comes to be.

use brick_files::{Record, Start, builtin};
use brick_rules::SeededDice;
use brick_text::{Args, Problem};
use serde::Deserialize;
use ts_rs::TS;

use crate::game::{Game, Player};
use crate::hall::{Hall, secret};
use crate::lesson;

/// A request for a battle.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewBattle {
    from: Source,
    /// Red's and blue's.
    players: [Player; 2],
}

/// What a new battle starts from.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Source {
    /// Built-in content, by id.
    Muster { scenario: String, armies: [String; 2] },
    /// The text of a position file.
    Position(String),
    /// The text of a record file.
    Record(String),
    /// The first steps of another battle.
    Branch { battle: String, steps: usize },
    /// A lesson, by id. It has its own players and dice.
    Lesson(String),
}

impl NewBattle {
    /// Every battle gets new dice, so that playing on from a copy reveals nothing of the original.
    pub(crate) fn into_game(self, hall: &Hall) -> Result<Game, Vec<Problem>> {
        if let Source::Lesson(id) = &self.from {
            return lesson::begin(id);
        }
        let record = self.from.into_record(hall)?;
        let dice = SeededDice::from_secret(secret().map_err(one)?);
        Game::new(record, self.players, Box::new(dice)).map_err(one)
    }
}

impl Source {
    fn into_record(self, hall: &Hall) -> Result<Record, Vec<Problem>> {
        match self {
            Self::Muster { scenario, armies: [red, blue] } => {
                let content = builtin();
                let unknown =
                    |id: &str| one(Problem::new("unknown-content", &Args::new().word("id", id)));
                let army = |id: &str| content.army(id).ok_or_else(|| unknown(id));
                let scenario = content.scenario(&scenario).ok_or_else(|| unknown(&scenario))?;
                let Start { setup, names } =
                    Start::muster(&content.rules, scenario, [army(&red)?, army(&blue)?])?;
                Ok(Record { setup, names, steps: Vec::new(), dice: Vec::new() })
            }
            Self::Lesson(id) => Ok(lesson::begin(&id)?.record),
            Self::Position(text) => {
                let Start { setup, names } =
                    Start::read_position(text.as_bytes(), &builtin().rules)?;
                Ok(Record { setup, names, steps: Vec::new(), dice: Vec::new() })
            }
            Self::Record(text) => Record::read(text.as_bytes()),
            Self::Branch { battle, steps } => {
                let mut record = hall.room(&battle).map_err(one)?.game().record.clone();
                record.steps.truncate(steps);
                Ok(record)
            }
        }
    }
}

fn one(problem: Problem) -> Vec<Problem> {
    vec![problem]
}
