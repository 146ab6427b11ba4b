//! A profile's fields as the columns of a table.

use brick_rules::{Command, CommandModifier, Profile};
use brick_text::{Args, Lang, Text, role, say, term};

/// What a column shows for a profile.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Number(f64),
    Words(Text),
}

impl Cell {
    pub(crate) fn switch(on: bool) -> Self {
        Self::Words(say(if on { "cell-yes" } else { "cell-no" }, &Args::new()))
    }

    pub(crate) fn words(self) -> Text {
        match self {
            Self::Empty => Text::same("—"),
            Self::Number(number) => say("cell-number", &Args::new().number("number", number)),
            Self::Words(words) => words,
        }
    }
}

pub(crate) struct Column {
    /// The dotted key in a profile's table.
    pub path: &'static str,
    pub cell: fn(&Profile) -> Cell,
}

impl Column {
    pub(crate) fn heading(&self) -> Text {
        heading(self.path)
    }
}

/// `column-PATH` lists what people call a column, with `|` between.
pub(super) fn headings(path: &str, lang: Lang) -> Vec<String> {
    let all = say(&format!("column-{}", path.replace('.', "-")), &Args::new());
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

const fn column(path: &'static str, cell: fn(&Profile) -> Cell) -> Column {
    Column { path, cell }
}

fn number(value: impl Into<f64>) -> Cell {
    Cell::Number(value.into())
}

fn modifier(profile: &Profile, part: fn(CommandModifier) -> i8) -> Cell {
    match profile.command {
        Some(Command::Modifier(modifier)) => number(part(modifier)),
        _ => Cell::Empty,
    }
}

/// The columns that say what he can do.
pub(crate) const COLUMNS: &[Column] = &[
    column("role", |it| Cell::Words(role(it.role))),
    column("speed", |it| number(it.speed)),
    column("reach", |it| number(it.reach)),
    column("skirmisher", |it| Cell::switch(it.skirmisher)),
    column("dice", |it| number(it.dice)),
    column("attack", |it| number(it.attack)),
    column("defence", |it| number(it.defence)),
    column("wounds", |it| number(it.wounds)),
    column("shot.range", |it| it.shot.map_or(Cell::Empty, |shot| number(shot.range))),
    column("shot.attack", |it| it.shot.map_or(Cell::Empty, |shot| number(shot.attack))),
    column("command.skill", |it| match it.command {
        Some(Command::Skill(skill)) => Cell::Words(term("skill", skill)),
        _ => Cell::Empty,
    }),
    column("command.modifier.attack", |it| modifier(it, |it| it.attack)),
    column("command.modifier.shooting", |it| modifier(it, |it| it.shooting)),
    column("command.modifier.defence", |it| modifier(it, |it| it.defence)),
    column("command.modifier.speed", |it| modifier(it, |it| it.speed)),
    column("points", |it| number(it.points)),
];
