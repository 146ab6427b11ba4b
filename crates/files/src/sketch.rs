//! A position or a scenario that is being edited, and must be drawn whatever its faults.

use std::collections::BTreeMap;

use brick_rules::{Goal, Lore, Mission, Side};
use brick_text::code;

use crate::appraisal::profiles;
use crate::force::read_goal;
use crate::input::{self, Entry, Faults, Value, folded};
use crate::lore::read_lore;
use crate::{NamedProfile, Rules};

/// As much of a file as can be read.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// The sound profiles that it may name: its own, then the ruleset's.
    pub profiles: Vec<NamedProfile>,
    /// The ruleset's abilities, terrain and tags, with its own laid over them.
    pub lore: Lore,
    /// How many rounds it lasts.
    pub rounds: u8,
    /// Red's listed goals and blue's, each if it can be read.
    pub goals: [Vec<Option<Goal>>; 2],
    spellings: BTreeMap<String, String>,
}

impl Sketch {
    /// A file that does not parse has only what the rules give it.
    pub fn read(bytes: &[u8], rules: &Rules) -> Self {
        let (tree, unheard) =
            (input::parse(bytes).unwrap_or_else(|_| Value::Null.into()), Faults::unheard());
        let file = Entry::root(&tree, &unheard);
        let goals = |side| {
            let listed = file.child(&code(side))?.child("goals")?.list(Mission::MOST_LISTED)?;
            Some(listed.iter().map(|it| read_goal(it, side)).collect())
        };
        let own = ["tags", "terrain"].map(|table| file.child(table)?.pairs());
        let own = own.into_iter().flatten().flatten();
        Self {
            profiles: profiles(&tree, rules),
            lore: read_lore(&file, rules.lore()),
            rounds: file
                .child("rounds")
                .and_then(|it| it.read())
                .unwrap_or(rules.ruleset.battle.rounds),
            goals: Side::BOTH.map(|side| goals(side).unwrap_or_default()),
            spellings: own.map(|(key, _)| (folded(key), key.to_owned())).collect(),
        }
    }

    /// The key of a tag or of a kind of terrain, as the file spells it.
    pub fn spelt<'a>(&'a self, key: &'a str) -> &'a str {
        self.spellings.get(key).map_or(key, String::as_str)
    }
}
