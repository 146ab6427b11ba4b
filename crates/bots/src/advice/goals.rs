//! What some orders do for the mission.

use brick_rules::{GoalState, Inches};

use super::{Course, Motive};
use crate::mission::{Duty, Task, task_of, tasks};

/// A shorter step gets nearer to nothing.
const STEP: Inches = 1.0;
/// A unit this near to a figure is guarding him.
const GUARDING: Inches = 7.0;

/// Zones won, kept and lost.
pub(super) fn zones(Course { unit, before, after, .. }: &Course, found: &mut Vec<Motive>) {
    let states = GoalState::all(before).zip(GoalState::all(after)).enumerate();
    for (goal, ((about, was), (_, is))) in states {
        let is_ours = about.side == before.unit(*unit).side;
        let counts = |&it| about.is_about(after, it) && about.has_in_place(after, it);
        let is_there = after.unit(*unit).steady.iter().any(counts);
        found.extend(match [was, is].map(|it| it.counted >= it.needed) {
            _ if was.met || about.zone.is_none() => None,
            [_, true] if is_ours && is_there => Some(Motive::Meets { goal }),
            [true, false] if is_ours => Some(Motive::Forsakes { goal }),
            [true, false] => Some(Motive::Denies { goal }),
            _ => None,
        });
    }
}

/// The first task that the orders further: the unit's own, or else any of its side's.
pub(super) fn task(course: &Course, found: &mut Vec<Motive>) {
    let Course { unit, before, .. } = course;
    let all = task_of(before, *unit).into_iter().chain(tasks(before, before.unit(*unit).side));
    let is_told = |it: &Task| found.contains(&Motive::Meets { goal: it.goal });
    let furthered = all.filter(|it| !is_told(it)).find_map(|it| furthers(course, &it));
    found.extend(furthered);
}

fn furthers(Course { unit, before, after, blows, .. }: &Course, task: &Task) -> Option<Motive> {
    let away = |at| task.place(after, at).distance(at);
    let distance = away(after.anchor(*unit)?.spot.at());
    let nears = before.anchor(*unit).is_none_or(|it| away(it.spot.at()) - distance >= STEP);
    let (goal, is_placed) = (task.goal, !before.unit(*unit).deployed);
    match task.duty {
        Duty::Hold(_) | Duty::Reach(_) | Duty::Bar(_) => {
            (nears && blows.is_empty()).then_some(Motive::Nears { goal, distance })
        }
        Duty::Hunt(figure) => {
            let strikes = blows.iter().any(|it| it.target == figure);
            (nears || strikes).then_some(Motive::Hunts { goal, figure })
        }
        Duty::Guard(figure) => {
            let is_own = after.figure(figure).unit == *unit;
            (!is_own && (distance <= GUARDING || is_placed))
                .then_some(Motive::Guards { goal, figure })
        }
        Duty::Shelter(figure) => blows.is_empty().then_some(Motive::Guards { goal, figure }),
    }
}
