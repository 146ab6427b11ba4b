//! What never changes during a battle.

use brick_rules::{Field, Profile, Ruleset, Side};
use brick_text::{Names, ProfileName, Text};
use serde::Serialize;
use ts_rs::TS;

use crate::game::{Game, Player};

#[derive(Debug, Serialize, TS)]
pub(crate) struct Brief {
    title: Text,
    sides: [Text; 2],
    units: Vec<Text>,
    profiles: Vec<ProfileView>,
    field: Field,
    rules: Ruleset,
    players: [Player; 2],
    /// The sides that this client gives orders for.
    seats: Vec<Side>,
}

/// A profile with its name, its artwork and its ability in words.
#[derive(Debug, Serialize, TS)]
pub(crate) struct ProfileView {
    name: Text,
    look: String,
    leader: bool,
    ability: Option<Text>,
    stats: Profile,
}

impl ProfileView {
    pub(crate) fn of(profile: &Profile, name: &ProfileName) -> Self {
        Self {
            name: name.name.clone(),
            look: name.look.clone(),
            leader: profile.is_leader(),
            ability: profile.command.as_ref().map(brick_text::ability),
            stats: *profile,
        }
    }
}

impl Brief {
    pub(crate) fn of(game: &Game, seats: &[Side]) -> Self {
        let setup = &game.record.setup;
        let Names { title, sides, units, profiles, .. } = game.record.names.clone();
        let profiles = setup.profiles.iter().zip(&profiles);
        Self {
            title,
            sides,
            units,
            profiles: profiles.map(|(profile, name)| ProfileView::of(profile, name)).collect(),
            field: setup.field.clone(),
            rules: setup.rules,
            players: game.players,
            seats: seats.to_vec(),
        }
    }
}
