//! What the things in a battle are called. The battle itself knows only ids.

use brick_rules::{AreaId, Battle, FigureId, Ground, Side, StandId, UnitId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::terms::term;
use crate::{Args, Imprint, Text, say};

/// The names that go with a setup, in the order of its ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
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
    /// The pictures and chapters of its edition, if that has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub edition: Option<Imprint>,
}

/// What a profile is called and how it is drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct ProfileName {
    /// Its key in files.
    pub id: String,
    /// Its name for people.
    pub name: Text,
    /// Which artwork the table uses for it.
    pub look: String,
    /// The name of his portrait among his edition's pictures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<String>,
}

impl Names {
    /// His profile's name.
    pub fn figure(&self, battle: &Battle, figure: FigureId) -> Text {
        let known = battle.figure_ids().nth(figure.index());
        let profile = known.and_then(|it| self.profiles.get(battle.figure(it).profile.index()));
        profile.map_or_else(|| numbered("name-figure", figure.index()), |it| it.name.clone())
    }

    /// With a number among his side's namesakes, if he has any. He keeps it in any unit.
    pub(crate) fn numbered(&self, battle: &Battle, figure: FigureId) -> Text {
        let kind = |it| (battle.side_of(it), battle.figure(it).profile);
        let namesakes = battle.figure_ids().filter(|&it| kind(it) == kind(figure));
        among(self.figure(battle, figure), figure, namesakes)
    }

    /// Numbers the units of one side that have the same name.
    pub fn tell_apart(units: &[Text]) -> Vec<Text> {
        let distinct = |(index, name): (usize, &Text)| {
            among(name.clone(), index, (0..units.len()).filter(|&it| units[it] == *name))
        };
        units.iter().enumerate().map(distinct).collect()
    }

    /// A unit's bare name.
    pub fn unit(&self, unit: UnitId) -> Text {
        self.units.get(unit.index()).cloned().unwrap_or_else(|| numbered("name-unit", unit.index()))
    }

    /// A unit as the subject of a sentence. English gives it a plural verb, which suits
    /// "Bowmen" and "Gate Guard" but not a label such as "Unit 1" or "B".
    pub(crate) fn troops(&self, unit: UnitId) -> Text {
        let name = self.unit(unit);
        let last = name.en.rsplit(' ').next().unwrap_or_default();
        let is_label = last.chars().count() == 1 || last.ends_with(char::is_numeric);
        let id = if is_label { "name-labelled-troops" } else { "name-troops" };
        say(id, &Args::new().text("unit", name))
    }

    /// A side's army, or its colour if that has no name.
    pub fn side(&self, side: Side) -> Text {
        let name = &self.sides[side.index()];
        if *name == Text::default() { term("side", side) } else { name.clone() }
    }

    /// A side as it follows the word for an army: Russian declines a colour, and quotes a name.
    pub(crate) fn army(&self, side: Side) -> Text {
        let name = self.side(side);
        if name == term("side", side) {
            term("name-army", side)
        } else {
            say("name-army", &Args::new().text("name", name))
        }
    }

    /// The unit on a tray, or the figure on a base, as the middle of a sentence would name it.
    pub fn stand(&self, battle: &Battle, stand: StandId) -> Text {
        match stand {
            StandId::Tray(unit) => say("name-tray", &Args::new().text("unit", self.unit(unit))),
            StandId::Base(figure) => self.figure(battle, figure),
        }
    }
}

/// The name of an area's kind.
pub fn area_name(battle: &Battle, area: AreaId) -> Text {
    Ground::of(battle, area).map(|it| it.kind.name.clone()).unwrap_or_default()
}

fn among<T: PartialEq>(name: Text, own: T, mut all: impl Iterator<Item = T> + Clone) -> Text {
    let has_namesakes = all.clone().nth(1).is_some();
    match all.position(|it| it == own) {
        Some(index) if has_namesakes => {
            Text::each(|lang| format!("{} {}", name.get(lang), index + 1))
        }
        _ => name,
    }
}

fn numbered(id: &str, index: usize) -> Text {
    say(id, &Args::new().count("number", index + 1))
}
