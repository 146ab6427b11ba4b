//! What happened. Events carry outcomes, so applying one calls no rule.

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    AbilityId, Activation, Aim, Aims, AreaId, Attempt, Blow, Correction, Edge, FigureId, Flight,
    Inches, Outcome, Place, Profile, Side, Spot, UnitId,
};

/// One change to a battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A unit came on the table.
    Deployed { unit: UnitId, to: Spot },
    /// A round began. It has a die if one picked who starts it.
    RoundBegan {
        round: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        die: Option<u8>,
        first: Side,
    },
    /// It is a side's turn.
    Turn { side: Side },
    /// What is now left of an activation.
    Acted(Activation),
    /// A unit is done for this round.
    Finished { unit: UnitId },
    /// A tray moved, with its attached leader.
    TrayMoved { unit: UnitId, to: Spot, distance: Inches },
    /// A figure moved on his own.
    FigureMoved { figure: FigureId, to: Spot, distance: Inches },
    /// A figure stepped into the first rank.
    SteppedUp { figure: FigureId, place: Place },
    /// A box was formed anew, by a reform or by a tray following its climbers.
    Formed {
        unit: UnitId,
        tray: Spot,
        places: [Option<FigureId>; 4],
        leader: Option<(FigureId, Spot)>,
        climbing: bool,
    },
    /// A figure went up or down a wall.
    Climbed { figure: FigureId, to: Spot },
    /// Targets were picked, or dropped.
    Aimed {
        #[ts(as = "Vec<Aim>")]
        #[schemars(with = "Vec<Aim>")]
        aims: Aims,
    },
    /// A figure rolled his dice.
    Rolled {
        blow: Blow,
        #[ts(as = "Vec<u8>")]
        #[schemars(with = "Vec<u8>")]
        dice: ArrayVec<u8, { Profile::MOST_DICE }>,
        hits: u8,
    },
    /// A figure took wounds, and can take `left` more.
    Wounded { figure: FigureId, wounds: u8, left: u8 },
    /// A figure died.
    Killed { figure: FigureId },
    /// A figure was knocked back `distance` beyond his stand.
    Thrown { figure: FigureId, to: Spot, distance: Inches },
    /// A beaten tray was driven straight back, with its attached leader.
    GaveGround { unit: UnitId, to: Spot, distance: Inches },
    /// A beaten tray was outflanked or had nowhere to go. The throws of its figures follow.
    Broke { unit: UnitId, outflanked: bool },
    /// A unit beat a tray, and gains an action.
    Prevailed { unit: UnitId },
    /// A figure took wounds as his stand left a melee, and can take `left` more.
    PartingBlow { figure: FigureId, wounds: u8, left: u8 },
    /// The ability with this key changed what happened.
    SkillUsed { unit: UnitId, skill: String },
    /// A figure set about a deed. One that harms has no dice of its own: its blows follow.
    Attempted {
        attempt: Attempt,
        #[ts(as = "Vec<u8>")]
        #[schemars(with = "Vec<u8>")]
        dice: ArrayVec<u8, { Profile::MOST_DICE }>,
    },
    /// A figure was rid of wounds, and can take `left`.
    Healed { figure: FigureId, wounds: u8, left: u8 },
    /// A unit has an ability until the end of round `until`.
    Enchanted { unit: UnitId, ability: AbilityId, until: u8 },
    /// Terrain was damaged, and can take `left` more wounds.
    Battered { area: AreaId, left: u8 },
    /// Terrain was opened or shut.
    Opened { area: AreaId, open: bool },
    /// The goal with this index was met, once and for all.
    Achieved { goal: u8 },
    /// The escort with this index can no longer arrive.
    Failed { goal: u8 },
    /// A figure was found `distance` from his anchor, and turned to an edge.
    Abandoned { figure: FigureId, distance: Inches, edge: Edge },
    /// A figure is the only one left of his unit, and steady.
    LastSurvivor { figure: FigureId, was_fleeing: bool },
    /// A fugitive ran.
    Ran(Flight),
    /// A side gained victory points.
    Scored { side: Side, points: u8, cause: Cause },
    /// The players made the battle agree with their real table.
    Corrected(Correction),
    /// A lost figure is steady again, and the enemy gives up the `points` that he scored for him.
    Returned { figure: FigureId, to: Spot, place: Option<Place>, attached: bool, points: u8 },
    /// The battle ended.
    Ended(Outcome),
}

impl Event {
    /// The dice that were rolled for it.
    pub fn dice(&self) -> &[u8] {
        use Event::*;
        match self {
            Rolled { dice, .. } | Attempted { dice, .. } => dice,
            RoundBegan { die, .. } => die.as_slice(),
            Deployed { .. } | Turn { .. } | Acted(_) | Finished { .. } | Aimed { .. } => &[],
            TrayMoved { .. } | FigureMoved { .. } | SteppedUp { .. } | Formed { .. } => &[],
            Climbed { .. } | Wounded { .. } | Killed { .. } | Thrown { .. } => &[],
            SkillUsed { .. } | Healed { .. } | Enchanted { .. } | Battered { .. } => &[],
            Opened { .. } | Achieved { .. } | Failed { .. } | Abandoned { .. } => &[],
            LastSurvivor { .. } | Ran(_) | Scored { .. } | Corrected(_) => &[],
            GaveGround { .. } | Broke { .. } | Prevailed { .. } | PartingBlow { .. } => &[],
            Returned { .. } | Ended(_) => &[],
        }
    }
}

/// What victory points were given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Holding the objective with this index.
    Objective(u16),
    /// The goal with this index.
    Goal(u8),
    /// An enemy killed.
    Killed(FigureId),
    /// An enemy who left the table.
    Fled(FigureId),
    /// An enemy still running when the battle ended.
    Running(FigureId),
}
