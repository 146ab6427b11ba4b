//! What a player may ask for.

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Attempt, Climb, FigureId, MOST_STEADY, Pose, Reform, StandId, UnitId};

/// One figure's target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Aim {
    /// Who strikes or shoots.
    pub striker: FigureId,
    /// At whom.
    pub target: FigureId,
}

/// The targets of one attack.
pub type Aims = ArrayVec<Aim, MOST_STEADY>;

/// An order from the side whose turn it is. The first one to a unit begins its activation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "order", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Order {
    /// H1, H20: put a unit's tray on the table.
    Deploy { unit: UnitId, to: Pose },
    /// H4: move a tray with its attached leader, or one figure on his own. All the stands of a
    /// unit share one move action. Naming the base of a skirmisher on the tray takes him off it.
    Move { stand: StandId, to: Pose },
    /// Finish a move action though some of the unit have not moved.
    EndMove { unit: UnitId },
    /// H7: step from the second rank into an empty place of the first. Free.
    StepUp { figure: FigureId },
    /// H7.
    Reform(Reform),
    /// H11.
    Climb(Climb),
    /// Pick targets without rolling yet, or drop them with an empty list. Free.
    Aim {
        unit: UnitId,
        #[ts(as = "Vec<Aim>")]
        #[schemars(with = "Vec<Aim>")]
        aims: Aims,
    },
    /// H8, H9: each figure strikes his target if he can reach it, and otherwise shoots it.
    Attack {
        unit: UnitId,
        #[ts(as = "Vec<Aim>")]
        #[schemars(with = "Vec<Aim>")]
        aims: Aims,
    },
    /// H18.
    Deed(Attempt),
    /// Give up what is left of a unit's activation, or all of it.
    EndActivation { unit: UnitId },
}
