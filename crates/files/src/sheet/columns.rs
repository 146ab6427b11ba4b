//! A profile's fields as the columns of a table.

use std::sync::LazyLock;

use brick_rules::{Command, CommandModifier, Lore, Profile, with_profile_fields};
use brick_text::{Args, Lang, Text, phrase, role, say};

use crate::input::Value;
use crate::shape::{Holds, Scalar};

/// One cell of a table that is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Nothing.
    Empty,
    /// With the decimal mark of the table's language.
    Number(f64),
    /// Never a formula.
    Words(Text),
}

impl Cell {
    pub(crate) fn switch(on: bool) -> Self {
        Self::Words(phrase(if on { "cell-yes" } else { "cell-no" }))
    }

    pub(crate) fn words(self) -> Text {
        match self {
            Self::Empty => Text::same("—"),
            Self::Number(number) => say("cell-number", &Args::new().number("number", number)),
            Self::Words(words) => words,
        }
    }
}

impl From<Value> for Cell {
    fn from(scalar: Value) -> Self {
        match scalar {
            Value::Number(number) => Self::Number(number),
            other => Self::switch(other == Value::Switch(true)),
        }
    }
}

type CellOf = dyn Fn(&Profile, &Lore) -> Cell + Send + Sync;

pub(crate) struct Column {
    /// The dotted key in a profile's table.
    pub path: &'static str,
    pub holds: Holds,
    pub cell: Box<CellOf>,
}

impl Column {
    pub(crate) fn heading(&self) -> Text {
        heading(self.path)
    }
}

/// `column-PATH` lists what people call a column, with `|` between.
pub(super) fn headings(path: &str, lang: Lang) -> Vec<String> {
    let all = phrase(&format!("column-{}", path.replace('.', "-")));
    all.get(lang).split('|').map(|it| it.trim().to_owned()).collect()
}

/// The one that is written.
pub(super) fn heading(path: &str) -> Text {
    Text::each(|lang| headings(path, lang).swap_remove(0))
}

/// The columns that say who he is. An export has all but `name`, which stands for both languages.
pub(super) const NAMING: [&str; 5] = ["key", "name", "name.en", "name.ru", "look"];

/// A column of a person's own remarks, which is passed over.
pub(super) const NOTES: &str = "notes";

pub(super) fn paths() -> impl Iterator<Item = &'static str> {
    NAMING.into_iter().chain(COLUMNS.iter().map(|it| it.path)).chain([NOTES])
}

pub(super) fn is_naming(path: &str) -> bool {
    path == "key" || path.starts_with("name")
}

/// What messages call a profile's keys, for someone who sees a table or a form and not a file.
pub(crate) fn labels() -> impl Iterator<Item = (&'static str, Text)> {
    paths().chain(["command"]).map(|it| (it, heading(it)))
}

fn scalar<T: Scalar + 'static>(path: &'static str, get: fn(&Profile) -> Option<T>) -> Column {
    let cell = move |it: &_, _: &_| get(it).map_or(Cell::Empty, |it| it.value().into());
    Column { path, holds: T::HOLDS, cell: Box::new(cell) }
}

fn word(path: &'static str, cell: fn(&Profile, &Lore) -> Cell) -> Column {
    Column { path, holds: Holds::Word, cell: Box::new(cell) }
}

fn abilities<'a>(keys: impl IntoIterator<Item = &'a String>, lore: &Lore) -> Cell {
    let name = |key: &String| lore.abilities.get(key).map_or(Text::same(key), |it| it.name.clone());
    listed(keys.into_iter().map(name).collect())
}

fn tags(keys: &[String], lore: &Lore) -> Cell {
    listed(keys.iter().map(|key| lore.tags.get(key).cloned().unwrap_or(Text::same(key))).collect())
}

fn listed(names: Vec<Text>) -> Cell {
    if names.is_empty() { Cell::Empty } else { Cell::Words(Text::joined(&names, ", ")) }
}

fn command_columns() -> Vec<Column> {
    fn modifier(profile: &Profile) -> Option<CommandModifier> {
        if let Some(Command::Modifier(it)) = profile.command { Some(it) } else { None }
    }
    vec![
        word("command.skill", |it, lore| abilities(it.skill(), lore)),
        scalar("command.modifier.attack", |it| Some(modifier(it)?.attack)),
        scalar("command.modifier.shooting", |it| Some(modifier(it)?.shooting)),
        scalar("command.modifier.defence", |it| Some(modifier(it)?.defence)),
        scalar("command.modifier.speed", |it| Some(modifier(it)?.speed)),
    ]
}

macro_rules! columns {
    (role) => { vec![word("role", |it, _| Cell::Words(role(it.role)))] };
    (shot) => {
        vec![scalar("shot.range", |it| Some(it.shot?.range)), scalar("shot.attack", |it| Some(it.shot?.attack))]
    };
    (tags) => { vec![word("tags", |it, lore| tags(&it.tags, lore))] };
    (abilities) => { vec![word("abilities", |it, lore| abilities(&it.abilities, lore))] };
    (command) => { command_columns() };
    ($key:ident) => { vec![scalar(stringify!($key), |it| Some(it.$key))] };
    ($($(#[$meta:meta])* $key:ident: $kind:ty $(=> $check:expr)?;)*) => {
        [$(columns!($key)),*].into_iter().flatten().collect()
    };
}

/// The columns that say what he can do.
pub(crate) static COLUMNS: LazyLock<Vec<Column>> = LazyLock::new(|| with_profile_fields!(columns));

/// A profile's fields that are one value each, by key.
pub fn profile_fields() -> impl Iterator<Item = (&'static str, Holds)> {
    COLUMNS.iter().filter(|it| !it.path.contains('.')).map(|it| (it.path, it.holds))
}
