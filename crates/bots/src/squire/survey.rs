//! Small questions about the table that the rest of the squire shares.

use brick_rules::{Battle, FigureId, Inches, Side, Stand, StandId, UnitId};

/// The item with the least cost; the first of equals.
pub(super) fn least<T>(items: impl Iterator<Item = (T, f64)>) -> Option<T> {
    items.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}

/// The enemy stands that can still fight a side.
pub(super) fn enemies(battle: &Battle, side: Side) -> impl Iterator<Item = &Stand> + Clone {
    battle.stands().iter().filter(move |it| it.side != side && it.steady)
}

pub(super) fn nearest_enemy<'a>(battle: &'a Battle, of: &Stand) -> Option<&'a Stand> {
    least(enemies(battle, of.side).map(|it| (it, it.spot.at().distance_squared(of.spot.at()))))
}

pub(super) fn figures_on(
    battle: &Battle,
    stand: StandId,
) -> impl Iterator<Item = FigureId> + Clone + use<> {
    let places = match stand {
        StandId::Tray(unit) => battle.unit(unit).places,
        StandId::Base(figure) => [Some(figure), None, None, None],
    };
    places.into_iter().flatten()
}

/// The shortest range among some figures, if at least half of them shoot.
pub(super) fn shooting_range(
    battle: &Battle,
    figures: impl Iterator<Item = FigureId> + Clone,
) -> Option<Inches> {
    let ranges = figures.clone().filter_map(|it| battle.profile(it).shot).map(|shot| shot.range);
    ranges.clone().reduce(f64::min).filter(|_| 2 * ranges.count() >= figures.count())
}

/// How much better than most a unit is at taking a wall: by climbing, or by shooting from it.
pub(super) fn knack_for_walls(battle: &Battle, unit: UnitId) -> f64 {
    let members = &battle.unit(unit).steady;
    let at_once = battle.most_climbers(unit) >= members.len();
    let shoots = shooting_range(battle, members.iter().copied()).is_some();
    f64::from(2 * u8::from(at_once) + u8::from(shoots))
}
