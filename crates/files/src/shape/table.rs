//! Declaring a table of a file, once for all who need its keys.

use super::canonical::{Shape, Spelling};
use crate::input::{Entry, Node, Read, Table};

/// After `+` comes another table, whose keys this one has too.
macro_rules! tables {
    ($($(#[$meta:meta])* $name:ident { $($key:ident: $kind:ty),* } $(+ $base:ident)?)*) => {$(
        #[derive(schemars::JsonSchema, ts_rs::TS)]
        #[ts(optional_fields)]
        $(#[$meta])*
        pub struct $name {
            $(pub $key: $kind,)*
            $(#[serde(flatten)] pub base: $base,)?
        }

        const _: () = {
            use crate::input::{Entry, Node, Value};
            use crate::shape::canonical::{Shape, Spelling};

            impl $name {
                pub(crate) fn keys() -> Vec<&'static str> {
                    [&[$(stringify!($key)),*][..], $(&$base::keys())?].concat()
                }

                fn members(table: &Entry, keys: &Spelling) -> Vec<(String, Node)> {
                    let own = [$(crate::shape::table::member::<$kind>(table, stringify!($key), keys)),*];
                    own.into_iter().flatten()$(.chain($base::members(table, keys)))?.collect()
                }
            }

            impl Shape for $name {
                fn canonical(entry: &Entry, keys: &Spelling) -> Option<Value> {
                    entry.pairs().map(|_| Value::Table(Self::members(entry, keys)))
                }
            }
        };
    )*};
}

/// Tables whose keys are just the fields of one of the engine's types, which is so read from them.
macro_rules! mirrors {
    ($($(#[$meta:meta])* $name:ident for $engine:ty { $($key:ident: $kind:ty),* })*) => {$(
        crate::shape::table::tables! { $(#[$meta])* $name { $($key: $kind),* } }

        impl $name {
            /// A key that may be left out is as `usual` has it, also when it is faulty.
            pub(crate) fn read_over(table: &crate::input::Table, usual: &$engine) -> Option<$engine> {
                type Engine = $engine;
                $(let $key = crate::shape::table::field::<$kind, _>(table, stringify!($key), Clone::clone(&usual.$key));)*
                Some(Engine { $($key: $key?),* })
            }
        }

        impl crate::input::Read for $engine {
            fn read(entry: &crate::input::Entry) -> Option<Self> {
                $name::read_over(&entry.table(&$name::keys())?, &Self::default())
            }
        }
    )*};
}
pub(super) use {mirrors, tables};

pub(super) fn member<T: Shape>(
    table: &Entry,
    key: &str,
    keys: &Spelling,
) -> Option<(String, Node)> {
    let value = table.child(key).and_then(|it| T::canonical(&it, keys)).or_else(T::blank)?;
    Some((key.to_owned(), value.into()))
}

pub(super) fn field<S: Shape, T: Read>(table: &Table, key: &str, usual: T) -> Option<T> {
    table.or(key, S::blank().is_none().then_some(usual))
}
