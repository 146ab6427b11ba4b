//! A profile's table.

use std::collections::BTreeMap;

use brick_rules::{Command, Inches, Profile, Role, Shot, Skill, with_profile_fields};

use super::canonical::{Shape, Spelling, tables};
use super::values::{LookId, Name, Scalar};
use crate::input::{Entry, Table, Value};

pub type ProfileDocs = BTreeMap<String, ProfileDoc>;

tables! {
    ProfileDoc { name: Option<Name>, look: Option<LookId> } + PlainDoc
    ShotDoc { range: f64, attack: Option<i8> }
    CommandDoc { modifier: Option<ModifierDoc>, skill: Option<Skill> }
    ModifierDoc { attack: Option<i8>, shooting: Option<i8>, defence: Option<i8>, speed: Option<i8> }
}

/// How a file gives a field of the engine's profile.
pub trait Written {
    type As;
}

impl<T: Scalar> Written for T {
    type As = T;
}

impl Written for Role {
    type As = Self;
}

impl Written for Option<Shot> {
    type As = ShotDoc;
}

impl Written for Option<Command> {
    type As = CommandDoc;
}

macro_rules! fields {
    ($($(#[$meta:meta])* $key:ident: $kind:ty $(=> $check:expr)?;)*) => {
        tables! { PlainDoc { $($key: Option<<$kind as Written>::As>),* } }

        /// What a table leaves out, or gives wrongly, is as the plain warrior has it.
        pub(crate) fn read_fields(table: &Table, plain: &Profile) -> Profile {
            Profile { $($key: table.get(stringify!($key)).unwrap_or(plain.$key)),* }
        }
    };
}
with_profile_fields!(fields);
