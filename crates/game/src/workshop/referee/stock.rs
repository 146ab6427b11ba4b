//! What a file may put on its table, and its goals in words. A faulty file has them too.

use std::collections::BTreeSet;

use brick_files::{NamedProfile, Sketch};
use brick_rules::{Goal, TerrainLook};
use brick_text::{Described, Text, goal, tag};
use serde::Serialize;
use ts_rs::TS;

use crate::view::ProfileView;

#[derive(Debug, Serialize, TS)]
pub(crate) struct Stock {
    /// Every profile that the file may name, its own first.
    roster: Vec<RosterEntry>,
    terrain: Vec<TerrainEntry>,
    /// Every tag that those profiles have, roles included, with its name.
    tags: Vec<(String, Text)>,
    /// Red's and blue's, as they are listed.
    goals: [Vec<Option<WordedGoal>>; 2],
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct RosterEntry {
    key: String,
    profile: ProfileView,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct TerrainEntry {
    key: String,
    name: Text,
    about: Option<Text>,
    look: TerrainLook,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct WordedGoal {
    sentence: Text,
    /// The first round at whose end it is judged.
    from_round: u8,
    /// Whether, with no count, it takes all whom it is about.
    takes_all: bool,
}

impl Stock {
    pub(super) fn of(sketch: &Sketch) -> Self {
        let Sketch { profiles, lore, rounds, .. } = sketch;
        let entry = |it: &NamedProfile| RosterEntry {
            key: it.name.id.clone(),
            profile: ProfileView::named(it),
        };
        let terrain = lore.terrain.iter().map(|(key, kind)| {
            let said = Described::terrain(key, kind, lore);
            let about = (said.does.is_some() || said.text.is_some()).then(|| said.all());
            TerrainEntry { key: sketch.spelt(key).into(), name: said.name, about, look: kind.look }
        });
        let tags = profiles.iter().flat_map(|NamedProfile { profile, .. }| {
            profile.tags.iter().map(String::as_str).chain([profile.role.tag()])
        });
        let tags = tags.collect::<BTreeSet<_>>().into_iter();
        let worded = |it: &Goal| WordedGoal {
            sentence: goal(it, lore, *rounds),
            from_round: it.first_round(*rounds),
            takes_all: it.takes_all(),
        };
        let goals = sketch
            .goals
            .each_ref()
            .map(|own| own.iter().map(|it| it.as_ref().map(worded)).collect());
        Self {
            roster: profiles.iter().map(entry).collect(),
            terrain: terrain.collect(),
            tags: tags.map(|key| (sketch.spelt(key).into(), tag(key, lore))).collect(),
            goals,
        }
    }
}
