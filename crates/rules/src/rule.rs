//! Every rule's id and whose rule it is.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

/// Whose a rule is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RuleKind {
    /// Stated in the author's chapter.
    Author,
    /// Our reading, where the chapter is unclear or silent.
    Ruling,
    /// Ours, to make a whole game.
    House,
}

/// A rule's id.
///
/// ```
/// use brick_rules::{Rule, RuleKind};
/// assert_eq!((Rule::A10.id(), Rule::A10.kind()), ("A10", RuleKind::Author));
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, IntoStaticStr, VariantArray,
)]
pub enum Rule {
    /// Characters.
    A1,
    /// Units.
    A2,
    /// Command abilities.
    A3,
    /// The box.
    A4,
    /// Mixed ranks.
    A5,
    /// The commander's post.
    A6,
    /// One facing.
    A7,
    /// Moving as one.
    A8,
    /// Melee from the front.
    A9,
    /// Melee from a flank.
    A10,
    /// Melee from the rear.
    A11,
    /// Abandonment.
    A12,
    /// Skirmishers are exempt.
    A13,
    /// So is the last survivor.
    A14,
    /// Flight.
    A15,
    /// Rejoining.
    A16,
    /// Inches, trays and bases.
    R1,
    /// Limits and touching.
    R2,
    /// Leaders and mustering.
    R3,
    /// Steady figures, stragglers and fugitives.
    R4,
    /// Arcs.
    R5,
    /// Who may strike.
    R6,
    /// Who may be struck.
    R7,
    /// Arc bonuses are for melee.
    R8,
    /// The anchor.
    R9,
    /// The cohesion check.
    R10,
    /// A fugitive stays one, unless he is the last.
    R11,
    /// His edge, and the running order.
    R12,
    /// His run.
    R13,
    /// Whom he joins.
    R14,
    /// Room in a unit.
    R15,
    /// Deployment.
    H1,
    /// Rounds and turns.
    H2,
    /// Actions.
    H3,
    /// Moving and turning.
    H4,
    /// Charging square.
    H5,
    /// Being engaged.
    H6,
    /// Reforming and stepping up.
    H7,
    /// Attack rolls and wounds.
    H8,
    /// Shooting.
    H9,
    /// Knock-back.
    H10,
    /// Walls and climbing.
    H11,
    /// Skirmishers acting apart.
    H12,
    /// Monsters.
    H13,
    /// Commanders' modifiers and skills.
    H14,
    /// Objectives.
    H15,
    /// Victory.
    H16,
    /// Abilities.
    H17,
    /// Deeds.
    H18,
    /// Terrain.
    H19,
    /// Missions.
    H20,
    /// Giving ground and breaking.
    H21,
    /// What an army costs.
    H22,
}

impl Rule {
    /// Every rule, in rulebook order.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// "A10", "R6", "H4".
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whose it is.
    pub fn kind(self) -> RuleKind {
        match self.id().as_bytes() {
            [b'A', ..] => RuleKind::Author,
            [b'R', ..] => RuleKind::Ruling,
            _ => RuleKind::House,
        }
    }
}
