//! Sharing a mission's tasks among a side's units.

use brick_rules::{Battle, FigureId, GoalKind, GoalState, Point, Side, Slab, Stand, UnitId};
use smallvec::SmallVec;

use super::{inside, is_open, stand_of, ward, whereabouts};
use crate::survey::least;

/// So many figures are sent where no goal says how many it takes.
const A_UNIT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Duty {
    /// Outnumber the enemy in a zone.
    Hold(Slab),
    Reach(Slab),
    /// Stop the enemy short of a zone.
    Bar(Slab),
    Hunt(FigureId),
    Guard(FigureId),
    /// Keep one of the unit's own out of harm's way.
    Shelter(FigureId),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Task {
    /// The index of the mission's goal that it serves or denies.
    pub goal: usize,
    pub duty: Duty,
    /// How many figures it takes.
    heads: usize,
}

type Tasks = SmallVec<[Task; 6]>;

/// All that a side has to do, the weightiest first.
pub(crate) fn tasks(battle: &Battle, side: Side) -> Tasks {
    let mut goals: SmallVec<[_; 6]> = GoalState::all(battle).enumerate().collect();
    goals.retain(|(_, (goal, state))| is_open(goal, *state));
    goals.sort_by_key(|(_, (it, _))| (!it.wins, it.kind != GoalKind::Hold, it.side != side));
    let mut tasks = Tasks::new();
    for (index, (goal, state)) in goals {
        let (is_ours, needed) = (goal.side == side, usize::from(state.needed));
        let there = goal.zone.and_then(|zone| match goal.kind {
            GoalKind::Hold if is_ours => Some((Duty::Hold(zone), needed + A_UNIT)),
            GoalKind::Hold => Some((Duty::Hold(zone), usize::from(state.counted) + A_UNIT)),
            _ if is_ours => Some((Duty::Reach(zone), needed)),
            GoalKind::BreakThrough => Some((Duty::Bar(zone), A_UNIT)),
            _ => None,
        });
        let is_about_lives = !matches!(goal.kind, GoalKind::Hold | GoalKind::BreakThrough);
        let named = (is_about_lives && !goal.who.is_empty()).then(|| ward(battle, goal)).flatten();
        let his = named.map(|it| match battle.side_of(it) == side {
            true => (Duty::Guard(it), A_UNIT),
            false => (Duty::Hunt(it), A_UNIT),
        });
        for (duty, heads) in there.into_iter().chain(his) {
            if tasks.iter().all(|it| it.duty != duty) {
                tasks.push(Task { goal: index, duty, heads });
            }
        }
    }
    tasks
}

/// The task of each of a side's units that has one. Those with a figure whom a goal names look
/// to him. Of the rest each task takes the nearest, and those that win the battle take an equal
/// share of the army.
pub(crate) fn allotted(battle: &Battle, side: Side) -> SmallVec<[(Stand, Task); 8]> {
    let (tasks, mut allotted) = (tasks(battle, side), SmallVec::new());
    let mut free = SmallVec::<[Stand; 8]>::new();
    for own in battle.units_of(side).filter_map(|it| whereabouts(battle, it)) {
        match tasks.iter().find_map(|it| it.as_own(battle, own.unit)) {
            Some(task) => allotted.push((own, task)),
            None => free.push(own),
        }
    }
    let size = |it: &Stand| battle.unit(it.unit).steady.len();
    let shared = tasks.iter().filter(|it| it.is_for_anyone(battle, side));
    let wins = |it: &Task| battle.mission().goals[it.goal].wins;
    let shares = shared.clone().filter(|it| wins(it)).count()
        + usize::from(!battle.field().objectives.is_empty());
    let share = free.iter().map(size).sum::<usize>().div_ceil(shares.max(1));
    for task in shared {
        let mut wanted = if wins(task) { share.max(task.heads) } else { task.heads };
        while wanted > 0 {
            let away = |it: &Stand| task.place(battle, it.spot.at()).distance(it.spot.at());
            let Some(nearest) = least(free.iter().map(away).enumerate()) else { break };
            wanted = wanted.saturating_sub(size(&free[nearest]));
            allotted.push((free.remove(nearest), *task));
        }
    }
    allotted
}

#[inline]
pub(crate) fn task_of(battle: &Battle, unit: UnitId) -> Option<Task> {
    battle.mission().goals.first()?;
    let allotted = allotted(battle, battle.unit(unit).side);
    allotted.into_iter().find(|it| it.0.unit == unit).map(|it| it.1)
}

impl Task {
    /// Whether it is a unit's own business, and nothing should draw the unit from it.
    pub(crate) fn is_pressing(&self, battle: &Battle) -> bool {
        let wins = battle.mission().goals[self.goal].wins;
        wins && matches!(self.duty, Duty::Reach(_) | Duty::Shelter(_))
    }

    /// How many times as much as usual an inch of the way to it counts.
    pub(crate) fn haste(&self, battle: &Battle) -> f64 {
        match self.duty {
            _ if self.is_pressing(battle) => 2.5,
            Duty::Hunt(_) if battle.mission().goals[self.goal].wins => 1.6,
            _ => 1.0,
        }
    }

    fn is_for_anyone(&self, battle: &Battle, side: Side) -> bool {
        let goal = &battle.mission().goals[self.goal];
        goal.who.is_empty()
            || goal.side != side
            || !matches!(self.duty, Duty::Hold(_) | Duty::Reach(_))
    }

    /// What it asks of a unit that has one of the figures whom its goal names.
    fn as_own(&self, battle: &Battle, unit: UnitId) -> Option<Self> {
        let goal = &battle.mission().goals[self.goal];
        let mut members = battle.unit(unit).steady.iter().copied();
        let named = members.find(|&it| !goal.who.is_empty() && goal.is_about(battle, it))?;
        let duty = if let Duty::Guard(_) = self.duty { Duty::Shelter(named) } else { self.duty };
        Some(Self { duty, ..*self })
    }

    /// Where it is, for one who is at a point.
    pub(crate) fn place(&self, battle: &Battle, from: Point) -> Point {
        match self.duty {
            Duty::Hold(zone) | Duty::Reach(zone) | Duty::Bar(zone) => inside(&zone, from),
            Duty::Hunt(it) | Duty::Guard(it) | Duty::Shelter(it) => {
                stand_of(battle, it).map_or(from, |it| it.spot.at())
            }
        }
    }
}
