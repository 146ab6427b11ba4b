//! The table of profiles.

use brick_files::NamedProfile;
use brick_rules::{Inches, Role, Ruleset, Shot};
use brick_text::{Args, Described, Text, command, role, say, tag, term};
use serde::Serialize;
use ts_rs::TS;

use crate::Passage;

const COLUMNS: [&str; 8] =
    ["figure", "speed", "reach", "melee", "shot", "defence", "wounds", "points"];

/// The figures' numbers, in words.
#[derive(Debug, Serialize, TS)]
pub struct ProfileTable {
    /// Its title, and how to read it.
    pub heading: Passage,
    /// The heads of its columns; the first is over the names.
    pub columns: Vec<Text>,
    /// One for each profile.
    pub rows: Vec<ProfileRow>,
}

/// One kind of figure.
#[derive(Debug, Serialize, TS)]
pub struct ProfileRow {
    /// What he is called.
    pub name: Text,
    /// His artwork.
    pub look: String,
    /// The name of his portrait, if he has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<String>,
    /// What sets him apart from a plain warrior; may be empty.
    pub notes: Text,
    /// One for each column after the first.
    pub cells: Vec<Text>,
}

impl ProfileTable {
    pub(crate) fn of(rules: &Ruleset, profiles: &[NamedProfile]) -> Self {
        Self {
            heading: Passage::of("book-profiles", rules),
            columns: COLUMNS.map(|column| term("book-column", column)).into(),
            rows: profiles.iter().map(row).collect(),
        }
    }
}

fn row(NamedProfile { profile, name, lore }: &NamedProfile) -> ProfileRow {
    let notes = [
        (profile.role != Role::Warrior).then(|| role(profile.role)),
        profile.skirmisher.then(|| say("book-skirmisher", &Args::new())),
        profile.is_large().then(|| say("book-base", &Args::new().number("base", profile.base))),
        profile.command.as_ref().map(|it| command(it, lore)),
    ];
    let abilities: Vec<_> =
        Described::all_of(profile, lore).into_iter().map(|it| it.name).collect();
    let tags: Vec<_> = profile.tags.iter().map(|it| tag(it, lore)).collect();
    let shot = profile.shot.map_or(Text::same("—"), shot);
    ProfileRow {
        name: name.name.clone(),
        look: name.look.clone(),
        picture: name.picture.clone(),
        notes: Text::joined(notes.iter().flatten().chain(&tags).chain(&abilities), "; "),
        cells: vec![
            inches(profile.speed),
            inches(profile.reach),
            roll(profile.dice, profile.attack),
            shot,
            Text::same(profile.defence.to_string()),
            Text::same(profile.wounds.to_string()),
            Text::same(profile.points.to_string()),
        ],
    }
}

pub(crate) fn shot(Shot { range, attack }: Shot) -> Text {
    say("book-shot", &Args::new().text("roll", roll(1, attack)).number("range", range))
}

pub(crate) fn inches(length: Inches) -> Text {
    say("book-inches", &Args::new().number("length", length))
}

pub(crate) fn roll(dice: u8, attack: i8) -> Text {
    let args = Args::new().number("dice", dice);
    let args = if attack == 0 { args.word("attack", "") } else { args.signed("attack", attack) };
    say("book-roll", &args)
}
