//! Orders that the engine puts forward. Legal moves are without number, so these are samples:
//! every one is accepted, but many accepted orders are not among them.

use crate::{Aim, Aims, Battle, Facing, Order, Phase, Side, StandId, UnitId};

impl Battle {
    /// The units that may be given an order now.
    pub fn ready_units(&self) -> impl Iterator<Item = UnitId> + Clone {
        let acting = self.activation().map(|activation| activation.unit);
        self.unit_ids().filter(move |&unit| {
            Some(self.unit(unit).side) == self.turn()
                && acting.map_or_else(|| self.is_waiting(unit), |acting| acting == unit)
        })
    }

    /// How many of a side's units have yet to deploy, or to finish acting in this round.
    pub fn units_to_act(&self, side: Side) -> usize {
        self.units_of(side).filter(|&unit| self.is_waiting(unit)).count()
    }

    /// What a move order might name for a unit: its tray, those off it, and skirmishers on it.
    pub fn movable_stands(&self, id: UnitId) -> impl Iterator<Item = StandId> {
        let unit = self.unit(id);
        let may_leave = unit.formation().filter(|&figure| self.profile(figure).skirmisher);
        let tray = unit.tray.map(|_| StandId::Tray(id));
        tray.into_iter().chain(unit.loose().chain(may_leave).map(StandId::Base))
    }

    /// A spread of accepted orders of every kind for a unit. It is empty unless the unit is ready.
    pub fn offers(&self, unit: UnitId) -> Vec<Order> {
        if self.check_turn(unit).is_err() {
            return Vec::new();
        }
        if self.phase() == Phase::Deployment {
            return self.deployments(unit).map(|to| Order::Deploy { unit, to }).collect();
        }
        let mut offers = vec![Order::EndMove { unit }, Order::EndActivation { unit }];
        offers.extend(self.unit(unit).boxed().map(|figure| Order::StepUp { figure }));
        let mut aims = Aims::new();
        for blow in self.blows(unit) {
            if aims.iter().all(|aim| aim.striker != blow.striker) {
                aims.push(Aim { striker: blow.striker, target: blow.target });
            }
        }
        offers.push(Order::Attack { unit, aims });
        offers.retain(|order| self.check(order).is_ok());
        offers.extend(self.suggested_reform(unit).map(Order::Reform));
        offers.extend(self.climbs(unit).into_iter().map(Order::Climb));
        for mover in self.movable_stands(unit).filter_map(|stand| self.mover(stand).ok()) {
            let bearings = (0..360).step_by(45).map(Facing::new);
            let marches = bearings.filter_map(|way| mover.farthest(way, way, f64::INFINITY));
            let poses = marches.chain(mover.charges().map(|charge| charge.to));
            offers.extend(poses.map(|to| Order::Move { stand: mover.stand().id, to }));
        }
        offers
    }
}
