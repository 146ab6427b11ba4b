//! The rulebook's diagrams: the positions of `content/diagrams`, judged under the rules in play.

use brick_files::{NamedProfile, Start, builtin};
use brick_rules::Rule::{self, *};
use brick_rules::Side::{Blue, Red};
use brick_rules::{Battle, Ruleset, judge};
use brick_text::Names;

use crate::marks::Layer::{self, Arcs, Blows, Flights, Gaps, Limits, Needs, Posts, Reaches};
use crate::marks::marks;
use crate::{Marks, Passage};

struct DiagramSpec {
    id: &'static str,
    file: &'static [u8],
    rules: &'static [Rule],
    layers: &'static [Layer],
}

macro_rules! diagram {
    ($id:literal, $rules:expr, $layers:expr) => {
        DiagramSpec {
            id: $id,
            file: include_bytes!(concat!("../../../content/diagrams/", $id, ".toml")),
            rules: &$rules,
            layers: &$layers,
        }
    };
}

const DIAGRAMS: &[DiagramSpec] = &[
    diagram!("box", [A6, A2, A4, R3], [Posts]),
    diagram!("arcs", [A7, R5, R8], [Arcs(Blue)]),
    diagram!("reach", [A5, A9, R6], [Blows(Red), Reaches(Red)]),
    diagram!("flank", [A10, R7], [Blows(Red), Needs(Red)]),
    diagram!("rear", [A11], [Blows(Red), Needs(Red)]),
    diagram!("limit", [A12, A13, R4, R9, R10], [Limits, Gaps]),
    diagram!("wall", [H11], [Limits, Blows(Red), Needs(Red)]),
    diagram!("flight", [A15, R12, R13], [Flights]),
    diagram!("rejoining", [A16, R14, R15], [Flights]),
];

/// A position with the engine's verdict on it.
#[derive(Debug)]
pub struct Diagram {
    /// The name of its file.
    pub id: &'static str,
    /// The rules that it shows. In the book it follows the first.
    pub rules: &'static [Rule],
    /// Its title, and how to read it.
    pub caption: Passage,
    /// The position, with whoever is too far from his unit already Abandoned.
    pub battle: Battle,
    /// What its things are called.
    pub names: Names,
    /// Its figures' profiles, by id.
    pub cast: Vec<NamedProfile>,
    /// What is drawn over it.
    pub marks: Marks,
}

/// The diagrams under a ruleset. A given profile takes the place of the built-in one of the same
/// key, unless his base is too large for it. A diagram whose position these rules do not allow is
/// left out.
pub fn diagrams(rules: &Ruleset, profiles: &[NamedProfile]) -> Vec<Diagram> {
    DIAGRAMS.iter().filter_map(|diagram| diagram.draw(rules, profiles)).collect()
}

impl DiagramSpec {
    fn draw(&self, rules: &Ruleset, profiles: &[NamedProfile]) -> Option<Diagram> {
        let Start { mut setup, mut names } =
            Start::read_position(self.file, &builtin().rules).ok()?;
        let recast = |(profile, name): (_, brick_text::ProfileName)| {
            let given = profiles.iter().find(|it| it.name.id == name.id);
            let given = given.filter(|it| !it.profile.is_large()).cloned();
            given.unwrap_or(NamedProfile { lore: setup.lore.used_by(&profile), profile, name })
        };
        let cast: Vec<_> = setup.profiles.into_iter().zip(names.profiles).map(recast).collect();
        (setup.profiles, names.profiles) =
            cast.iter().map(|it| (it.profile.clone(), it.name.clone())).unzip();
        cast.iter().for_each(|it| setup.lore.extend(it.lore.clone()));
        setup.rules = *rules;
        let judgement = judge(&Battle::new(&setup).ok()?);
        let caption = Passage::of(&format!("diagram-{}", self.id), rules);
        names.title = caption.title.clone();
        let (marks, battle) = (marks(&judgement, self.layers), judgement.table);
        Some(Diagram { id: self.id, rules: self.rules, caption, battle, names, cast, marks })
    }
}
