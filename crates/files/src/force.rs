//! What a scenario says of one side: its `[red]` or `[blue]` table.

use brick_rules::{Goal, Lore, Mission, Point, Side, Slab};
use brick_text::code;

use crate::input::{Entry, Table};
use crate::lore::fold_all;
use crate::roster::Roster;
use crate::shape::{ForceDoc, GoalDoc, TroopDoc};
use crate::{ArmyUnit, Rules};

/// The most units that a scenario may give a side.
const MOST_TROOPS: usize = 20;

/// What a side may bring, what it is given, and what it must do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Force {
    /// The id of the army that it gets unless it brings another.
    pub army: String,
    /// The most that its army may cost, if there is a limit.
    pub points: Option<u32>,
    /// The most units that its army may have, if there is a limit.
    pub units: Option<u32>,
    /// The most of its figures that may be shooters (H22), if there is a limit.
    pub shooters: Option<u32>,
    /// Where it deploys. With none, that is along its own edge.
    pub zones: Vec<Slab>,
    /// Units that it gets besides its army, and outside the limits.
    pub troops: Vec<Troop>,
    /// Its ways to score and to win.
    pub goals: Vec<Goal>,
}

/// A unit that the scenario gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Troop {
    /// Who.
    pub unit: ArmyUnit,
    /// The round in which it comes; 0 to deploy with the rest.
    pub round: u8,
    /// Where, if not in its side's zones.
    pub zone: Option<Slab>,
}

/// What the rest of a scenario settles for both sides.
pub(crate) struct Setting<'a> {
    pub rules: &'a Rules,
    pub roster: &'a Roster,
    pub armies: &'a [&'a str],
    pub rounds: u8,
    /// The table's far corner.
    pub corner: Point,
}

impl Force {
    /// An army and its limits, each as in `usual` where the table has none.
    pub(crate) fn read_limits(table: &Table, usual: &Self, armies: &[&str]) -> Self {
        let army = table.child("army").and_then(|it| it.choice(armies)).unwrap_or(&usual.army);
        let (points, units) =
            (table.get("points").or(usual.points), table.get("units").or(usual.units));
        let shooters = table.get("shooters").or(usual.shooters);
        Self { army: army.to_owned(), points, units, shooters, ..Self::default() }
    }

    pub(crate) fn read(file: &Table, side: Side, usual: &Self, setting: &Setting) -> Self {
        let Some(table) = file.child(&code(side)).and_then(|it| it.table(&ForceDoc::keys())) else {
            return usual.clone();
        };
        let zones = table.each("zones", Mission::MOST_LISTED, |it| setting.zone(it));
        let troops = table.each("troops", MOST_TROOPS, |it| setting.troop(it));
        let goals = table.each("goals", Mission::MOST_LISTED, |it| setting.goal(it, side));
        Self {
            zones: zones.unwrap_or_default(),
            troops: troops.unwrap_or_default(),
            goals: goals.unwrap_or_default(),
            ..Self::read_limits(&table, usual, setting.armies)
        }
    }
}

impl Setting<'_> {
    fn zone(&self, entry: &Entry) -> Option<Slab> {
        let zone: Slab = entry.read()?;
        entry.check_ranges(zone.out_of_range(Mission::LEAST_ZONE, self.corner));
        Some(zone)
    }

    fn troop(&self, entry: &Entry) -> Option<Troop> {
        let table = entry.table(&TroopDoc::keys())?;
        let zone = table.child("zone").and_then(|it| self.zone(&it));
        let round = table.child("round").map_or(0, |_| table.bounded("round", 1, self.rounds));
        let mut unit = ArmyUnit::of_table(&table, 0, self.roster)?;
        if table.child("name").is_none() {
            unit.name = unit.members().last()?.name.name.clone();
        }
        unit.check(entry, self.rules);
        Some(Troop { unit, round, zone })
    }

    fn goal(&self, entry: &Entry, side: Side) -> Option<Goal> {
        let goal = entry.flawless(|| read_goal(entry, side))?;
        entry.check_ranges(goal.out_of_range(self.rounds, self.corner));
        entry.check_fit(goal.misfits(), &Lore::default());
        Some(goal)
    }
}

/// A goal as it is written, whether or not its keys fit together.
pub(crate) fn read_goal(entry: &Entry, side: Side) -> Option<Goal> {
    let table = entry.table(&GoalDoc::keys())?;
    let mut who = table.get("who").unwrap_or_default();
    fold_all(&mut who);
    let (name, zone) = (table.get("name"), table.get("zone"));
    let (count, round, points) = (table.get("count"), table.get("round"), table.get("points"));
    // A goal that gives no points is there to win.
    let (wins, points) = (table.get("wins").unwrap_or(points.is_none()), points.unwrap_or(0));
    Some(Goal { side, kind: table.need("kind")?, name, zone, who, count, round, points, wins })
}
