//! A scenario file.

use brick_rules::{Battle, Field, Flaw, Forces, Ruleset, Setup};
use brick_text::{Args, Names, Problem, Text};

use crate::embedded::ARMIES;
use crate::flaws::flaw_problem;
use crate::input::{self, Node, Table, problem};
use crate::shape::ScenarioDoc;
use crate::terrain::read_field;
use crate::{Army, builtin};

/// A field, and what may be brought to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// What it is called.
    pub name: Text,
    /// A sentence or two about it; may be empty.
    pub about: Text,
    /// The table and its terrain.
    pub field: Field,
    /// The id of the built-in army that a side gets unless it brings another.
    pub army: String,
    /// The most that an army may cost, if there is a limit.
    pub points: Option<u32>,
    /// The most units that an army may have, if there is a limit.
    pub units: Option<u32>,
}

impl Scenario {
    /// Reads a scenario.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        Self::of_tree(&input::parse(bytes)?, &builtin().rules.ruleset)
    }

    /// The engine checks a field only as part of a setup, for which any ruleset will do.
    pub(crate) fn of_tree(tree: &Node, rules: &Ruleset) -> Result<Self, Vec<Problem>> {
        input::read(tree, &ScenarioDoc::keys(), |file| {
            let about = file.child("about").filter(|it| !it.is_blank()).and_then(|it| it.read());
            let (name, about) = (file.need("name"), about.unwrap_or_default());
            let armies: Vec<_> = ARMIES.iter().map(|&(id, _)| id).collect();
            let army = file.child("army").and_then(|it| it.choice(&armies)).unwrap_or(armies[0]);
            let (points, units) = (file.get("points"), file.get("units"));
            let field = read_field(file)?;
            check_walls(file, &field, rules);
            Some(Self { name: name?, about, field, army: army.to_owned(), points, units })
        })
    }

    /// Every limit of this scenario that an army exceeds.
    pub fn check(&self, army: &Army) -> Result<(), Vec<Problem>> {
        let problems = self.exceeded(&army.name, army.points(), army.units().len());
        if problems.is_empty() { Ok(()) } else { Err(problems) }
    }

    pub(crate) fn exceeded(&self, army: &Text, points: u32, units: usize) -> Vec<Problem> {
        let limits = [
            ("too-many-points", points, self.points),
            ("too-many-units", units as u32, self.units),
        ];
        let exceeded = limits.into_iter().filter_map(|(code, count, most)| {
            let args = Args::new().number("most", most.filter(|&most| count > most)?);
            let args = args.text("army", army.clone()).text("scenario", self.name.clone());
            Some(problem(code, &args.number("count", count)))
        });
        exceeded.collect()
    }
}

fn check_walls(file: &Table, field: &Field, rules: &Ruleset) {
    let forces = Forces::Armies(Default::default());
    let empty = Setup { rules: *rules, profiles: Vec::new(), field: field.clone(), forces };
    for flaw in Battle::new(&empty).err().unwrap_or_default() {
        let path = match flaw {
            Flaw::WallsOverlap { wall, .. } => format!("walls.{}", wall.index()),
            _ => String::new(),
        };
        file.find(&path).report(flaw_problem(&flaw, &Names::default()));
    }
}
