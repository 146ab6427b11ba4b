//! The keys of each hand-written format and what they hold. The readers' known keys, a file's
//! canonical form, the schemas and the client's types all come from these.

#![allow(missing_docs, reason = "docs/formats.md explains every key")]

mod canonical;
mod lore;
mod profile;
mod ruleset;
mod table;
mod values;

use brick_rules::{Face, Facing, GoalKind, Place, Pose, Side, Slab};
use serde::Deserialize;
use ts_rs::TS;

use canonical::Shape;
pub(crate) use canonical::Spelling;
pub(crate) use lore::{DeedDoc, TerrainDoc};
pub(crate) use profile::{CommandDoc, PlainDoc, ProfileDoc};
pub(crate) use ruleset::{RulesetDoc, fields, read_ruleset};
use table::{mirrors, tables};
pub use values::Holds;
pub(crate) use values::Scalar;
use values::{ArmyId, At, Format, Key, Name, ProfileKey, Several};

use crate::input::{Entry, Value};
use lore::{AbilityDocs, AreaDoc, TagDocs, TerrainDocs};
use profile::ProfileDocs;

/// A kind of file that people write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Ruleset,
    Army,
    Scenario,
    Position,
}

impl Kind {
    pub(crate) fn canonical(self, file: &Entry, keys: &Spelling) -> Option<Value> {
        match self {
            Self::Ruleset => RulesetDoc::canonical(file, keys),
            Self::Army => ArmyDoc::canonical(file, keys),
            Self::Scenario => ScenarioDoc::canonical(file, keys),
            Self::Position => PositionDoc::canonical(file, keys),
        }
    }
}

/// Each kind of file in its JSON form.
#[derive(TS)]
pub struct Docs {
    pub ruleset: RulesetDoc,
    pub army: ArmyDoc,
    pub scenario: ScenarioDoc,
    pub position: PositionDoc,
}

tables! {
    ArmyDoc {
        format: Format,
        name: Name,
        abilities: Option<AbilityDocs>,
        terrain: Option<TerrainDocs>,
        tags: Option<TagDocs>,
        profiles: Option<ProfileDocs>,
        units: Vec<ArmyUnitDoc>
    }
    ArmyUnitDoc {
        name: Option<Name>,
        front: Vec<ProfileKey>,
        rear: Option<Vec<ProfileKey>>,
        attached: Option<AttachedDoc>
    }
    AttachedDoc { profile: ProfileKey, post: Face, gap: Option<f64> }

    FieldDoc {
        table: Option<TableDoc>,
        objectives: Option<Vec<At>>,
        walls: Option<Vec<SlabDoc>>,
        areas: Option<Vec<AreaDoc>>,
        woods: Option<Vec<WoodDoc>>,
        roads: Option<Vec<SlabDoc>>
    }
    WoodDoc { at: At, radius: f64 }
    TableDoc { width: Option<f64>, depth: Option<f64> }

    ScenarioDoc {
        format: Format,
        name: Name,
        about: Option<Name>,
        army: Option<ArmyId>,
        points: Option<u32>,
        units: Option<u32>,
        shooters: Option<u32>,
        rounds: Option<u8>,
        red: Option<ForceDoc>,
        blue: Option<ForceDoc>,
        abilities: Option<AbilityDocs>,
        terrain: Option<TerrainDocs>,
        tags: Option<TagDocs>,
        profiles: Option<ProfileDocs>
    } + FieldDoc
    ForceDoc {
        army: Option<ArmyId>,
        points: Option<u32>,
        units: Option<u32>,
        shooters: Option<u32>,
        zones: Option<Vec<SlabDoc>>,
        troops: Option<Vec<TroopDoc>>,
        goals: Option<Vec<GoalDoc>>
    }
    TroopDoc { round: Option<u8>, zone: Option<SlabDoc> } + ArmyUnitDoc
    GoalDoc {
        kind: GoalKind,
        name: Option<Name>,
        zone: Option<SlabDoc>,
        who: Option<Several<Key>>,
        count: Option<u8>,
        round: Option<u8>,
        points: Option<u8>,
        wins: Option<bool>
    }

    CampaignDoc {
        format: Format,
        name: Name,
        about: Option<Name>,
        company: CompanyDoc,
        recruits: Several<ProfileKey>,
        talents: Option<Several<Key>>,
        names: Option<Vec<Name>>,
        abilities: Option<AbilityDocs>,
        tags: Option<TagDocs>,
        profiles: Option<ProfileDocs>,
        chapters: Vec<ChapterDoc>
    }
    CompanyDoc { name: Name, purse: Option<u16>, units: Vec<ArmyUnitDoc> }
    ChapterDoc {
        id: Key,
        mission: Key,
        at: Option<At>,
        before: Name,
        won: Name,
        lost: Option<Name>,
        enemy: Option<Vec<ArmyUnitDoc>>,
        spoils: Option<u16>,
        recruits: Option<Several<ProfileKey>>,
        stay: Option<Several<ProfileKey>>,
        next: Option<Several<Key>>,
        way: Option<Name>
    }

    PositionDoc {
        format: Format,
        name: Option<Name>,
        round: Option<u8>,
        turn: Option<Side>,
        abilities: Option<AbilityDocs>,
        terrain: Option<TerrainDocs>,
        tags: Option<TagDocs>,
        profiles: Option<ProfileDocs>,
        units: Vec<PositionUnitDoc>
    } + FieldDoc
    PositionUnitDoc {
        id: String,
        name: Option<Name>,
        side: Side,
        tray: Option<PoseDoc>,
        figures: Vec<FigureDoc>
    }
    FigureDoc {
        id: String,
        profile: ProfileKey,
        place: Option<Place>,
        at: Option<At>,
        facing: Option<Facing>,
        abandoned: Option<bool>,
        wounded: Option<u8>
    }
}

mirrors! {
    PoseDoc for Pose { at: At, facing: Option<Facing> }
    SlabDoc for Slab { at: At, facing: Option<Facing>, width: f64, depth: f64 }
}
