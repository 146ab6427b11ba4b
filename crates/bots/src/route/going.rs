//! What the ground costs one who marches over it.

use brick_rules::{AreaId, BASE_RADIUS, Battle, Fighter, Ground, Inches, Point, Stand, UnitId};

/// More than any way round.
pub(super) const BARRED: Inches = 1e4;
/// What each wound of a gate counts as, in inches of marching.
const GATE_WOUND: Inches = 3.0;
/// Those who cannot force a gate leave so much room before it to those who can.
const WORKING_ROOM: Inches = 4.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Going {
    /// The table has nothing in the way but walls.
    Plain,
    Flying,
    /// It has areas that slow him or bar his way.
    Rough(AtGates),
}

/// What he does at a shut gate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AtGates {
    Forces,
    /// A friend can force it.
    Waits,
    TurnsBack,
}

/// Whether a unit has a deed left that breaks or opens a gate.
pub(crate) fn forces_gates(battle: &Battle, unit: UnitId) -> bool {
    battle.unit(unit).steady.iter().map(|&it| Fighter::of(battle, it)).any(|it| {
        it.deeds().any(|(id, deed)| deed.does.is_to_terrain() && it.uses_left(id) != Some(0))
    })
}

pub(super) fn is_gate(area: &Ground) -> bool {
    area.kind.impassable && area.kind.wounds > 0
}

impl Going {
    #[inline]
    pub(crate) fn of(battle: &Battle, stand: &Stand) -> Self {
        if battle.flies(stand.id) {
            return Self::Flying;
        }
        Self::on_foot(battle, || match () {
            () if forces_gates(battle, stand.unit) => AtGates::Forces,
            () if battle.units_of(stand.side).any(|it| forces_gates(battle, it)) => AtGates::Waits,
            () => AtGates::TurnsBack,
        })
    }

    /// Of nobody in particular.
    pub(crate) fn usual(battle: &Battle) -> Self {
        let is_forced = || battle.unit_ids().any(|it| forces_gates(battle, it));
        Self::on_foot(battle, || if is_forced() { AtGates::Forces } else { AtGates::TurnsBack })
    }

    #[inline]
    fn on_foot(battle: &Battle, at_gates: impl FnOnce() -> AtGates) -> Self {
        let mut areas = Ground::hindering(battle).peekable();
        if areas.peek().is_none() {
            return Self::Plain;
        }
        Self::Rough(if areas.any(|it| is_gate(&it)) { at_gates() } else { AtGates::TurnsBack })
    }

    /// The gate on a straight path that holds him up most, or else an open one.
    pub(super) fn gate_across(battle: &Battle, from: Point, to: Point) -> Option<AreaId> {
        let crossed = |it: &Ground| is_gate(it) && it.shape.blocks(from, to, BASE_RADIUS);
        let gates = Ground::hindering(battle).filter(crossed);
        gates.max_by_key(|it| (!it.is_open, it.wounds)).map(|it| it.id)
    }

    /// What a gate counts as, in inches, to one who is at a point.
    pub(super) fn delay(self, battle: &Battle, gate: Option<AreaId>, at: Point) -> Inches {
        let Some(shut) = shut(battle, gate) else { return 0.0 };
        if self == Self::Rough(AtGates::TurnsBack) {
            return BARRED;
        }
        let crowding = -self.room_before(battle, gate, at).min(0.0);
        GATE_WOUND * f64::from(shut.wounds.min(8)) + 2.0 * crowding
    }

    /// How much nearer to a gate he should go.
    pub(super) fn room_before(self, battle: &Battle, gate: Option<AreaId>, at: Point) -> Inches {
        let shut = shut(battle, gate).filter(|_| self == Self::Rough(AtGates::Waits));
        shut.map_or(f64::INFINITY, |it| it.shape.distance_to(at) - WORKING_ROOM)
    }
}

fn shut(battle: &Battle, gate: Option<AreaId>) -> Option<Ground<'_>> {
    Ground::of(battle, gate?).filter(|it| !it.is_open)
}
