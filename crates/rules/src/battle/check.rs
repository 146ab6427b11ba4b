//! Checking an order only reads. Players, bots and the resolver all use this one check.

use arrayvec::ArrayVec;

use crate::house::Landings;
use crate::{
    AbilityId, Activation, Attempt, Battle, Blow, Climb, Event, FigureId, MOST_STEADY, Order,
    PartingBlow, Reform, Refusal, StandId, Status, UnitId,
};

/// An accepted order, with what the check found out so that resolving need not ask again.
pub(crate) struct CheckedOrder {
    pub work: Work,
    /// The activation after it; none for an order that is no part of one.
    pub activation: Option<Activation>,
    /// The ability without which it would be refused.
    pub thanks_to: Option<AbilityId>,
}

pub(crate) enum Work {
    Nothing,
    Certain(Event),
    /// A move, and the wound that it costs.
    Withdrawal(Event, PartingBlow),
    Climb(Landings),
    Attack(ArrayVec<Blow, MOST_STEADY>),
    Deed(Attempt),
}

impl CheckedOrder {
    pub(crate) fn new(work: Work, activation: Activation) -> Self {
        Self { work, activation: Some(activation), thanks_to: None }
    }

    pub(crate) fn outside_activation(event: Event) -> Self {
        Self { work: Work::Certain(event), activation: None, thanks_to: None }
    }
}

impl Battle {
    /// Whether an order would be accepted.
    ///
    /// ```
    /// # use brick_rules::*;
    /// # let setup = toml::from_str(&std::fs::read_to_string("tests/flank.toml").unwrap()).unwrap();
    /// # let battle = Battle::new(&setup).unwrap();
    /// let alone = Order::Move { stand: StandId::Base(FigureId(0)), to: Pose::default() };
    /// assert_eq!(battle.check(&alone).unwrap_err().rule(), Rule::A8);
    /// ```
    pub fn check(&self, order: &Order) -> Result<(), Refusal> {
        self.plan(order).map(drop)
    }

    pub(super) fn plan(&self, order: &Order) -> Result<CheckedOrder, Refusal> {
        match order {
            Order::Deploy { unit, to } => self.plan_deployment(*unit, *to),
            Order::Move { stand, to } => self.mover(*stand)?.plan(*to),
            Order::EndMove { unit } => self.plan_end_of_move(*unit),
            Order::StepUp { figure } => self.plan_step_up(*figure),
            Order::Reform(reform) => self.plan_reform(reform),
            Order::Climb(climb) => self.plan_climb(climb),
            Order::Aim { unit, aims } => self.plan_aim(*unit, aims),
            Order::Attack { unit, aims } => self.plan_attack(*unit, aims),
            Order::Deed(attempt) => self.plan_deed(*attempt),
            Order::EndActivation { unit } => self.plan_end_of_activation(*unit),
        }
    }

    pub(crate) fn known_unit(&self, unit: UnitId) -> Result<(), Refusal> {
        self.units.get(unit.index()).map(drop).ok_or(Refusal::UnknownPiece)
    }

    /// The unit of a figure who can take orders: fugitives cannot (A15).
    pub(crate) fn unit_of_steady(&self, figure: FigureId) -> Result<UnitId, Refusal> {
        let found = self.figures.get(figure.index()).ok_or(Refusal::UnknownPiece)?;
        match found.status {
            Status::Steady => Ok(found.unit),
            Status::Fugitive => Err(Refusal::Fugitive { figure }),
            _ => Err(Refusal::NotOnTable { figure }),
        }
    }

    /// That an order names steady members of a unit: at least one, and none twice.
    pub(crate) fn check_named(
        &self,
        unit: UnitId,
        figures: impl Iterator<Item = FigureId> + Clone,
    ) -> Result<(), Refusal> {
        figures.clone().next().ok_or(Refusal::NobodyNamed)?;
        for (index, figure) in figures.clone().enumerate() {
            if self.unit_of_steady(figure)? != unit {
                return Err(Refusal::NotInUnit { figure, unit });
            }
            if figures.clone().take(index).any(|earlier| earlier == figure) {
                return Err(Refusal::NamedTwice { figure });
            }
        }
        Ok(())
    }
}

impl Order {
    /// The unit that it is for, if it names something of the battle.
    pub fn unit(&self, battle: &Battle) -> Option<UnitId> {
        let unit = match *self {
            Order::Move { stand: StandId::Base(figure), .. }
            | Order::StepUp { figure }
            | Order::Deed(Attempt { figure, .. }) => battle.figures.get(figure.index())?.unit,
            Order::Move { stand: StandId::Tray(unit), .. }
            | Order::Deploy { unit, .. }
            | Order::EndMove { unit }
            | Order::Reform(Reform { unit, .. })
            | Order::Climb(Climb { unit, .. })
            | Order::Aim { unit, .. }
            | Order::Attack { unit, .. }
            | Order::EndActivation { unit } => unit,
        };
        battle.known_unit(unit).ok().map(|()| unit)
    }
}
