//! What can be wrong with a setup.

use serde::Serialize;
use strum::VariantNames;

use crate::model::{Limits, Misfits};
use crate::{
    AreaId, Battle, FigureId, Forces, Inches, Lore, Misfit, MusterFlaw, OutOfRange, PlacedUnit,
    Placing, Point, Refusal, Rule, Setup, Side, StandId, UnitId, WallId,
};

/// Why a setup is no battle. It serializes as its `code` and the arguments of its message.
#[derive(Clone, Debug, PartialEq, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields are the arguments of the message")]
pub enum Flaw {
    /// Its key starts with `rules`, `profiles.N`, `lore`, `field`, `mission`, `round` or `units.N`.
    OutOfRange(OutOfRange),
    /// Its key starts in the same way.
    Misfit(Misfit),
    /// He has a place, but his base is too wide for one.
    LargeInBox {
        figure: FigureId,
    },
    Impassable {
        stand: StandId,
        area: AreaId,
    },
    /// A unit of an army is illegal.
    Muster {
        unit: UnitId,
        flaw: MusterFlaw,
    },
    /// R3, R15: its `count` steady members need more than four places.
    FifthNotLeader {
        unit: UnitId,
        count: usize,
    },
    /// He has a place, but his unit has no tray.
    NoTray {
        figure: FigureId,
    },
    PlaceTaken {
        figure: FigureId,
        other: FigureId,
    },
    OffTable {
        stand: StandId,
        by: Inches,
    },
    /// Partly on a wall and partly off it.
    WallEdge {
        stand: StandId,
    },
    Overlap {
        stand: StandId,
        other: StandId,
        by: Inches,
    },
    WallsOverlap {
        wall: WallId,
        other: WallId,
    },
}

impl Flaw {
    /// The rule it breaks, unless it is only a limit of the program.
    pub const fn rule(&self) -> Option<Rule> {
        Some(match self {
            Self::OutOfRange(_) => return None,
            Self::Misfit(it) => return it.cause.rule(),
            Self::LargeInBox { .. } => Rule::H13,
            Self::Impassable { .. } => Rule::H19,
            Self::Muster { flaw, .. } => flaw.rule(),
            Self::FifthNotLeader { .. } => Rule::R3,
            Self::NoTray { .. } | Self::PlaceTaken { .. } | Self::OffTable { .. } => Rule::R1,
            Self::Overlap { .. } => Rule::R2,
            Self::WallEdge { .. } | Self::WallsOverlap { .. } => Rule::H11,
        })
    }
}

impl Setup {
    /// The most units in a battle.
    pub const MOST_UNITS: usize = 400;
    /// The most figures listed in a unit, fugitives included.
    pub const MOST_LISTED: usize = 20;

    /// Flaws that leave nothing to build a table from.
    pub(super) fn unusable_numbers(&self, units: &[PlacedUnit]) -> Vec<Flaw> {
        let mut limits = Limits::default();
        limits.part("rules", self.rules.out_of_range());
        limits.part("field", self.field.out_of_range());
        for (index, profile) in self.profiles.iter().enumerate() {
            limits.part(format_args!("profiles.{index}"), profile.out_of_range());
        }
        let Lore { abilities, terrain, .. } = &self.lore;
        limits.count("lore.abilities", abilities.len(), Lore::MOST_IN_BATTLE);
        limits.count("lore.terrain", terrain.len(), Lore::MOST_IN_BATTLE);
        abilities.values().for_each(|it| limits.part("lore.abilities", it.out_of_range()));
        terrain.values().for_each(|it| limits.part("lore.terrain", it.out_of_range()));
        let (rounds, corner) =
            (self.rules.battle.rounds, Point::new(self.field.width, self.field.depth));
        limits.part("mission", self.mission.out_of_range(rounds, corner, units.len()));
        match &self.forces {
            Forces::Position(position) => {
                limits.range("round", position.round, 1.0, self.rules.battle.rounds.max(1).into());
            }
            Forces::Armies(armies) => {
                for (index, muster) in armies.iter().flatten().enumerate() {
                    let gap = muster.attached.map_or(0.0, |leader| leader.post.gap);
                    limits.length(format_args!("units.{index}.attached.gap"), gap);
                }
            }
        }
        limits.count("units", units.len(), Self::MOST_UNITS);
        for (index, unit) in units.iter().enumerate().take(Self::MOST_UNITS) {
            limits.part(format_args!("units.{index}"), self.out_of_range_in(unit));
        }
        let numbers = limits.0.into_iter().map(Flaw::OutOfRange);
        numbers.chain(self.misfits().into_iter().map(Flaw::Misfit)).collect()
    }

