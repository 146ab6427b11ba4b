//! A position file: figures already on the table.

use std::collections::BTreeMap;

use brick_rules::{
    Battle, Facing, Flaw, Forces, Mission, PlacedFigure, PlacedUnit, Placing, Pose, Position, Rule,
    Setup, Side, StandId,
};
use brick_text::{Args, Names, Problem, Text, phrase};

use crate::cast::Cast;
use crate::flaws::flaw_problem;
use crate::input::{self, Entry, Node, Table, problem};
use crate::roster::Roster;
use crate::shape::{FigureDoc, PositionDoc, PositionUnitDoc};
use crate::start::colours;
use crate::terrain::{lore_of, read_field};
use crate::{Rules, Start};

/// A position, with the ids that its file gives to units.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionFile {
    /// The position. Figures' ids are among its names.
    pub start: Start,
    /// Each unit's `id`.
    pub unit_ids: Vec<String>,
}

impl PositionFile {
    /// Reads a position and checks that it could stand on a table.
    pub fn read(bytes: &[u8], rules: &Rules) -> Result<Self, Vec<Problem>> {
        Self::of_tree(&input::parse(bytes)?, rules)
    }

    pub(crate) fn of_tree(tree: &Node, rules: &Rules) -> Result<Self, Vec<Problem>> {
        input::read(tree, &PositionDoc::keys(), |file| {
            let title = file.get("name").unwrap_or_else(|| phrase("file-position"));
            let (roster, is_lore_faulty) = file.noting_faults(|| Roster::read(file, rules));
            let (field, turn) =
                (read_field(file, roster.lore()), file.get("turn").unwrap_or(Side::Red));
            let last_round = rules.ruleset.battle.rounds;
            let round = file.bounded("round", 1, last_round);
            let cast =
                Cast::on(field.as_ref().map(|it| lore_of(it, roster.lore())).unwrap_or_default());
            let mut reading = Reading::new(roster, cast);
            let listed = file.require("units")?.filled_list(Setup::MOST_UNITS)?;
            let units = listed.iter().filter_map(|entry| reading.unit(entry)).collect();
            let forces = Forces::Position(Position { round, turn, units });
            let cast = std::mem::take(&mut reading.cast);
            let (setup, profile_names) =
                cast.into_setup(rules.ruleset, field?, Mission::default(), forces);
            let names = Names {
                edition: None,
                title,
                sides: colours(),
                units: reading.units.iter().map(|it| it.name.clone()).collect(),
                profiles: profile_names,
                figures: reading.figures.iter().map(|(id, _)| id.clone()).collect(),
            };
            // The reader has told of its lore's faults, with their places.
            let is_told = |flaw: &Flaw| is_lore_faulty && is_of_lore(flaw);
            for flaw in
                Battle::new(&setup).err().unwrap_or_default().into_iter().filter(|it| !is_told(it))
            {
                let entry = reading.entry_of(&flaw, file);
                match flaw {
                    Flaw::OutOfRange(it) if !it.key.starts_with("lore") => {
                        entry.outside(it.least, it.most)
                    }
                    _ => entry.report_with(|_| flaw_problem(&flaw, &names)),
                }
            }
            let unit_ids = reading.units.into_iter().map(|it| it.id).collect();
            Some(Self { start: Start { setup, names }, unit_ids })
        })
    }
}

fn is_of_lore(flaw: &Flaw) -> bool {
    matches!(flaw, Flaw::Misfit(_))
        || matches!(flaw, Flaw::OutOfRange(it) if it.key.starts_with("lore"))
}

struct ListedUnit<'a> {
    id: String,
    name: Text,
    entry: Entry<'a>,
    first_figure: usize,
}

/// The units and figures read so far, in the order of their ids. Faulty ones are left out, so
/// that the rest can still be checked against each other.
struct Reading<'a> {
    roster: Roster,
    cast: Cast,
    units: Vec<ListedUnit<'a>>,
    figures: Vec<(String, Entry<'a>)>,
    unit_lines: BTreeMap<String, usize>,
    figure_lines: BTreeMap<String, usize>,
}

impl<'a> Reading<'a> {
    fn new(roster: Roster, cast: Cast) -> Self {
        let (units, figures, unit_lines, figure_lines) = Default::default();
        Self { roster, cast, units, figures, unit_lines, figure_lines }
    }

