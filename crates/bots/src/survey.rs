//! Small questions about the table that all the bots share.

use arrayvec::ArrayVec;
use brick_rules::{Battle, Fighter, FigureId, Inches, Point, Pose, Side, Stand, TRAY_HALF, UnitId};

/// The item with the least cost; the first of equals.
pub(crate) fn least<T>(items: impl Iterator<Item = (T, f64)>) -> Option<T> {
    items.reduce(|a, b| if b.1 < a.1 { b } else { a }).map(|(item, _)| item)
}

/// The few items with the least costs, the least first; of equals, the first.
pub(crate) fn nearest<T, const MOST: usize>(
    items: impl Iterator<Item = T>,
    cost: impl Fn(&T) -> f64,
) -> ArrayVec<T, MOST> {
    let mut kept = ArrayVec::<(T, f64), MOST>::new();
    for item in items {
        let cost = cost(&item);
        if kept.is_full() && kept.last().is_none_or(|it| it.1 <= cost) {
            continue;
        }
        kept.truncate(MOST - 1);
        let mut place = kept.len();
        kept.push((item, cost));
        while place > 0 && kept[place - 1].1 > cost {
            kept.swap(place - 1, place);
            place -= 1;
        }
    }
    kept.into_iter().map(|(item, _)| item).collect()
}

/// The enemy stands that can still fight a side.
pub(crate) fn enemies(battle: &Battle, side: Side) -> impl Iterator<Item = &Stand> + Clone {
    battle.stands_of(side.enemy()).iter().filter(|it| it.steady)
}

pub(crate) fn nearest_enemy<'a>(battle: &'a Battle, of: &Stand) -> Option<&'a Stand> {
    least(enemies(battle, of.side).map(|it| (it, it.spot.at().distance_squared(of.spot.at()))))
}

/// The shortest range among some figures, if at least half of them shoot.
pub(crate) fn shooting_range(
    battle: &Battle,
    figures: impl Iterator<Item = FigureId> + Clone,
) -> Option<Inches> {
    let ranges = figures.clone().filter_map(|it| Some(Fighter::of(battle, it).shot()?.range));
    ranges.clone().reduce(f64::min).filter(|_| 2 * ranges.count() >= figures.count())
}

/// How much better than most a unit is at taking a wall: by climbing, or by shooting from it.
pub(crate) fn knack_for_walls(battle: &Battle, unit: UnitId) -> f64 {
    let members = &battle.unit(unit).steady;
    let at_once = battle.offers(unit).most_climbers() >= members.len();
    let shoots = shooting_range(battle, members.iter().copied()).is_some();
    f64::from(2 * u8::from(at_once) + u8::from(shoots))
}

/// Whole rounds to come after this one.
pub(crate) fn rounds_left(battle: &Battle) -> u8 {
    battle.rules().battle.rounds.saturating_sub(battle.round())
}

/// The table's north-east corner.
pub(crate) fn far_corner(battle: &Battle) -> Point {
    Point::new(battle.field().width, battle.field().depth)
}

/// Whether a point is far enough from the table's edges for a tray.
pub(crate) fn is_roomy(at: Point, far_corner: Point) -> bool {
    at.min(far_corner - at).min_element() >= TRAY_HALF
}

/// Whether two poses are less than so many inches and so many degrees apart.
pub(crate) fn are_alike([a, b]: [Pose; 2], (inches, degrees): (Inches, u16)) -> bool {
    a.at.distance(b.at) < inches && a.facing.angle_to(b.facing) < degrees
}
