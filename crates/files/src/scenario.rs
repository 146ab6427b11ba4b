//! A scenario file.

use std::sync::Arc;

use brick_rules::{
    Arrival, Battle, Field, Flaw, Forces, Lore, Mission, Point, Ruleset, Setup, Side, UnitId,
};
use brick_text::{Args, Names, Problem, ProfileName, Text, code};

use crate::cast::Cast;
use crate::embedded::ARMIES;
use crate::flaws::flaw_problem;
use crate::force::Setting;
use crate::input::{self, Entry, Faults, Node, Table, folded, problem};
use crate::roster::Roster;
use crate::shape::ScenarioDoc;
use crate::terrain::{lore_of, read_field};
use crate::{Army, ArmyUnit, Doc, Force, Rules, Size};

/// A field, what may be brought to it, and what must be done there.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// What it is called.
    pub name: Text,
    /// A sentence or two about it; may be empty.
    pub about: Text,
    /// The table and its terrain.
    pub field: Field,
    /// The kinds of its areas, and the names of the tags that its goals ask about.
    pub lore: Lore,
    /// How many rounds are played, if not as many as the ruleset says.
    pub rounds: Option<u8>,
    /// Red's part and blue's.
    pub forces: [Force; 2],
    /// Kept so that it can be read again under other rules.
    pub(crate) source: Arc<Node>,
    armies: Vec<String>,
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.about, &self.field, &self.lore, self.rounds, &self.forces)
            == (&other.name, &other.about, &other.field, &other.lore, other.rounds, &other.forces)
    }
}

impl Scenario {
    const MOST_ROUNDS: u8 = 100;

    /// Reads a scenario that may name the built-in armies.
    pub fn read(bytes: &[u8], rules: &Rules) -> Result<Self, Vec<Problem>> {
        Self::of_source(input::parse(bytes)?.into(), rules, &built_in_armies())
    }

    /// Reads one that may also name the armies of an edition, by these ids.
    pub fn read_among(bytes: &[u8], rules: &Rules, own: &[&str]) -> Result<Self, Vec<Problem>> {
        Self::of_source(input::parse(bytes)?.into(), rules, &[own, &built_in_armies()].concat())
    }

    /// Reads one that is apart from its edition, and so may name any army.
    pub fn read_apart(bytes: &[u8], rules: &Rules) -> Result<Self, Vec<Problem>> {
        Self::of_source_apart(input::parse(bytes)?.into(), rules)
    }

    pub(crate) fn of_source_apart(source: Arc<Node>, rules: &Rules) -> Result<Self, Vec<Problem>> {
        let unheard = Faults::unheard();
        let file = Entry::root(&source, &unheard);
        let tables = [file.child("red"), file.child("blue"), Some(file)];
        let named = tables.iter().flatten().filter_map(|it| it.child("army")?.read::<String>());
        let named: Vec<_> = named.map(|it| folded(&it)).collect();
        let mut armies: Vec<&str> = built_in_armies();
        armies.extend(named.iter().map(String::as_str));
        Self::of_source(source.clone(), rules, &armies)
    }

    /// The same scenario with another ruleset's terrain and profiles.
    pub fn under(&self, rules: &Rules) -> Result<Self, Vec<Problem>> {
        let armies: Vec<_> = self.armies.iter().map(String::as_str).collect();
        let Self { lore, forces, .. } = Self::of_source(self.source.clone(), rules, &armies)?;
        let mut same = Self { lore, ..self.clone() };
        same.forces.iter_mut().zip(forces).for_each(|(own, read)| own.troops = read.troops);
        Ok(same)
    }

    /// Takes the ids of the armies that it may name, the first being the one it gets unasked.
    pub(crate) fn of_source(
        source: Arc<Node>,
        rules: &Rules,
        armies: &[&str],
    ) -> Result<Self, Vec<Problem>> {
        input::read(&source, &ScenarioDoc::keys(), |file| {
            let about = file.child("about").filter(|it| !it.is_blank()).and_then(|it| it.read());
            let (name, about) = (file.need("name"), about.unwrap_or_default());
            let first = Force { army: armies.first()?.to_string(), ..Force::default() };
            let usual = Force::read_limits(file, &first, armies);
            let rounds = file.child("rounds").map(|_| file.bounded("rounds", 1, Self::MOST_ROUNDS));
            let roster = Roster::read(file, rules);
            let field = read_field(file, roster.lore())?;
            check_walls(file, &field, &rules.ruleset);
            let setting = Setting {
                rules,
                roster: &roster,
                armies,
                rounds: rounds.unwrap_or(rules.ruleset.battle.rounds),
                corner: Point::new(field.width, field.depth),
            };
            let forces = Side::BOTH.map(|side| Force::read(file, side, &usual, &setting));
            let mut lore = lore_of(&field, roster.lore());
            forces
                .iter()
                .flat_map(|it| &it.goals)
                .for_each(|it| lore.take_tags(roster.lore(), &it.who));
            let (source, armies) = (source.clone(), armies.iter().map(|&it| it.into()).collect());
            Some(Self { name: name?, about, field, lore, rounds, forces, source, armies })
        })
    }

