//! What counts as having done a task. Each asks the engine, and none looks at the order given.

use brick_rules::{
    Battle, Blow, BlowKind, Event, Face, FacingArc, Flight, FlightEnd, Inches, Phase, Reason,
    StandId,
};

use super::{Deed, LEARNER, Task};

/// How near its mark a march must end: a finger is not exact.
const NEAR: Inches = 1.25;

pub(super) fn arrived(task: &Task, battle: &Battle, _: &[Event]) -> bool {
    let (Deed::March(mark), Some(tray)) = (task.deed, battle.unit(task.unit).tray) else {
        return false;
    };
    tray.at().distance(mark) <= NEAR
}

/// It takes an order of its own, even if the march happened to end facing him.
pub(super) fn faces_enemy(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    events.iter().any(|it| matches!(it, Event::TrayMoved { unit, .. } if *unit == task.unit))
        && has_enemy_ahead(task, battle)
}

pub(super) fn has_enemy_ahead(task: &Task, battle: &Battle) -> bool {
    let Some(own) = battle.stand(StandId::Tray(task.unit)) else { return false };
    let mut enemies = battle.stands().iter().filter(|it| it.side != LEARNER);
    enemies.any(|it| FacingArc::holding(own.spot.pose, it.spot.at()) == FacingArc::Front)
}

pub(super) fn full_box(task: &Task, battle: &Battle, _: &[Event]) -> bool {
    battle.unit(task.unit).places.iter().all(Option::is_some)
}

pub(super) fn finished(task: &Task, battle: &Battle, _: &[Event]) -> bool {
    battle.unit(task.unit).activated && !Blow::open_to(battle, task.unit).is_empty()
}

pub(super) fn all_can_strike(task: &Task, battle: &Battle, _: &[Event]) -> bool {
    let blows = Blow::open_to(battle, task.unit);
    battle.unit(task.unit).steady.iter().all(|&it| blows.iter().any(|blow| blow.striker == it))
}

/// Whether the task's unit rolled a blow like this, given whether it hit.
fn rolled(
    task: &Task,
    battle: &Battle,
    events: &[Event],
    wanted: impl Fn(&Blow, bool) -> bool,
) -> bool {
    events.iter().any(|event| {
        matches!(event, Event::Rolled { blow, hits, .. }
            if battle.figure(blow.striker).unit == task.unit && wanted(blow, *hits > 0))
    })
}

pub(super) fn struck(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    rolled(task, battle, events, |blow, _| blow.kind == BlowKind::Strike)
}

pub(super) fn second_rank_struck(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    rolled(task, battle, events, |blow, _| blow.second_rank)
}

pub(super) fn charge_hit(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    let Deed::Charge(_, arc) = task.deed else { return false };
    rolled(task, battle, events, |blow, hit| hit && blow.arc == arc)
}

pub(super) fn broke_enemy(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    charge_hit(task, battle, events) && events.iter().any(|it| matches!(it, Event::Broke { .. }))
}

pub(super) fn commanded_hit(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    let commanded = |blow: &Blow| blow.modifiers.iter().any(|it| it.reason == Reason::Command);
    rolled(task, battle, events, |blow, hit| hit && commanded(blow))
}

pub(super) fn shot_hit(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    rolled(task, battle, events, |blow, hit| hit && blow.kind == BlowKind::Shot)
}

pub(super) fn left_straggler(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    struck(task, battle, events)
        && events.iter().any(|it| matches!(it, Event::Thrown { .. }))
        && battle.fugitives().next().is_none()
}

pub(super) fn left_fugitive(_: &Task, battle: &Battle, _: &[Event]) -> bool {
    battle.fugitives().any(|figure| battle.side_of(figure) != LEARNER)
}

pub(super) fn enemy_ran(_: &Task, battle: &Battle, events: &[Event]) -> bool {
    events.iter().any(|it| matches!(it, Event::Ran(run) if battle.side_of(run.figure) != LEARNER))
}

/// A learner who spent both actions on getting there has caught him already.
pub(super) fn in_his_path(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    Flight::coming(battle).iter().any(|it| matches!(it.end, FlightEnd::Joins { .. }))
        || full_box(task, battle, events)
}

pub(super) fn at_wall(task: &Task, battle: &Battle, _: &[Event]) -> bool {
    let beside = |wall, face| !battle.offers(task.unit).at_wall(wall, face, true).is_empty();
    battle.field().each_wall().any(|(wall, _)| Face::ALL.into_iter().any(|it| beside(wall, it)))
}

pub(super) fn some_on_wall(task: &Task, battle: &Battle, _: &[Event]) -> bool {
    battle.unit(task.unit).steady.iter().any(|&it| battle.figure(it).spot.wall.is_some())
}

pub(super) fn box_on_wall(task: &Task, battle: &Battle, events: &[Event]) -> bool {
    battle.unit(task.unit).tray.is_some_and(|it| it.wall.is_some())
        && full_box(task, battle, events)
}

pub(super) fn won(_: &Task, battle: &Battle, _: &[Event]) -> bool {
    matches!(battle.phase(), Phase::Over(outcome) if outcome.winner == Some(LEARNER))
}
