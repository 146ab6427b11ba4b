//! A ruleset's sections. Each key of the file is the engine's field of the same name.

use brick_rules::{Inches, Rule, Ruleset, with_ruleset_fields};

use super::lore::{AbilityDocs, TagDocs, TerrainDocs};
use super::profile::{PlainDoc, ProfileDocs};
use super::table::{mirrors, tables};
use super::values::{Format, Holds, Name, Scalar};
use crate::input::{Table, Value};

/// A number or a switch of a ruleset.
pub(crate) struct Field {
    pub section: &'static str,
    pub key: &'static str,
    pub rule: Rule,
    pub holds: Holds,
    pub value: Value,
}

macro_rules! sections {
    ($(#[$about:meta] $section:ident: $name:ident {
        $($(#[$meta:meta])* $key:ident: $kind:ty, $rule:ident $(=> $check:expr)?;)*
    })*) => {
        tables! {
            RulesetDoc {
                format: Format,
                name: Option<Name>,
                peoples: Option<Vec<String>>,
                $($section: Option<$name>,)*
                abilities: Option<AbilityDocs>,
                terrain: Option<TerrainDocs>,
                tags: Option<TagDocs>,
                plain: Option<PlainDoc>,
                profiles: Option<ProfileDocs>
            }
        }

        mirrors! {$(
            #[ts(rename = concat!(stringify!($name), "Doc"))]
            $name for brick_rules::$name { $($key: Option<$kind>),* }
        )*}

        pub(crate) fn fields(rules: &Ruleset) -> Vec<Field> {
            vec![$($(Field {
                section: stringify!($section),
                key: stringify!($key),
                rule: Rule::$rule,
                holds: <$kind>::HOLDS,
                value: rules.$section.$key.value(),
            }),*),*]
        }

        pub(crate) fn read_ruleset(file: &Table, usual: &Ruleset) -> Ruleset {
            Ruleset {$(
                $section: (file.child(stringify!($section)).and_then(|it| it.table(&$name::keys())))
                    .and_then(|it| $name::read_over(&it, &usual.$section))
                    .unwrap_or(usual.$section)
            ),*}
        }
    };
}
with_ruleset_fields!(sections);