    /// Its file.
    pub fn doc(&self) -> Doc {
        Doc(Node::clone(&self.source))
    }

    /// One side's part.
    pub const fn force(&self, side: Side) -> &Force {
        &self.forces[side.index()]
    }

    /// The line of its file on which each goal stands, red's first.
    pub(crate) fn goal_lines(&self) -> impl Iterator<Item = usize> {
        Side::BOTH.into_iter().flat_map(move |side| {
            let line = move |index| {
                let unheard = Faults::unheard();
                let path = format!("{}.goals.{index}", code(side));
                Entry::root(&self.source, &unheard).find(&path).line()
            };
            (0..self.force(side).goals.len()).map(line)
        })
    }

    /// Every limit that an army exceeds, unless one of the sides may bring it.
    pub fn check(&self, army: &Army) -> Result<(), Vec<Problem>> {
        verdict(self.exceeded(&army.name, army.size()))
    }

    /// Every limit of one side that an army exceeds.
    pub fn check_for(&self, side: Side, army: &Army) -> Result<(), Vec<Problem>> {
        verdict(self.exceeded_for(side, &army.name, army.size()))
    }

    /// For the side that would sooner take it.
    pub(crate) fn exceeded(&self, army: &Text, size: Size) -> Vec<Problem> {
        let room = |side| self.force(side).points.unwrap_or(u32::MAX);
        let each = Side::BOTH.map(|side| (self.exceeded_for(side, army, size), room(side)));
        let least = each.into_iter().min_by_key(|(faults, room)| (faults.len(), u32::MAX - room));
        least.map(|it| it.0).unwrap_or_default()
    }

    pub(crate) fn exceeded_for(&self, side: Side, army: &Text, size: Size) -> Vec<Problem> {
        let force = self.force(side);
        let limits = [
            ("too-many-points", size.points, force.points),
            ("too-many-units", size.units, force.units),
            ("too-many-shooters", size.shooters, force.shooters),
        ];
        let exceeded = limits.into_iter().filter_map(|(code, count, most)| {
            let args = Args::new().number("most", most.filter(|&most| count > most)?);
            let args = args.text("army", army.clone()).text("scenario", self.name.clone());
            Some(problem(code, &args.number("count", count).number("hire", size.hire)))
        });
        exceeded.collect()
    }

    /// A side's units: those that it brings, and then those that it is given.
    pub fn units_of<'a>(
        &'a self,
        side: Side,
        brought: &'a [ArmyUnit],
    ) -> impl Iterator<Item = &'a ArmyUnit> {
        brought.iter().chain(self.force(side).troops.iter().map(|it| &it.unit))
    }

    /// The setup in which red and blue bring some units, with what its profiles are called.
    pub fn setup(&self, rules: &Ruleset, brought: [&[ArmyUnit]; 2]) -> (Setup, Vec<ProfileName>) {
        let (mut cast, mut arrivals, mut listed) = (Cast::on(self.lore.clone()), Vec::new(), 0);
        let musters = Side::BOTH.map(|side| {
            listed += brought[side.index()].len();
            for troop in &self.force(side).troops {
                let arrival =
                    Arrival { unit: UnitId(listed as u16), round: troop.round, zone: troop.zone };
                arrivals.extend((troop.round > 0 || troop.zone.is_some()).then_some(arrival));
                listed += 1;
            }
            self.units_of(side, brought[side.index()]).map(|it| it.muster(&mut cast)).collect()
        });
        let mission = Mission {
            rounds: self.rounds,
            zones: self.forces.each_ref().map(|it| it.zones.clone()),
            arrivals,
            goals: self.forces.iter().flat_map(|it| it.goals.clone()).collect(),
        };
        cast.into_setup(*rules, self.field.clone(), mission, Forces::Armies(musters))
    }
}

pub(crate) fn built_in_armies() -> Vec<&'static str> {
    ARMIES.iter().map(|&(id, _)| id).collect()
}

fn verdict(problems: Vec<Problem>) -> Result<(), Vec<Problem>> {
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

/// The engine checks walls only as part of a setup.
fn check_walls(file: &Table, field: &Field, rules: &Ruleset) {
    let (field, forces) =
        (Field { areas: Vec::new(), ..field.clone() }, Forces::Armies(Default::default()));
    let (empty, _) = Cast::default().into_setup(*rules, field, Mission::default(), forces);
    for flaw in Battle::new(&empty).err().unwrap_or_default() {
        let path = match flaw {
            Flaw::WallsOverlap { wall, .. } => format!("walls.{}", wall.index()),
            _ => String::new(),
        };
        file.find(&path).report(flaw_problem(&flaw, &Names::default()));
    }
}
