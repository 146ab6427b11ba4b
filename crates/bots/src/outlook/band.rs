//! A steady stand, summed up. An attached leader counts with his tray.

use brick_rules::{Battle, Fighter, FigureId, Inches, Prowess, Side, Stand, StandId, UnitId};
use smallvec::SmallVec;

use crate::matchup::{Rating, reaches_ahead};
use crate::mission::{is_awaited, whereabouts};

/// Turning and going round others take some of every move.
pub(super) const PACE: f64 = 0.85;

pub(super) type Bands<'a> = SmallVec<[Band<'a>; 16]>;

pub(super) struct Band<'a> {
    pub stand: &'a Stand,
    pub heads: f64,
    /// One for a plain warrior: the root of the harm that he does times the harm that he takes.
    pub might: f64,
    /// The hits a round that abilities add where it stands.
    pub favour: f64,
    /// Melee dice that reach an enemy in front, and the hits to be expected of them.
    pub dice: f64,
    pub hits: f64,
    /// How many shoot, and how far the best of them does.
    pub shooters: f64,
    pub range: Inches,
    pub speed: Inches,
    pub flies: bool,
    pub is_engaged: bool,
    /// Whether it has yet to act in this round.
    pub is_fresh: bool,
}

/// Whether a unit has yet to act. The one in hand is taken to be done.
pub(super) fn is_fresh(battle: &Battle, unit: UnitId) -> bool {
    !battle.unit(unit).activated && battle.activation().is_none_or(|it| it.unit != unit)
}

pub(super) fn bands(battle: &Battle, side: Side) -> Bands<'_> {
    let steady = battle.stands_of(side).iter().filter(|it| it.steady);
    let bands = steady.filter_map(|stand| {
        let unit = battle.unit(stand.unit);
        match stand.id {
            StandId::Tray(_) => Some(Band::of_tray(battle, stand)),
            StandId::Base(figure) if unit.attached == Some(figure) => None,
            StandId::Base(figure) => Some(Band::new(battle, stand, std::iter::once(figure))),
        }
    });
    bands.collect()
}

/// The trays of a side's reinforcements, about where they will come on.
pub(super) fn awaited(battle: &Battle, side: Side) -> impl Iterator<Item = Stand> {
    let late = battle.mission().arrivals.iter().map(|it| it.unit);
    let late = late.filter(move |&it| battle.unit(it).side == side && is_awaited(battle, it));
    late.filter_map(|it| whereabouts(battle, it))
}

impl<'a> Band<'a> {
    pub(super) fn of_tray(battle: &Battle, stand: &'a Stand) -> Self {
        Self::new(battle, stand, battle.unit(stand.unit).formation())
    }

    fn new(
        battle: &Battle,
        stand: &'a Stand,
        figures: impl Iterator<Item = FigureId> + Clone,
    ) -> Self {
        let command = battle.command_of(stand.unit);
        let mut band = Self {
            stand,
            heads: 0.0,
            might: 0.0,
            favour: 0.0,
            dice: 0.0,
            hits: 0.0,
            shooters: 0.0,
            range: 0.0,
            speed: battle.speed_of(figures.clone()),
            flies: battle.flies(stand.id),
            is_engaged: battle.is_engaged(stand),
            is_fresh: is_fresh(battle, stand.unit),
        };
        for id in figures {
            let unaided = Prowess::unaided(battle.profile(id), command);
            let mut rating = Rating::of(unaided);
            if Prowess::may_be_aided(battle) {
                let aided = Rating::of(unaided.aided(battle, id));
                (band.favour, rating) = (band.favour + aided.above(rating), aided);
            }
            let life = f64::from(battle.figure(id).wounds) / rating.softness;
            band.heads += 1.0;
            band.might += ((rating.hits + 0.5 * rating.shot) * life / 2.0).sqrt();
            if reaches_ahead(battle, id) {
                band.dice += rating.dice;
                band.hits += rating.hits;
            }
            if let Some(shot) = Fighter::of(battle, id).shot() {
                (band.shooters, band.range) = (band.shooters + 1.0, band.range.max(shot.range));
            }
        }
        band
    }
}
