//! H3: an activation is a few actions, at most one of them an attack.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::battle::{CheckedOrder, Work};
use crate::{Battle, FigureId, Phase, Refusal, UnitId};

/// A unit's activation, part way through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(inline)]
pub struct Activation {
    /// Who is acting.
    pub unit: UnitId,
    /// Actions begun.
    pub taken: u8,
    /// Actions still to be had.
    pub left: u8,
    /// Whether one was an attack.
    pub attacked: bool,
    /// Whether it has moved into a melee. It is noted only where an ability asks (H17).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub charged: bool,
    /// A bit for each steady member, in listed order, who has moved in a move action that others
    /// of the unit may still share. Zero when no such action is open.
    moved: u8,
}

impl Activation {
    /// Whether a move action is open, so that the check of R10 is still to come.
    pub const fn is_moving(&self) -> bool {
        self.moved != 0
    }

    pub(super) const fn with_one_more_action(self) -> Self {
        Self { left: self.left.saturating_add(1), ..self }
    }

    pub(crate) const fn with_move_ended(self, left: u8) -> Self {
        Self { moved: 0, left, ..self }
    }
}

impl Battle {
    /// The activation that an order to a unit would continue or begin.
    pub fn activation_for(&self, unit: UnitId) -> Result<Activation, Refusal> {
        self.check_turn(unit)?;
        match self.activation() {
            _ if self.phase() == Phase::Deployment => Err(Refusal::DeployFirst),
            Some(current) if current.unit == unit => Ok(current),
            Some(current) => Err(Refusal::AnotherIsActing { unit: current.unit }),
            None if self.unit(unit).activated => Err(Refusal::AlreadyActivated { unit }),
            None if !self.unit(unit).deployed => Err(Refusal::NotArrived { unit }),
            None if !self.is_waiting(unit) => Err(Refusal::NobodySteady { unit }),
            None => {
                let left = self.rules().battle.actions;
                Ok(Activation { unit, taken: 0, left, attacked: false, charged: false, moved: 0 })
            }
        }
    }

    pub(crate) fn has_charged(&self, unit: UnitId) -> bool {
        self.activation().is_some_and(|it| it.charged && it.unit == unit)
    }

    /// The activation once a unit has begun a new action. That ends an open move action, unless
    /// someone would be Abandoned by it: nobody should lose a man without meaning to.
    pub(crate) fn spend_action(&self, unit: UnitId) -> Result<Activation, Refusal> {
        let now = self.activation_for(unit)?;
        let left = now.left.checked_sub(1).ok_or(Refusal::NoActionsLeft { unit })?;
        if now.is_moving()
            && let Some(&(figure, _)) = self.strays(unit).first()
        {
            return Err(Refusal::MoveUnfinished { figure });
        }
        Ok(Activation { taken: now.taken.saturating_add(1), left, moved: 0, ..now })
    }

    /// The activation once some of a unit have moved: in the open move action if they have not
    /// shared it yet, and otherwise in a new one.
    pub(crate) fn spend_move(
        &self,
        unit: UnitId,
        moves: impl Fn(FigureId) -> bool,
    ) -> Result<Activation, Refusal> {
        let members = &self.unit(unit).steady;
        let bits = members.iter().enumerate().map(|(bit, &figure)| u8::from(moves(figure)) << bit);
        let (movers, now): (u8, _) = (bits.sum(), self.activation_for(unit)?);
        let shares = now.is_moving() && now.moved & movers == 0;
        let next = if shares { now } else { self.spend_action(unit)? };
        let (moved, everyone) = (next.moved | movers, (1 << members.len()) - 1);
        Ok(Activation { moved: if moved == everyone { 0 } else { moved }, ..next })
    }

    pub(crate) fn plan_end_of_move(&self, unit: UnitId) -> Result<CheckedOrder, Refusal> {
        let now = self.activation_for(unit)?;
        if !now.is_moving() {
            return Err(Refusal::NoMoveToEnd { unit });
        }
        Ok(CheckedOrder::new(Work::Nothing, now.with_move_ended(now.left)))
    }

    pub(crate) fn plan_end_of_activation(&self, unit: UnitId) -> Result<CheckedOrder, Refusal> {
        Ok(CheckedOrder::new(Work::Nothing, self.activation_for(unit)?.with_move_ended(0)))
    }
}