    fn unit(&mut self, entry: &Entry<'a>) -> Option<PlacedUnit> {
        let table = entry.table(&PositionUnitDoc::keys())?;
        let id = unique_id(&table, &mut self.unit_lines);
        let (name, side) = (table.get("name"), table.need("side"));
        let tray: Option<Pose> = entry.flawless(|| table.get("tray"));
        let listed = table.require("figures")?.filled_list(Setup::MOST_LISTED)?;
        let facing = tray.unwrap_or_default().facing;
        let read: Vec<_> = listed.iter().filter_map(|it| self.figure(it, facing)).collect();
        let (id, side) = (id?, side?);
        if tray.is_none() && table.child("tray").is_some() {
            return None;
        }
        let name = name.unwrap_or_else(|| Text::same(&id));
        self.units.push(ListedUnit {
            id,
            name,
            entry: entry.clone(),
            first_figure: self.figures.len(),
        });
        let (figures, listings): (Vec<_>, Vec<_>) = read.into_iter().unzip();
        self.figures.extend(listings);
        Some(PlacedUnit { side, tray, figures })
    }

    fn figure(
        &mut self,
        entry: &Entry<'a>,
        facing: Facing,
    ) -> Option<(PlacedFigure, (String, Entry<'a>))> {
        let table = entry.table(&FigureDoc::keys())?;
        let id = unique_id(&table, &mut self.figure_lines);
        let placing = entry.flawless(|| placing(&table, facing));
        let kind = self.roster.named(&table.require("profile")?)?;
        let wounded = table.bounded("wounded", 0, kind.profile.wounds - 1);
        let figure = PlacedFigure { profile: self.cast.id_of(&kind), placing: placing?, wounded };
        Some((figure, (id?, entry.clone())))
    }

    fn entry_of(&self, flaw: &Flaw, file: &Entry<'a>) -> Entry<'a> {
        match *flaw {
            Flaw::Muster { unit, .. } | Flaw::FifthNotLeader { unit, .. } => {
                self.units[unit.index()].entry.clone()
            }
            Flaw::Misfit(_) => file.clone(),
            Flaw::NoTray { figure }
            | Flaw::LargeInBox { figure }
            | Flaw::PlaceTaken { figure, .. } => self.figures[figure.index()].1.find("place"),
            Flaw::OffTable { stand, .. }
            | Flaw::WallEdge { stand }
            | Flaw::Impassable { stand, .. }
            | Flaw::Overlap { stand, .. } => match stand {
                StandId::Tray(unit) => self.units[unit.index()].entry.find("tray"),
                StandId::Base(figure) => self.figures[figure.index()].1.find("at"),
            },
            Flaw::WallsOverlap { wall, .. } => file.find(&format!("walls.{}", wall.index())),
            Flaw::OutOfRange(ref it) => self.entry_at(&it.key).unwrap_or_else(|| file.clone()),
        }
    }

    /// The engine's keys count only the units and figures that it was given.
    fn entry_at(&self, key: &str) -> Option<Entry<'a>> {
        let (unit, key) = key.strip_prefix("units.")?.split_once('.')?;
        let unit = self.units.get(unit.parse::<usize>().ok()?)?;
        let Some(key) = key.strip_prefix("figures.") else { return Some(unit.entry.find(key)) };
        let (figure, key) = key.split_once('.')?;
        Some(self.figures.get(unit.first_figure + figure.parse::<usize>().ok()?)?.1.find(key))
    }
}

fn unique_id(table: &Table, lines: &mut BTreeMap<String, usize>) -> Option<String> {
    let entry = table.require("id")?;
    let id: String = entry.read()?;
    let Some(&first) = lines.get(&id) else {
        lines.insert(id.clone(), entry.line());
        return Some(id);
    };
    entry.refuse::<()>("duplicate-id", Args::new().word("id", &id).count("first", first));
    Some(id)
}

fn placing(table: &Table, usual: Facing) -> Option<Placing> {
    let abandoned = table.get("abandoned").unwrap_or(false);
    let facing = table.get("facing").unwrap_or(usual);
    let (code, rule) = match (table.child("place"), table.child("at")) {
        (None, Some(at)) => {
            let pose = Pose::new(at.read()?, facing);
            return Some(if abandoned { Placing::Fleeing(pose) } else { Placing::Apart(pose) });
        }
        (_, None) if abandoned => ("abandoned-without-at", None),
        (Some(_), Some(_)) => ("place-and-at", None),
        (None, None) => ("no-place", None),
        (Some(_), None) if facing != usual => ("facing-on-tray", Some(Rule::A7)),
        (Some(place), None) => return place.read().map(Placing::Boxed),
    };
    table.report_with(|args| Problem { rule, ..problem(code, &args) });
    None
}
