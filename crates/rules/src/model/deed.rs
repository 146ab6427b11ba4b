//! What an ability lets a figure do for an action.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Inches;

/// H18: a spell, a healing, a shot at an area, or work on a gate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    /// What comes of it.
    pub does: Does,
    /// From his centre to the nearest point of the target's stand, or of the gate.
    pub range: Inches,
    /// The target may be no nearer than this.
    pub least: Inches,
    /// Harm also falls on everyone whose centre is this near the target's, friend or enemy.
    pub radius: Inches,
    /// Tags, of which a figure must have one. An empty list admits anyone.
    pub targets: Vec<String>,
    /// How many dice are rolled, for each figure that harm falls on.
    pub dice: u8,
    /// Added to each die of harm, which must reach the target's defence.
    pub attack: i8,
    /// The face that a die of any other deed needs. With 1, nothing is rolled.
    pub needs: u8,
    /// How often each figure may do it in a battle.
    pub uses: Option<u8>,
    /// The ability that a blessing or a curse lays on the target's unit.
    pub grants: Option<String>,
    /// How many ends of a round that lasts.
    pub rounds: u8,
    /// Whether he may do it while engaged.
    pub in_melee: bool,
    /// Whether it needs no line of sight.
    pub indirect: bool,
    /// Whether harm throws survivors, as a melee blow does.
    pub throws: bool,
}

/// What comes of a deed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Does {
    /// Wounds an enemy.
    Harm,
    /// Takes wounds off a steady friend.
    Heal,
    /// Lays an ability on a friendly unit.
    Bless,
    /// Lays an ability on an enemy unit.
    Curse,
    /// Wounds terrain that has wounds, such as a gate.
    Break,
    /// Opens such terrain, or shuts it.
    Open,
}

impl Does {
    /// Whether it is the activation's one attack.
    pub const fn is_attack(self) -> bool {
        matches!(self, Self::Harm | Self::Break)
    }

    /// Whether it lays an ability on a unit.
    pub const fn is_spell(self) -> bool {
        matches!(self, Self::Bless | Self::Curse)
    }

    /// Whether it is done to terrain, and not to a figure.
    pub const fn is_to_terrain(self) -> bool {
        matches!(self, Self::Break | Self::Open)
    }

    /// Whether a key of a deed means anything beside it.
    pub fn takes(self, key: &str) -> bool {
        match key {
            "radius" | "attack" | "throws" => self == Self::Harm,
            "needs" => self != Self::Harm,
            "targets" => !self.is_to_terrain(),
            "grants" | "rounds" => self.is_spell(),
            _ => true,
        }
    }
}

impl Default for Deed {
    fn default() -> Self {
        Self {
            does: Does::Harm,
            range: 1.0,
            least: 0.0,
            radius: 0.0,
            targets: Vec::new(),
            dice: 1,
            attack: 0,
            needs: 4,
            uses: None,
            grants: None,
            rounds: 1,
            in_melee: false,
            indirect: false,
            throws: false,
        }
    }
}
