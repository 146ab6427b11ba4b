//! A campaign file: a company, and the chapters that it may go through.

mod legends;
mod reading;

use brick_rules::Lore;
use brick_text::Text;
use serde_json::Value;

pub use legends::legends;

use crate::loan::tables_of;
use crate::{ArmyUnit, FORMAT, NamedProfile, Rules, Scenario, folded};

/// A story of battles. Every chapter can be reached from the first, and every way leads to an end.
#[derive(Clone, Debug)]
pub struct Campaign {
    /// What it is called.
    pub name: Text,
    /// A few words about it; may be empty.
    pub about: Text,
    /// The rules of its edition.
    pub rules: Rules,
    /// What the company is called.
    pub company: Text,
    /// The units that it starts with.
    pub units: Vec<ArmyUnit>,
    /// And the points to spend.
    pub purse: u32,
    /// The keys of those who can be hired from the start. Two of the first make a legal unit.
    pub recruits: Vec<String>,
    /// The keys of the abilities that a veteran may earn.
    pub talents: Vec<String>,
    /// What its men are called, in turn.
    pub names: Vec<Text>,
    /// The first is where it begins.
    pub chapters: Vec<Chapter>,
    /// The ruleset's, with its own.
    pub lore: Lore,
    profiles: Vec<NamedProfile>,
}

/// One battle, with its story. The company is red.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// Its key.
    pub id: String,
    /// The field and the goals, whose name is the chapter's.
    pub mission: Scenario,
    /// Its place on the map, from 0 to 100 east and north.
    pub at: [f64; 2],
    /// The story before the battle.
    pub before: Text,
    /// The story after a victory.
    pub won: Text,
    /// And after anything else; may be empty.
    pub lost: Text,
    /// Blue's army.
    pub enemy: Vec<ArmyUnit>,
    /// What a victory adds to the purse.
    pub spoils: u32,
    /// The keys of those who can be hired from here on.
    pub recruits: Vec<String>,
    /// The keys of those of red's troops who join the company, if they last.
    pub stay: Vec<String>,
    /// Where it leads: nowhere at an end, and to several places at a fork.
    pub next: Vec<Way>,
}

/// A way to a chapter.
#[derive(Clone, Debug)]
pub struct Way {
    /// The chapter's id.
    pub to: String,
    /// What a fork calls it.
    pub words: Text,
}

impl Campaign {
    /// The chapter of an id.
    pub fn chapter(&self, id: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|it| it.id == id)
    }

    /// Its own profile of a key, or else the ruleset's.
    pub fn profile(&self, key: &str) -> Option<&NamedProfile> {
        let key = folded(key);
        self.profiles.iter().find(|it| folded(&it.name.id) == key)
    }

    /// An army's file in JSON form, which holds some profiles in full. `units` name them by key.
    pub fn army_file(&self, name: &Text, profiles: &[NamedProfile], units: Value) -> Value {
        let mut lore = Lore::default();
        for NamedProfile { lore: own, .. } in profiles {
            lore.abilities.extend(own.abilities.clone());
            lore.terrain.extend(own.terrain.clone());
            lore.tags.extend(own.tags.clone());
        }
        let mut file = tables_of(profiles, &lore, &Lore::default());
        (file["format"], file["name"]) = (FORMAT.into(), serde_json::json!(name));
        file["units"] = units;
        file
    }
}
