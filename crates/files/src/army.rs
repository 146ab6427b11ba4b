//! An army file.

use std::sync::Arc;

use brick_rules::{Attachment, Muster, Post, Setup};
use brick_text::{Args, Problem, Text, say};

use crate::cast::Cast;
use crate::flaws::muster_problem;
use crate::input::{self, Entry, Node, Table};
use crate::roster::Roster;
use crate::shape::{ArmyDoc, ArmyUnitDoc, AttachedDoc};
use crate::{NamedProfile, Rules, Size};

/// Legal units, with their profiles looked up.
#[derive(Clone, Debug, PartialEq)]
pub struct Army {
    /// What it is called.
    pub name: Text,
    units: Vec<ArmyUnit>,
    size: Size,
    /// Kept so that it can be read again under other rules.
    source: Arc<Node>,
}

/// A unit of an army.
#[derive(Clone, Debug, PartialEq)]
pub struct ArmyUnit {
    /// What it is called.
    pub name: Text,
    /// The first rank, from left to right.
    pub front: Vec<NamedProfile>,
    /// The second rank.
    pub rear: Vec<NamedProfile>,
    /// A leader outside the box.
    pub attached: Option<Attached>,
}

/// A leader outside the box.
#[derive(Clone, Debug, PartialEq)]
pub struct Attached {
    /// Who he is.
    pub leader: NamedProfile,
    /// Where he stands.
    pub post: Post,
}

impl Army {
    /// Reads an army and checks the rules of a unit. Its size and cost are a scenario's concern.
    pub fn read(bytes: &[u8], rules: &Rules) -> Result<Self, Vec<Problem>> {
        Self::from_source(input::parse(bytes)?.into(), rules)
    }

    /// The same army with another ruleset's profiles, checked by its numbers.
    pub fn under(&self, rules: &Rules) -> Result<Self, Vec<Problem>> {
        Ok(Self { name: self.name.clone(), ..Self::from_source(self.source.clone(), rules)? })
    }

    pub(crate) fn from_source(source: Arc<Node>, rules: &Rules) -> Result<Self, Vec<Problem>> {
        input::read(&source, &ArmyDoc::keys(), |file| {
            let (name, roster) = (file.need("name"), Roster::read(file, rules));
            let listed = file.require("units")?.filled_list(Setup::MOST_UNITS / 2)?;
            let units = listed.iter().enumerate().filter_map(|(index, entry)| {
                let unit = ArmyUnit::read(entry, index, &roster)?;
                unit.check(entry, rules);
                Some(unit)
            });
            let units: Vec<_> = units.collect();
            let size = Size::of(units.iter().flat_map(ArmyUnit::members), units.len(), rules);
            Some(Self { units, size, name: name?, source: source.clone() })
        })
    }

    /// Its units, in listed order.
    pub fn units(&self) -> &[ArmyUnit] {
        &self.units
    }

    /// What it costs.
    pub const fn points(&self) -> u32 {
        self.size.points
    }

    /// All that a scenario may limit.
    pub const fn size(&self) -> Size {
        self.size
    }
}

impl ArmyUnit {
    pub(crate) fn read(entry: &Entry, index: usize, roster: &Roster) -> Option<Self> {
        Self::of_table(&entry.table(&ArmyUnitDoc::keys())?, index, roster)
    }

    pub(crate) fn of_table(table: &Table, index: usize, roster: &Roster) -> Option<Self> {
        let unnamed = || say("file-unnamed-unit", &Args::new().count("number", index + 1));
        let name = table.get("name").unwrap_or_else(unnamed);
        let rank = |entry: Entry| {
            let figures = entry.list(Setup::MOST_LISTED)?;
            let named: Vec<_> = figures.iter().map(|it| roster.named(it)).collect();
            named.into_iter().collect::<Option<Vec<_>>>()
        };
        let front = table.require("front").and_then(rank);
        let rear = table.child("rear").map_or(Some(Vec::new()), rank);
        let attached = match table.child("attached") {
            Some(entry) => Some(Attached::read(&entry, roster)?),
            None => None,
        };
        Some(Self { name, front: front?, rear: rear?, attached })
    }

    /// Whether it keeps the rules of a unit.
    pub fn is_legal(&self, rules: &Rules) -> bool {
        let mut cast = Cast::default();
        self.muster(&mut cast).flaws(&rules.ruleset, cast.profiles()).is_empty()
    }

    pub(crate) fn check(&self, entry: &Entry, rules: &Rules) {
        let mut cast = Cast::default();
        for flaw in self.muster(&mut cast).flaws(&rules.ruleset, cast.profiles()) {
            use brick_rules::MusterFlaw::*;
            let key = match flaw {
                RankTooWide { count } if count > self.front.len() => "rear",
                RankTooWide { .. } | FrontRankNotFull | TooFew { .. } => "front",
                FifthNotLeader | BoxNotFull { .. } | LeaderTooFar { .. } => "attached",
                TwoLeaders { .. } | LargeInBox => "",
            };
            entry.find(key).report(muster_problem(&flaw, self.name.clone()));
        }
    }

    pub(crate) fn muster(&self, cast: &mut Cast) -> Muster {
        Muster {
            front: self.front.iter().map(|it| cast.id_of(it)).collect(),
            rear: self.rear.iter().map(|it| cast.id_of(it)).collect(),
            attached: (self.attached.as_ref())
                .map(|it| Attachment { profile: cast.id_of(&it.leader), post: it.post }),
        }
    }

    /// First rank, second rank, attached leader.
    pub fn members(&self) -> impl Iterator<Item = &NamedProfile> + Clone {
        self.front.iter().chain(&self.rear).chain(self.attached.as_ref().map(|it| &it.leader))
    }

    /// What it costs.
    pub fn points(&self) -> u32 {
        self.members().map(|it| u32::from(it.profile.points)).sum()
    }
}

impl Attached {
    fn read(entry: &Entry, roster: &Roster) -> Option<Self> {
        let table = entry.table(&AttachedDoc::keys())?;
        let leader = table.require("profile").and_then(|it| roster.named(&it));
        let (face, gap) = (table.need("post"), table.get("gap").unwrap_or(0.0));
        if gap < 0.0 {
            return table.find("gap").refuse("negative", Args::new().number("value", gap));
        }
        Some(Self { leader: leader?, post: Post { face: face?, gap } })
    }
}
