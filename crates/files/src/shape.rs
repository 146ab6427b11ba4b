//! The keys of each hand-written format and what they hold. Schemas are made from these, and so
//! is a file's canonical form. A test holds them to the readers.

use brick_rules::{Face, Place, Role, Side, Skill};
use serde::Deserialize;

use crate::builtin;
use crate::content::ARMIES;
use crate::input::variants;
use crate::look::LOOKS;
use crate::rules::fields;

/// A kind of file that people write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "see docs/formats.md")]
pub enum Kind {
    Ruleset,
    Army,
    Scenario,
    Position,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Format,
    Number,
    Whole,
    Degrees,
    Switch,
    Words,
    /// Words, or `{ en, ru }`.
    Name,
    Point,
    Choice(Vec<&'static str>),
    ProfileKey,
    List(Box<Shape>),
    /// Profiles under any keys.
    Profiles,
    Table(Vec<Key>),
}

#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub required: bool,
}

use Shape::*;

fn may(name: &'static str, shape: Shape) -> Key {
    Key { name, shape, required: false }
}

fn must(name: &'static str, shape: Shape) -> Key {
    Key { name, shape, required: true }
}

fn list(shape: Shape) -> Shape {
    List(Box::new(shape))
}

impl Kind {
    pub(crate) fn shape(self) -> Shape {
        let keys = match self {
            Self::Ruleset => ruleset(),
            Self::Army => army(),
            Self::Scenario => scenario(),
            Self::Position => position(),
        };
        Table([vec![must("format", Format)], keys].concat())
    }
}

pub(crate) fn profile() -> Shape {
    Table([vec![may("name", Name), may("look", Choice(LOOKS.to_vec()))], numbers()].concat())
}

fn numbers() -> Vec<Key> {
    let modifier = ["attack", "shooting", "defence", "speed"].map(|key| may(key, Whole));
    let command =
        vec![may("modifier", Table(modifier.into())), may("skill", Choice(variants::<Skill>()))];
    vec![
        may("role", Choice(variants::<Role>())),
        may("speed", Number),
        may("reach", Number),
        may("skirmisher", Switch),
        may("dice", Whole),
        may("attack", Whole),
        may("defence", Whole),
        may("wounds", Whole),
        may("shot", Table(vec![must("range", Number), may("attack", Whole)])),
        may("command", Table(command)),
        may("points", Whole),
    ]
}

fn ruleset() -> Vec<Key> {
    let profiles = vec![may("plain", Table(numbers())), may("profiles", Profiles)];
    let fields = fields(&builtin().rules.ruleset);
    let sections = fields.chunk_by(|a, b| a.section == b.section).map(|section| {
        let keys = section.iter().map(|it| may(it.key, it.shape.clone()));
        may(section[0].section, Table(keys.collect()))
    });
    [vec![may("name", Name)], sections.collect(), profiles].concat()
}

fn army() -> Vec<Key> {
    let post = must("post", Choice(variants::<Face>()));
    let unit = vec![
        may("name", Name),
        must("front", list(ProfileKey)),
        may("rear", list(ProfileKey)),
        may("attached", Table(vec![must("profile", ProfileKey), post, may("gap", Number)])),
    ];
    vec![must("name", Name), may("profiles", Profiles), must("units", list(Table(unit)))]
}

fn pose() -> Vec<Key> {
    vec![must("at", Point), may("facing", Degrees)]
}

fn field() -> Vec<Key> {
    let slab = Table([pose(), vec![must("width", Number), must("depth", Number)]].concat());
    vec![
        may("table", Table(vec![may("width", Number), may("depth", Number)])),
        may("objectives", list(Point)),
        may("walls", list(slab.clone())),
        may("woods", list(Table(vec![must("at", Point), must("radius", Number)]))),
        may("roads", list(slab)),
    ]
}

fn scenario() -> Vec<Key> {
    let head = vec![
        must("name", Name),
        may("about", Name),
        may("army", Choice(ARMIES.iter().map(|&(id, _)| id).collect())),
        may("points", Whole),
        may("units", Whole),
    ];
    [head, field()].concat()
}

fn position() -> Vec<Key> {
    let side = Choice(variants::<Side>());
    let figure = vec![
        must("id", Words),
        must("profile", ProfileKey),
        may("place", Choice(variants::<Place>())),
        may("at", Point),
        may("facing", Degrees),
        may("abandoned", Switch),
        may("wounded", Whole),
    ];
    let unit = vec![
        must("id", Words),
        may("name", Name),
        must("side", side.clone()),
        may("tray", Table(pose())),
        must("figures", list(Table(figure))),
    ];
    let head = vec![may("name", Name), may("round", Whole), may("turn", side)];
    [head, field(), vec![may("profiles", Profiles), must("units", list(Table(unit)))]].concat()
}
