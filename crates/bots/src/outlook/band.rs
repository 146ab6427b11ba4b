//! A steady stand, summed up. An attached leader counts with his tray.

use brick_rules::{Battle, FigureId, Inches, Side, Stand, StandId, UnitId};
use smallvec::SmallVec;

/// A figure in the second rank needs this much to reach past the first.
const SECOND_RANK_REACH: Inches = 1.5;

pub(super) type Bands<'a> = SmallVec<[Band<'a>; 16]>;

pub(super) struct Band<'a> {
    pub stand: &'a Stand,
    pub heads: f64,
    /// One for a plain warrior: the root of the harm that he does times the harm that he takes.
    pub might: f64,
    /// Melee dice that reach an enemy in front, and the hits to be expected of them.
    pub dice: f64,
    pub hits: f64,
    /// How many shoot, and how far the best of them does.
    pub shooters: f64,
    pub range: Inches,
    pub speed: Inches,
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
            StandId::Tray(_) => Some(Band::new(battle, stand, unit.formation())),
            StandId::Base(figure) if unit.attached == Some(figure) => None,
            StandId::Base(figure) => Some(Band::new(battle, stand, std::iter::once(figure))),
        }
    });
    bands.collect()
}

/// A rough chance that a die hits, when so much favours it over an even throw.
fn chance(favour: i8) -> f64 {
    f64::from(favour.clamp(-2, 2) + 3) / 6.0
}

impl<'a> Band<'a> {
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
            dice: 0.0,
            hits: 0.0,
            shooters: 0.0,
            range: 0.0,
            speed: battle.speed_of(figures.clone()),
            is_engaged: battle.is_engaged(stand),
            is_fresh: is_fresh(battle, stand.unit),
        };
        for id in figures {
            let (figure, profile) = (battle.figure(id), battle.profile(id));
            let dice = f64::from(profile.dice);
            let hits = dice * chance(profile.attack + command.attack);
            let shot = profile.shot.map_or(0.0, |it| chance(it.attack + command.shooting));
            let life = f64::from(figure.wounds) / chance(4 - profile.defence - command.defence);
            band.heads += 1.0;
            band.might += ((hits + 0.5 * shot) * life / 2.0).sqrt();
            if figure.place.is_none_or(|it| it.is_front()) || profile.reach >= SECOND_RANK_REACH {
                band.dice += dice;
                band.hits += hits;
            }
            if let Some(shot) = profile.shot {
                (band.shooters, band.range) = (band.shooters + 1.0, band.range.max(shot.range));
            }
        }
        band
    }
}
