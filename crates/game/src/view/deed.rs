//! The deeds that a unit has, and one of them before its dice.

use brick_rules::{
    AbilityId, Attempt, Battle, Blow, Fighter, FigureId, Ground, Odds, Refusal, Target, TargetOdds,
    UnitId,
};
use serde::Serialize;
use ts_rs::TS;

use super::attack::{BlowView, blow_view};

/// One figure's deed.
#[derive(Debug, Serialize, TS)]
pub(crate) struct DeedView {
    figure: FigureId,
    ability: AbilityId,
    uses_left: Option<u8>,
    /// All that he may do it to now, the most promising first.
    targets: Vec<Target>,
    /// The first of them. With none it is the nearest that would suit, whose refusal says why.
    suggested: Target,
}

/// What may come of a deed.
#[derive(Debug, Serialize, TS)]
pub struct DeedOdds {
    /// The chance of 0, 1 and more wounds dealt to the enemy or to terrain, or healed. For any other
    /// deed, the chance that it fails and that it works.
    chances: Vec<f64>,
    /// Of harm: at each figure that it falls on, friends too.
    blows: Vec<BlowView>,
    fates: Vec<TargetOdds>,
}

impl DeedView {
    pub(super) fn all(battle: &Battle, unit: UnitId) -> Vec<Self> {
        let mut offered: Vec<_> = battle.offers(unit).deeds();
        // Thousandths are fine enough to sort by, and each is worked out once.
        offered.sort_by_cached_key(|&it| (-1000.0 * promise(battle, it)) as i64);
        let view = |(figure, ability)| {
            let his = offered.iter().filter(|it| (it.figure, it.ability) == (figure, ability));
            let targets: Vec<_> = his.map(|it| it.target).collect();
            let suggested = targets.first().copied();
            Self {
                figure,
                ability,
                uses_left: Fighter::of(battle, figure).uses_left(ability),
                suggested: suggested.unwrap_or_else(|| nearest(battle, figure, ability)),
                targets,
            }
        };
        let doers = battle.unit(unit).steady.iter().filter(|_| battle.unit(unit).deployed);
        let deeds = |&figure| Fighter::of(battle, figure).deeds().map(move |it| (figure, it.0));
        doers.flat_map(deeds).map(view).collect()
    }
}

impl DeedOdds {
    /// Of an accepted attempt.
    pub(crate) fn of(battle: &Battle, attempt: Attempt) -> Self {
        let blows = attempt.blows(battle);
        Self {
            chances: attempt.chances(battle),
            fates: Odds::of(battle, &blows).targets,
            blows: blows.iter().map(|blow| blow_view(battle, blow)).collect(),
        }
    }
}

/// The wounds to expect of it, less those to friends.
fn promise(battle: &Battle, attempt: Attempt) -> f64 {
    let is_friendly = |it: &Blow| battle.side_of(it.target) == battle.side_of(attempt.figure);
    let friendly: Vec<_> = attempt.blows(battle).into_iter().filter(is_friendly).collect();
    let chances = (0..).zip(attempt.chances(battle));
    let gain: f64 = chances.map(|(count, chance)| f64::from(count) * chance).sum();
    gain - Odds::of(battle, &friendly).expected
}

fn nearest(battle: &Battle, figure: FigureId, ability: AbilityId) -> Target {
    let from = battle.figure(figure).spot.at();
    let figures = battle.figure_ids().filter(|&it| battle.figure(it).is_on_table());
    let figures =
        figures.map(|it| (Target::Figure(it), battle.figure(it).spot.at().distance(from)));
    let areas = Ground::all(battle).map(|it| (Target::Area(it.id), it.shape.distance_to(from)));
    let suiting = figures.chain(areas).filter(|&(target, _)| {
        let checked = Attempt { figure, ability, target }.check(battle);
        !matches!(checked, Err(Refusal::WrongTarget { .. }))
    });
    suiting.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Target::Figure(figure), |it| it.0)
}
