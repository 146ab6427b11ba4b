//! A profile's table.

use std::collections::BTreeMap;

use brick_rules::{Role, Skill};

use super::canonical::{Shape, Spelling, tables};
use super::values::{LookId, Name};
use crate::input::{Entry, Value};

pub type ProfileDocs = BTreeMap<String, ProfileDoc>;

tables! {
    ProfileDoc { name: Option<Name>, look: Option<LookId> } + PlainDoc
    ShotDoc { range: f64, attack: Option<i8> }
    CommandDoc { modifier: Option<ModifierDoc>, skill: Option<Skill> }
    ModifierDoc { attack: Option<i8>, shooting: Option<i8>, defence: Option<i8>, speed: Option<i8> }
}

tables! {
    PlainDoc {
        role: Option<Role>,
        speed: Option<f64>,
        reach: Option<f64>,
        skirmisher: Option<bool>,
        dice: Option<u8>,
        attack: Option<i8>,
        defence: Option<i8>,
        wounds: Option<u8>,
        shot: Option<ShotDoc>,
        command: Option<CommandDoc>,
        points: Option<u16>
    }
}
