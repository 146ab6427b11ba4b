//! H8: one figure's attack on another, with the reason for every modifier.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use ts_rs::TS;

use crate::{AbilityId, FacingArc, FigureId, Rule};

/// What a blow is dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BlowKind {
    /// R6.
    Strike,
    /// H9.
    Shot,
    /// H18.
    Deed,
}

/// Why something is added to a die.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// His profile's attack.
    Weapon,
    /// From a flank.
    Flank,
    /// From the rear.
    Rear,
    /// His leader's modifier.
    Command,
    /// The defence modifier of the target's leader.
    EnemyCommand,
    /// From the ground at a wall.
    FromBelow,
    /// A shot down from a wall or from high ground.
    Height,
    /// A shot into cover.
    Cover,
    /// An ability of his.
    Ability,
    /// An ability of the target's.
    EnemyAbility,
}

impl Reason {
    /// The rule that gives it.
    pub const fn rule(self) -> Rule {
        match self {
            Self::Weapon => Rule::H8,
            Self::Flank => Rule::A10,
            Self::Rear => Rule::A11,
            Self::Command | Self::EnemyCommand => Rule::A3,
            Self::FromBelow => Rule::H11,
            Self::Height | Self::Cover => Rule::H9,
            Self::Ability | Self::EnemyAbility => Rule::H17,
        }
    }
}

/// Something added to a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Modifier {
    /// Why.
    pub reason: Reason,
    /// How much. It is zero only for an ability that counts in another way.
    pub value: i8,
    /// The dice that an ability adds.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[ts(as = "Option<i8>", optional)]
    pub dice: i8,
    /// Which ability.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ability: Option<AbilityId>,
}

const fn is_zero(dice: &i8) -> bool {
    *dice == 0
}

/// One figure's attack on another, ready to roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Blow {
    /// Who strikes or shoots.
    pub striker: FigureId,
    /// At whom.
    pub target: FigureId,
    /// With what.
    pub kind: BlowKind,
    /// The target's arc that it comes from.
    pub arc: FacingArc,
    /// Whether the striker is in the second rank (A5).
    pub second_rank: bool,
    /// How many dice he rolls. Each that hits is a wound.
    pub dice: u8,
    /// What is added to each.
    #[ts(as = "Vec<Modifier>")]
    #[schemars(with = "Vec<Modifier>")]
    pub modifiers: SmallVec<[Modifier; 6]>,
    /// What the total must reach.
    pub defence: i8,
}

impl Blow {
    /// By how much a die beats the defence; negative when it falls short.
    pub(crate) fn margin(&self, die: u8) -> i32 {
        let bonus: i32 = self.modifiers.iter().map(|it| i32::from(it.value)).sum();
        i32::from(die) + bonus - i32::from(self.defence)
    }

    /// The lowest face that hits. A natural 1 always misses and a natural 6 always hits.
    pub fn needs(&self) -> u8 {
        face_for(-self.margin(0))
    }

    /// The chance that one die hits.
    pub fn chance(&self) -> f64 {
        Self::chance_to_make_up(-self.margin(0))
    }

    /// The same for any blow whose additions fall so far short of the defence.
    #[inline]
    pub fn chance_to_make_up(shortfall: i32) -> f64 {
        f64::from(7 - face_for(shortfall)) / 6.0
    }
}

#[inline]
fn face_for(shortfall: i32) -> u8 {
    shortfall.clamp(2, 6) as u8
}
