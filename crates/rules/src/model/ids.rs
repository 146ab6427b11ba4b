//! Indexes into a battle's lists, each with its own type.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
        pub struct $name(pub u16);

        impl $name {
            /// Its position in the list.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id! {
    /// A figure. They are numbered through the units in the order of the setup.
    FigureId
}
id! {
    /// A unit, in the order of the setup.
    UnitId
}
id! {
    /// A profile of the setup.
    ProfileId
}
id! {
    /// A wall of the field.
    WallId
}
id! {
    /// An area of the field.
    AreaId
}
id! {
    /// An ability of the setup's lore, in the order of their keys.
    AbilityId
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// Owns the south edge.
    Red,
    /// Owns the north edge.
    Blue,
}

impl Side {
    /// Red, then blue.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    /// The other side.
    #[must_use]
    pub const fn enemy(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    /// Its position in a pair of values, red's first.
    pub const fn index(self) -> usize {
        self as usize
    }
}
