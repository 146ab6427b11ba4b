//! The tables of abilities, terrain and tags.

use std::collections::BTreeMap;

use brick_rules::{
    Ability, Area, BlowKind, Covers, Deed, Does, Facing, FacingArc, Gives, Rank, Terrain,
    TerrainLook, When,
};

use super::table::mirrors;
use super::values::{At, Key, Name, Several};

pub type AbilityDocs = BTreeMap<String, AbilityDoc>;
pub type TerrainDocs = BTreeMap<String, TerrainDoc>;
pub type TagDocs = BTreeMap<String, Name>;

mirrors! {
    AbilityDoc for Ability {
        name: Option<Name>,
        text: Option<Name>,
        covers: Option<Covers>,
        within: Option<f64>,
        when: Option<WhenDoc>,
        gives: Option<GivesDoc>,
        deed: Option<DeedDoc>
    }
    WhenDoc for When {
        arc: Option<Several<FacingArc>>,
        foe: Option<Several<Key>>,
        blow: Option<Several<BlowKind>>,
        is: Option<Several<Key>>,
        rank: Option<Several<Rank>>,
        on: Option<Several<Key>>,
        wounded: Option<bool>,
        charged: Option<bool>
    }
    GivesDoc for Gives {
        attack: Option<i8>,
        dice: Option<i8>,
        reach: Option<f64>,
        defence: Option<i8>,
        shooting: Option<i8>,
        range: Option<f64>,
        speed: Option<f64>,
        steadfast: Option<bool>,
        stops_charge: Option<bool>,
        free_turns: Option<bool>,
        climbs_freely: Option<bool>,
        flies: Option<bool>
    }
    DeedDoc for Deed {
        does: Does,
        range: f64,
        least: Option<f64>,
        radius: Option<f64>,
        targets: Option<Several<Key>>,
        dice: Option<u8>,
        attack: Option<i8>,
        needs: Option<u8>,
        uses: Option<u8>,
        grants: Option<Key>,
        rounds: Option<u8>,
        in_melee: Option<bool>,
        indirect: Option<bool>,
        throws: Option<bool>
    }
    TerrainDoc for Terrain {
        name: Option<Name>,
        text: Option<Name>,
        look: Option<TerrainLook>,
        abilities: Option<Several<Key>>,
        going: Option<f64>,
        cover: Option<bool>,
        blocks_sight: Option<bool>,
        high: Option<bool>,
        impassable: Option<bool>,
        wounds: Option<u8>
    }
    AreaDoc for Area {
        kind: Key,
        at: At,
        radius: Option<f64>,
        width: Option<f64>,
        depth: Option<f64>,
        facing: Option<Facing>
    }
}
