//! An ability as its author writes it: who has it, when it holds, and what it gives.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Deed, Text};
use crate::{BlowKind, FacingArc, Inches};

/// H17: one entry of `[abilities]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// What it is called.
    pub name: Text,
    /// A rule in the author's words, which the engine does not enforce.
    pub text: Option<Text>,
    /// Whom it reaches in place of its owner.
    pub covers: Option<Covers>,
    /// How far it does, from centre to centre.
    pub within: Option<Inches>,
    /// When it holds.
    pub when: When,
    /// What it changes.
    pub gives: Gives,
    /// What it lets him do for an action.
    pub deed: Option<Deed>,
}

/// Whom an ability reaches around its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Covers {
    Friends,
    Enemies,
}

/// Where a figure stands in his unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    /// In the first rank.
    Front,
    /// In the second.
    Rear,
    /// Off the tray.
    None,
}

/// Conditions that must all hold. A list means any of its values, and an empty one asks nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct When {
    /// The target's arc that the blow comes from, whether he deals it or takes it.
    pub arc: Vec<FacingArc>,
    /// Tags of the other figure of the blow.
    pub foe: Vec<String>,
    /// What kind of blow it is.
    pub blow: Vec<BlowKind>,
    /// Tags of his own.
    pub is: Vec<String>,
    /// Where he stands in his unit.
    pub rank: Vec<Rank>,
    /// Kinds of terrain that hold his centre.
    pub on: Vec<String>,
    /// Whether he has taken a wound.
    pub wounded: Option<bool>,
    /// Whether his unit moved into this melee in this activation.
    pub charged: Option<bool>,
}

impl When {
    /// The keys of the conditions that only a blow can answer.
    pub const ABOUT_A_BLOW: [&str; 3] = ["arc", "foe", "blow"];

    /// The first of those that it has.
    pub fn about_a_blow(&self) -> Option<&'static str> {
        let lengths = [self.arc.len(), self.foe.len(), self.blow.len()];
        Self::ABOUT_A_BLOW.into_iter().zip(lengths).find(|it| it.1 > 0).map(|it| it.0)
    }
}

/// Declares [`Gives`] and [`Effect`] from one list.
macro_rules! gives {
    ($($(#[$doc:meta])* $key:ident, $effect:ident: $kind:ty, $amount:expr;)*) => {
        /// What an ability changes. Numbers are added; a switch turns a house rule off or on.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(default, deny_unknown_fields)]
        pub struct Gives { $($(#[$doc])* pub $key: $kind,)* }

        /// One of the things that an ability may give.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum Effect { $($(#[$doc])* $effect,)* }

        impl Effect {
            /// In the order of the keys.
            pub const ALL: &[Self] = &[$(Self::$effect),*];

            /// Its key in `gives`.
            pub const fn key(self) -> &'static str {
                match self { $(Self::$effect => stringify!($key),)* }
            }
        }

        impl Gives {
            /// How much of an effect it gives; one for a switch that is on.
            pub fn amount(&self, effect: Effect) -> f64 {
                match effect { $(Effect::$effect => $amount(self.$key),)* }
            }
        }
    };
}

gives! {
    /// To each melee die.
    attack, Attack: i8, f64::from;
    /// To the dice that he rolls in melee.
    dice, Dice: i8, f64::from;
    /// To his reach.
    reach, Reach: Inches, f64::from;
    /// To what the enemy's dice must reach.
    defence, Defence: i8, f64::from;
    /// To a shot's die.
    shooting, Shooting: i8, f64::from;
    /// To the range of his missile weapon.
    range, Range: Inches, f64::from;
    /// To his speed.
    speed, Speed: Inches, f64::from;
    /// A blow does not throw him.
    steadfast, Steadfast: bool, f64::from;
    /// A foe who strikes him has not `charged`.
    stops_charge, StopsCharge: bool, f64::from;
    /// Turning costs nothing, and takes only one action when engaged.
    free_turns, FreeTurns: bool, f64::from;
    /// He does not count against the number who may climb in one action.
    climbs_freely, ClimbsFreely: bool, f64::from;
    /// He moves over enemies, walls and terrain, and may end on another level.
    flies, Flies: bool, f64::from;
}

impl Effect {
    /// Whether it is needed only once there is a blow, and so may depend on one.
    pub const fn is_of_a_blow(self) -> bool {
        use Effect::*;
        matches!(self, Attack | Dice | Defence | Shooting | Steadfast | StopsCharge)
    }

    /// Whether it is on or off, and not a number.
    pub const fn is_switch(self) -> bool {
        use Effect::*;
        matches!(self, Steadfast | StopsCharge | FreeTurns | ClimbsFreely | Flies)
    }
}

impl Gives {
    /// The effects that it has, with their amounts.
    pub fn effects(&self) -> impl Iterator<Item = (Effect, f64)> + Clone {
        Effect::ALL.iter().map(|&it| (it, self.amount(it))).filter(|it| it.1 != 0.0)
    }
}
