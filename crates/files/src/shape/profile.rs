//! A profile's table.

use std::collections::BTreeMap;

use brick_rules::{Command, CommandModifier, Inches, Profile, Role, Shot, with_profile_fields};

use super::table::{mirrors, tables};
use super::values::{Key, LookId, Name, PictureName, Scalar, Several};

pub type ProfileDocs = BTreeMap<String, ProfileDoc>;

tables! {
    ProfileDoc { name: Option<Name>, look: Option<LookId>, picture: Option<PictureName> } + PlainDoc
    CommandDoc { modifier: Option<ModifierDoc>, skill: Option<Key> }
}

mirrors! {
    ShotDoc for Shot { range: f64, attack: Option<i8> }
    ModifierDoc for CommandModifier {
        attack: Option<i8>, shooting: Option<i8>, defence: Option<i8>, speed: Option<i8>
    }
}

/// How a file gives a field of the engine's profile.
pub trait Written {
    type As;
}

macro_rules! written {
    ($($kind:ty => $doc:ty),*) => { $(impl Written for $kind { type As = $doc; })* };
}
written!(Role => Role, Option<Shot> => ShotDoc, Option<Command> => CommandDoc);
written!(Vec<String> => Several<Key>);

impl<T: Scalar> Written for T {
    type As = T;
}

macro_rules! fields {
    ($($(#[$meta:meta])* $key:ident: $kind:ty $(=> $check:expr)?;)*) => {
        mirrors! { PlainDoc for Profile { $($key: Option<<$kind as Written>::As>),* } }
    };
}
with_profile_fields!(fields);
