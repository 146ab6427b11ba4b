//! A record: a battle's setup, its names and all that happened.

mod checksum;
mod file;
mod pledge;

use brick_rules::{Battle, Event, Order, Setup, Side};
use brick_text::{Args, Names, Problem};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[cfg(test)]
pub(crate) use file::RecordFile;
pub use pledge::{DiceRun, Pledge, Seed};

use crate::Start;
use crate::input::problem;
use crate::start::battle_of;

/// A whole or unfinished battle. It holds its own rules and profiles, so it outlives the ruleset.
///
/// ```
/// use brick_files::{Record, Start};
///
/// let record = Record::from(Start::standard());
/// let file = record.write();
/// assert_eq!(Record::read(file.as_bytes()), Ok(record));
/// let edited = file.replace("Red", "Rose");
/// assert_eq!(Record::read(edited.as_bytes()).unwrap_err()[0].code, "record-altered");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// What it started from.
    pub setup: Setup,
    /// What its things are called.
    pub names: Names,
    /// The first is what [`Battle::begin`] logged; each of the rest is one order.
    pub steps: Vec<Step>,
    /// Where its dice came from, if anyone vouches for them.
    pub dice: Vec<Pledge>,
    /// How it goes on, if it is unfinished and not simply between two people.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
}

/// How an unfinished battle was being played, so that a copy goes on in the same way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Play {
    /// The level of the computer that plays red, and blue; none for a person.
    pub computers: [Option<String>; 2],
    /// Whether its dice are typed in from a real table.
    pub real_table: bool,
}

/// An order and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Who gave it; nobody for the first step.
    pub side: Option<Side>,
    /// The order; none for the first step. Replaying does not judge it again.
    pub order: Option<Order>,
    /// What happened.
    pub events: Vec<Event>,
}

impl From<Start> for Record {
    /// The record of a battle not yet begun.
    fn from(Start { setup, names }: Start) -> Self {
        Self { setup, names, steps: Vec::new(), dice: Vec::new(), play: None }
    }
}

impl Record {
    /// The battle as it stands after the last step.
    pub fn replay(&self) -> Result<Battle, Problem> {
        let mut battle = battle_of(&self.setup, &self.names).map_err(|mut all| all.remove(0))?;
        self.play_on(&mut battle).map_err(|(_, problem)| problem)?;
        Ok(battle)
    }

    /// A refusal comes with the index of its step.
    fn play_on(&self, battle: &mut Battle) -> Result<(), (usize, Problem)> {
        for (step, Step { events, .. }) in self.steps.iter().enumerate() {
            if let Some(event) = events.iter().position(|event| battle.replay(event).is_err()) {
                let args = Args::new().count("step", step + 1).count("event", event + 1);
                return Err((step, problem("impossible-event", &args)));
            }
        }
        Ok(())
    }

    /// Every die in the order rolled, with the index of its step.
    pub fn rolls(&self) -> impl Iterator<Item = (usize, u8)> {
        let steps = self.steps.iter().enumerate();
        steps.flat_map(|(index, step)| step.dice().map(move |face| (index, face)))
    }

    /// Keeps the first steps, and the pledges that still cover a die.
    pub fn cut(&mut self, steps: usize) {
        self.steps.truncate(steps);
        let rolled = self.rolls().count();
        self.dice.retain(|pledge| pledge.after < rolled);
    }

    /// Checks every die against its pledge, and says which are proven.
    pub fn audit(&self) -> Result<Vec<DiceRun>, Problem> {
        pledge::audit(&self.dice, &self.rolls().collect::<Vec<_>>())
    }
}

impl Step {
    /// The faces of the dice rolled in it.
    pub fn dice(&self) -> impl Iterator<Item = u8> {
        self.events.iter().flat_map(Event::dice).copied()
    }
}
