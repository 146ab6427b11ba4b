//! What a scenario asks of each side, beyond flags and losses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Limits, Lore, Misfit, Misfits, OutOfRange, Side, Slab, Text, Unfit, UnitId};
use crate::{Point, TRAY_HALF};

/// H20. The default one asks nothing: a battle for flags, from the table's edges.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Mission {
    /// How many rounds are played, in place of the ruleset's number.
    pub rounds: Option<u8>,
    /// Where red deploys, and blue. With none, it is along a side's own edge.
    pub zones: [Vec<Slab>; 2],
    /// The units that come late, or somewhere of their own.
    pub arrivals: Vec<Arrival>,
    /// Ways to score and to win.
    pub goals: Vec<Goal>,
}

/// When and where one unit comes on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Arrival {
    /// Who.
    pub unit: UnitId,
    /// The first round in which it may; 0 for the deployment.
    pub round: u8,
    /// Where, if not in its side's zones.
    pub zone: Option<Slab>,
}

/// A way for one side to score or to win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// Whose it is.
    pub side: Side,
    /// What must be done.
    pub kind: GoalKind,
    /// What it is called, if its author says.
    pub name: Option<Text>,
    /// The ground to hold or to reach.
    pub zone: Option<Slab>,
    /// Tags, of which a figure must have one to count. An empty list counts everyone.
    pub who: Vec<String>,
    /// How many figures it takes; see [`Self::takes_all`] for when it is left out.
    pub count: Option<u8>,
    /// The first round at whose end it is judged; see [`Self::first_round`].
    pub round: Option<u8>,
    /// What it scores: for `hold` in every round, and otherwise once.
    pub points: u8,
    /// Whether it wins the battle at once.
    pub wins: bool,
}

/// What a goal asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GoalKind {
    /// Have more steady figures in the zone than the enemy has.
    Hold,
    /// Have steady figures in the zone.
    BreakThrough,
    /// Bring certain figures into the zone. If it `wins`, losing them loses the battle.
    Escort,
    /// Kill certain enemies, or drive them off the table.
    Slay,
    /// Have steady figures left.
    Survive,
}

impl GoalKind {
    /// Whether it is about a place.
    pub const fn has_zone(self) -> bool {
        matches!(self, Self::Hold | Self::BreakThrough | Self::Escort)
    }
}

impl Goal {
    /// Whether, with no `count`, it takes all whom it is about, and not just one.
    pub const fn takes_all(&self) -> bool {
        match self.kind {
            GoalKind::Escort | GoalKind::Slay => true,
            GoalKind::Survive => !self.who.is_empty(),
            GoalKind::Hold | GoalKind::BreakThrough => false,
        }
    }

    /// The first round at whose end it is judged, in a battle of so many. Unless it says, that is
    /// the last for `survive` and for a `hold` that wins. `slay` is judged after every action.
    pub fn first_round(&self, rounds: u8) -> u8 {
        let is_late = self.kind == GoalKind::Survive || (self.kind == GoalKind::Hold && self.wins);
        self.round.unwrap_or(if is_late { rounds } else { 1 })
    }

    /// Every number of it that is out of range, in a battle of so many rounds on a table whose
    /// far corner is given.
    pub fn out_of_range(&self, rounds: u8, corner: Point) -> Vec<OutOfRange> {
        let mut limits = Limits::default();
        self.zone.iter().for_each(|it| limits.part("zone", it.out_of_range(1.0, corner)));
        limits.count("who", self.who.len(), Lore::MOST_LISTED);
        self.count.inspect(|&it| limits.range("count", it, 1.0, u8::MAX.into()));
        self.round.inspect(|&it| limits.range("round", it, 1.0, rounds.into()));
        limits.0
    }

    /// Every key of it that does not fit.
    pub fn misfits(&self) -> Vec<Misfit> {
        let (mut found, has_zone) = (Misfits::default(), self.kind.has_zone());
        found.add(has_zone && self.zone.is_none(), "kind", Unfit::KeyNeeded, "zone");
        found.add(!has_zone && self.zone.is_some(), "zone", Unfit::KeyUnfit, "kind");
        let lacks_who = self.kind == GoalKind::Escort && self.who.is_empty();
        found.add(lacks_who, "kind", Unfit::KeyNeeded, "who");
        let is_timed = self.kind == GoalKind::Slay && self.round.is_some();
        found.add(is_timed, "round", Unfit::KeyUnfit, "kind");
        found.add(self.points == 0 && !self.wins, "kind", Unfit::KeyNeeded, "points");
        found.0
    }
}

impl Mission {
    /// The most goals of a side, and the most zones.
    pub const MOST_LISTED: usize = 8;
    /// A zone is wide enough for a tray.
    pub const LEAST_ZONE: f64 = 2.0 * TRAY_HALF;

    pub(crate) fn out_of_range(&self, rounds: u8, corner: Point, units: usize) -> Vec<OutOfRange> {
        let (mut limits, rounds) = (Limits::default(), self.rounds.unwrap_or(rounds));
        self.rounds.inspect(|&it| limits.range("rounds", it, 1.0, 100.0));
        let zone = |it: &Slab| it.out_of_range(Self::LEAST_ZONE, corner);
        for zones in &self.zones {
            limits.count("zones", zones.len(), Self::MOST_LISTED);
            zones.iter().for_each(|it| limits.part("zones", zone(it)));
        }
        limits.count("arrivals", self.arrivals.len(), units);
        for arrival in &self.arrivals {
            limits.range("arrivals.unit", arrival.unit.0, 0.0, units as f64 - 1.0);
            limits.range("arrivals.round", arrival.round, 0.0, rounds.into());
            arrival.zone.iter().for_each(|it| limits.part("arrivals.zone", zone(it)));
        }
        limits.count("goals", self.goals.len(), 2 * Self::MOST_LISTED);
        self.goals.iter().for_each(|it| limits.part("goals", it.out_of_range(rounds, corner)));
        limits.0
    }
}
