//! Who can be where, and by when: the troops as a mission's goals see them.

use brick_rules::{Battle, Inches, Point, Side, Stand};
use smallvec::SmallVec;

use super::band::{Band, Bands, PACE, awaited};
use crate::goal::Goal;
use crate::route::{Going, Route};
use crate::survey::rounds_left;

/// Getting out of a melee takes about so much of an activation.
const BREAKING_OFF: f64 = 0.8;

/// A band, or a unit that is yet to come.
pub(super) struct Force {
    pub stand: Stand,
    pub heads: f64,
    pub hits: f64,
    pub is_engaged: bool,
    pub is_fresh: bool,
    /// The activations that it has left.
    pub turns: f64,
    /// How far it gets in one action, and in one activation.
    pub step: Inches,
    stride: Inches,
    /// The rounds that pass before it can move.
    wait: f64,
}

pub(super) fn forces(battle: &Battle, bands: &[Bands; 2]) -> SmallVec<[Force; 24]> {
    let later = f64::from(rounds_left(battle));
    let force = |band: &Band, wait: f64| Force {
        stand: *band.stand,
        heads: band.heads,
        hits: band.hits,
        is_engaged: band.is_engaged,
        is_fresh: band.is_fresh && wait == 0.0,
        turns: later + f64::from(band.is_fresh),
        step: band.speed,
        stride: f64::from(battle.rules().battle.actions) * band.speed + 0.01,
        wait,
    };
    let mut forces: SmallVec<_> = bands.iter().flatten().map(|it| force(it, 0.0)).collect();
    for stand in Side::BOTH.into_iter().flat_map(|side| awaited(battle, side)) {
        let wait = battle.unit(stand.unit).arrives.saturating_sub(battle.round());
        forces.push(force(&Band::of_tray(battle, &stand), f64::from(wait) + 1.0));
    }
    forces
}

impl Force {
    /// The activations that it takes to go so far.
    pub(super) fn delay(&self, distance: Inches) -> f64 {
        let held = if self.is_engaged { BREAKING_OFF * distance.clamp(0.0, 1.0) } else { 0.0 };
        self.wait + held + distance.max(0.0) / (PACE * self.stride)
    }
}

/// The ways to one place, for each sort of going.
pub(super) struct Site(Vec<(Going, Route)>);

impl Site {
    pub(super) fn new(battle: &Battle, goings: &[Going], at: Point) -> Self {
        let mut routes = Vec::<(Going, Route)>::new();
        for &going in goings {
            if routes.iter().all(|it| it.0 != going) {
                routes.push((going, Route::to(battle, going, Goal::near(at, 0.0))));
            }
        }
        Self(routes)
    }

    /// How far a stand has to go to a point that is at the place, or has moved on from it.
    pub(super) fn distance(&self, battle: &Battle, going: Going, own: &Stand, to: Point) -> Inches {
        let (from, route) = (own.spot.at(), self.0.iter().find(|it| it.0 == going));
        let detour =
            |(_, it): &(_, Route)| it.left_from(battle, own.spot) - from.distance(it.goal.at);
        from.distance(to) + route.map_or(0.0, detour)
    }
}