    fn misfits(&self) -> Vec<Misfit> {
        let (mut found, lore) = (Misfits::default(), &self.lore);
        lore.abilities.values().for_each(|it| found.part("lore.abilities", it.misfits(lore)));
        lore.terrain.values().for_each(|it| found.part("lore.terrain", it.misfits(lore)));
        self.profiles.iter().for_each(|it| found.part("profiles", it.misfits(lore)));
        self.field.areas.iter().for_each(|it| found.part("field.areas", it.misfits(lore)));
        self.mission.goals.iter().for_each(|it| found.part("mission.goals", it.misfits()));
        found.0
    }

    fn out_of_range_in(&self, unit: &PlacedUnit) -> Vec<OutOfRange> {
        let mut limits = Limits::default();
        limits.count("figures", unit.figures.len(), Self::MOST_LISTED);
        unit.tray.inspect(|tray| limits.anywhere(format_args!("tray.at"), tray.at));
        for (index, figure) in unit.figures.iter().enumerate().take(Self::MOST_LISTED) {
            let last = self.profiles.len() as f64 - 1.0;
            limits.range(format_args!("figures.{index}.profile"), figure.profile.0, 0.0, last);
            if let Some(profile) = self.profiles.get(figure.profile.index()) {
                let most = profile.wounds.saturating_sub(1).into();
                limits.range(format_args!("figures.{index}.wounded"), figure.wounded, 0.0, most);
            }
            if let Placing::Apart(pose) | Placing::Fleeing(pose) = figure.placing {
                limits.anywhere(format_args!("figures.{index}.at"), pose.at);
            }
        }
        limits.0
    }

    pub(super) fn muster_flaws(&self) -> Vec<Flaw> {
        let Forces::Armies(armies) = &self.forces else { return Vec::new() };
        let musters = Side::BOTH.into_iter().flat_map(|side| &armies[side.index()]);
        let flaws = (0..).map(UnitId).zip(musters).flat_map(|(unit, muster)| {
            let flaws = muster.flaws(&self.rules, &self.profiles);
            flaws.into_iter().map(move |flaw| Flaw::Muster { unit, flaw })
        });
        flaws.collect()
    }
}

impl Battle {
    /// Whatever overlaps or is off the table (R1, R2). Play never leads to any.
    pub fn table_flaws(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        for (wall, slab) in self.field().each_wall() {
            let mut earlier = self.field().each_wall().take(wall.index());
            let overlapped = earlier.find(|(_, other)| other.shape().overlaps(&slab.shape()));
            flaws.extend(overlapped.map(|(other, _)| Flaw::WallsOverlap { wall, other }));
        }
        for (index, it) in self.stands().iter().enumerate() {
            let (stand, shape) = (it.id, it.shape());
            flaws.extend(self.footing(&shape).err().map(|refusal| match refusal {
                Refusal::OffTable { by } => Flaw::OffTable { stand, by },
                Refusal::Impassable { area } => Flaw::Impassable { stand, area },
                _ => Flaw::WallEdge { stand },
            }));
            // A heap of stands overlaps in every pair; a few of those say enough.
            let overlapped = self.stands()[..index].iter().filter(|it| it.shape().overlaps(&shape));
            flaws.extend(overlapped.take(4).map(|other| Flaw::Overlap {
                stand,
                other: other.id,
                by: -other.shape().gap(&shape),
            }));
        }
        flaws
    }
}
