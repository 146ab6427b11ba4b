//! What is saved of a campaign under way. A change to its shape needs a new format and a sample.

use brick_bots::Level;
use brick_files::Contents;
use brick_rules::Face;
use brick_text::Text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A campaign under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Journey {
    /// Its version.
    pub format: u32,
    /// The company's name.
    pub name: Text,
    /// The campaign's id.
    pub campaign: String,
    /// Unless that is the built-in one: its edition's ruleset and texts, as they were at the start.
    pub edition: Option<(String, Contents)>,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// Points to spend on recruits.
    pub purse: u32,
    /// All who have ever served. A soldier's index is his for good.
    pub soldiers: Vec<Soldier>,
    /// The army as it is mustered, which may be work in progress.
    pub units: Vec<Squad>,
    /// Each battle that was fought, in order.
    pub chronicle: Vec<Episode>,
    /// The id of the chapter that it is in.
    pub chapter: String,
    /// And where in that.
    pub stage: JourneyStage,
}

/// How hard a campaign is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// The page leads the enemy, who lacks his last unit, and spoils are half as large again.
    Easy,
    /// The squire leads him.
    Middle,
    /// The knight does.
    Hard,
}

impl Difficulty {
    /// Who leads the enemy.
    pub const fn opponent(self) -> Level {
        match self {
            Self::Easy => Level::Page,
            Self::Middle => Level::Squire,
            Self::Hard => Level::Knight,
        }
    }
}

/// Where in a chapter a company is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "at", rename_all = "kebab-case", deny_unknown_fields)]
pub enum JourneyStage {
    /// Before the battle.
    Camp,
    /// In it.
    Battle {
        /// Its id.
        battle: String,
    },
    /// After a battle that was not won, whose episode is the chronicle's last and not yet kept.
    Defeat,
    /// After one that was won or lived with.
    Aftermath,
    /// Past the last one.
    End,
}

/// A man of the company.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Soldier {
    /// What he is called.
    pub name: Text,
    /// His profile's key.
    pub profile: String,
    /// The keys of the abilities that he has earned.
    pub talents: Vec<String>,
    /// Whether he is with the company.
    pub fate: Fate,
    /// How many he has fought in.
    pub battles: u16,
    /// How many enemies he has felled.
    pub kills: u16,
    /// How often he was Abandoned and caught.
    pub rallies: u16,
}

/// Whether a man is with the company.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// He is.
    Serving,
    /// He fled, and will come back when he hears of a victory.
    Missing,
    /// He never will.
    Dead,
}

/// A unit, as an army's file has it. Its members go by their keys, such as `soldier-3`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    /// What it is called; may be empty.
    pub name: Text,
    /// The first rank.
    pub front: Vec<String>,
    /// The second.
    pub rear: Vec<String>,
    /// A leader outside the box.
    pub attached: Option<Posted>,
}

/// A leader outside the box.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Posted {
    /// His key.
    pub profile: String,
    /// Which side of the tray.
    pub post: Face,
    /// How far from it.
    pub gap: f64,
}

/// What one battle did to the company. Men go by their indices.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Episode {
    /// The chapter's id.
    pub chapter: String,
    /// The battle's id.
    pub battle: String,
    /// Whether it was won.
    pub won: bool,
    /// Whether it counts. One that was fought again does not.
    pub kept: bool,
    /// The company's points and the enemy's.
    pub score: [u32; 2],
    /// Who fought.
    pub fought: Vec<usize>,
    /// Who felled enemies, and how many; the most first.
    pub kills: Vec<(usize, u16)>,
    /// Who fell.
    pub dead: Vec<usize>,
    /// Who fled, or was still running.
    pub fled: Vec<usize>,
    /// Who was Abandoned and caught, with the name of the unit that caught him.
    pub caught: Vec<(usize, Text)>,
    /// Who ended it in a strange unit, with that unit's index.
    pub moved: Vec<(usize, usize)>,
    /// The keys of the profiles of the strangers who lasted, and may stay.
    pub saved: Vec<String>,
    /// Once it is kept: who came back.
    pub returned: Vec<usize>,
    /// And who joined.
    pub joined: Vec<usize>,
    /// And what the purse gained.
    pub spoils: u32,
    /// And who earned which ability after it.
    pub promoted: Vec<(usize, String)>,
}

impl Squad {
    pub(crate) fn keys(&self) -> impl Iterator<Item = &String> + Clone {
        self.front.iter().chain(&self.rear).chain(self.attached.as_ref().map(|it| &it.profile))
    }

    /// Those of its keys that name a soldier, as indices.
    pub(crate) fn members(&self) -> Vec<usize> {
        self.keys().filter_map(|it| index_of(it)).collect()
    }
}

/// A soldier's key among an army's profiles.
pub(crate) fn key_of(index: usize) -> String {
    format!("soldier-{index}")
}

pub(crate) fn index_of(key: &str) -> Option<usize> {
    key.strip_prefix("soldier-")?.parse().ok()
}
