//! What one unit's orders leave as it was. On a wide table that is most of a reading.

use arrayvec::ArrayVec;
use brick_rules::{Battle, Fighter, Inches, MOST_STEADY, Point, Side, Stand, StandId, UnitId};

use super::Outlook;
use super::band::{Band, bands};
use super::flags::Distances;
use super::threats::Threat;

/// For the sizes of stands, and for those who engage or screen a unit's target.
const MARGIN: Inches = 5.0;

/// Parts of the reading of a position, for those that follow from it by orders to one unit.
pub(crate) struct Memo {
    acting: UnitId,
    /// Where its stands were.
    from: ArrayVec<Point, MOST_STEADY>,
    /// By unit, with how far off a change may alter it.
    threats: Vec<(Threat, Inches)>,
    /// In the order of the ids.
    distances: Vec<(StandId, Distances)>,
}

impl Outlook {
    pub(crate) fn memo(&self, battle: &Battle, acting: UnitId) -> Memo {
        let bands = Side::BOTH.map(|side| bands(battle, side));
        let auras = battle.lore().abilities.values().filter_map(|it| it.within);
        let margin = MARGIN + auras.fold(0.0, f64::max);
        let threat = |unit| {
            let own =
                bands[battle.unit(unit).side.index()].iter().filter(|it| it.stand.unit == unit);
            (Threat::of(battle, unit, own.clone()), horizon(battle, unit, own) + margin)
        };
        let others = bands.iter().flatten().filter(|it| it.stand.unit != acting);
        let mut distances: Vec<_> =
            others.map(|it| (it.stand.id, self.flags.distances(battle, it))).collect();
        distances.sort_by_key(|it| it.0);
        let from = battle.steady_stands(acting).map(|it| it.spot.at()).collect();
        Memo { acting, from, threats: battle.unit_ids().map(threat).collect(), distances }
    }
}

/// How far a unit can strike, shoot, charge or do a deed.
fn horizon<'a>(battle: &Battle, unit: UnitId, bands: impl Iterator<Item = &'a Band<'a>>) -> Inches {
    let each = battle.unit(unit).steady.iter().map(|&it| Fighter::of(battle, it));
    let deeds = each.clone().flat_map(Fighter::deeds).map(|(_, it)| it.range + it.radius);
    let others = each.map(Fighter::reach).chain(bands.map(|it| it.range.max(it.speed)));
    deeds.chain(others).fold(0.0, f64::max)
}

impl Memo {
    /// A unit's threat, if the acting unit neither was nor is within its horizon.
    pub(super) fn threat<'a>(
        &self,
        battle: &Battle,
        unit: UnitId,
        mut own: impl Iterator<Item = &'a Stand>,
    ) -> Option<Threat> {
        let (threat, horizon) = self.threats[unit.index()];
        let now = battle.unit(self.acting).steady.iter().map(|&it| battle.figure(it).spot.at());
        let trail = self.from.iter().copied().chain(now);
        let is_near = |stand: &Stand| trail.clone().any(|at| stand.may_be_near(at, horizon));
        (unit != self.acting && !own.any(is_near)).then_some(threat)
    }

    pub(super) fn distances(&self, stand: StandId) -> Option<&Distances> {
        let index = self.distances.binary_search_by_key(&stand, |it| it.0).ok()?;
        Some(&self.distances[index].1)
    }
}
