//! What a mission asks of each unit: to meet its side's goals, and to deny the enemy's.

mod destination;
mod task;

use brick_rules::{
    BASE_RADIUS, Battle, Edge, FigureId, Goal, GoalKind, GoalState, Point, Pose, Shape, Slab, Spot,
    Stand, StandId, Status, UnitId,
};

pub(crate) use self::task::{Duty, Task, allotted, task_of, tasks};

/// What the figure on whom a battle hangs is worth, beside a warrior's two points.
const DECISIVE: f64 = 20.0;
/// A tray's centre this far inside a zone has all its figures in it.
const MARGIN: f64 = 0.8;

/// What a figure's life is worth to the goals that name him.
#[inline]
pub(crate) fn stake(battle: &Battle, figure: FigureId) -> f64 {
    if battle.mission().goals.is_empty() { 0.0 } else { stake_in_goals(battle, figure) }
}

fn stake_in_goals(battle: &Battle, figure: FigureId) -> f64 {
    let goals = (0..).zip(&battle.mission().goals);
    let naming = goals.filter(|(_, it)| !it.who.is_empty() && it.is_about(battle, figure));
    let stakes = naming.filter_map(|(index, goal)| {
        let state = GoalState::of(battle, index, goal);
        let prize = if goal.wins { DECISIVE } else { goal.points.into() };
        is_open(goal, state).then(|| prize / f64::from(losses_to_settle(goal, state)))
    });
    stakes.fold(0.0, f64::max)
}

/// Whether a goal may yet score or win.
pub(crate) fn is_open(goal: &Goal, state: GoalState) -> bool {
    !state.met && (goal.kind == GoalKind::Hold || state.possible >= state.needed)
}

/// How many more of its figures must be lost for a goal to be met, or to fail.
pub(crate) fn losses_to_settle(goal: &Goal, state: GoalState) -> u16 {
    match goal.kind {
        GoalKind::Slay => state.needed.saturating_sub(state.counted).max(1),
        _ => state.possible.saturating_sub(state.needed) + 1,
    }
}

/// The first of a goal's figures who is on the table, or else one who is to come.
pub(crate) fn ward(battle: &Battle, goal: &Goal) -> Option<FigureId> {
    let is_to_come = |&it: &FigureId| battle.figure(it).status == Status::Reserve;
    let mut figures = goal.figures(battle);
    figures.clone().find(|&it| battle.figure(it).is_on_table()).or_else(|| figures.find(is_to_come))
}

/// Whether a unit has yet to come on the table, and still may.
pub(crate) fn is_awaited(battle: &Battle, unit: UnitId) -> bool {
    !battle.unit(unit).deployed && (battle.round() == 0 || battle.unit(unit).arrives > 0)
}

/// A unit's anchor, or its tray as it may be once it is deployed.
pub(crate) fn whereabouts(battle: &Battle, unit: UnitId) -> Option<Stand> {
    if battle.unit(unit).deployed {
        return battle.anchor(unit);
    }
    let (side, field) = (battle.unit(unit).side, battle.field());
    let facing = Edge::of(side.enemy()).facing();
    let edge = field.table().at - facing.forward() * (field.depth / 2.0 - 2.0);
    let at = battle.zone(unit).slabs().first().map_or(edge, |it| it.at);
    let spot = Spot { pose: Pose::new(at, facing), wall: None };
    let tray =
        Stand { id: StandId::Tray(unit), unit, side, spot, steady: true, radius: BASE_RADIUS };
    is_awaited(battle, unit).then_some(tray)
}

/// The same for one figure.
pub(crate) fn stand_of(battle: &Battle, figure: FigureId) -> Option<Stand> {
    battle.stand_of(figure).or_else(|| whereabouts(battle, battle.figure(figure).unit))
}

/// The nearest point at which a tray is well inside a zone.
pub(crate) fn inside(zone: &Slab, from: Point) -> Point {
    let half = (Point::new(zone.width, zone.depth) / 2.0 - MARGIN).max(Point::ZERO);
    Shape::Block(zone.pose(), half).nearest_point(from)
}
