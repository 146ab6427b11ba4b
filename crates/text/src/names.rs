//! What the things in a battle are called. The battle itself knows only ids.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Text;

/// The names that go with a setup, in the order of its ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Names {
    /// The scenario or position.
    pub title: Text,
    /// Red's army and blue's. They differ even when both brought the same one.
    pub sides: [Text; 2],
    /// Each unit.
    pub units: Vec<Text>,
    /// Each profile.
    pub profiles: Vec<ProfileName>,
    /// Each figure's id in its position file; empty for a battle of armies.
    pub figures: Vec<String>,
}

/// What a profile is called and how it is drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ProfileName {
    /// Its key in files.
    pub id: String,
    /// Its name for people.
    pub name: Text,
    /// Which artwork the table uses for it.
    pub look: String,
}
