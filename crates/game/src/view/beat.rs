//! A battle as a client plays it back: a line of the log at a time, with what it changed.
//! Live play, a reload and a replay are all the same list of beats.

use brick_files::Record;
use brick_rules::{Attempt, Battle, BlowKind, Event, FigureId, UnitId};
use brick_text::{Line, passage};
use serde::Serialize;
use ts_rs::TS;

use super::Scene;

#[derive(Debug, Serialize, TS)]
pub struct Beat {
    /// The step of the record that it belongs to.
    step: usize,
    line: Option<Line>,
    changes: Scene,
    /// The dice rolled in it, each striker's apart.
    rolls: Vec<Roll>,
    /// Whether those who moved left the ground to do it: thrown, or climbing.
    airborne: bool,
    /// The deed that is begun in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    deed: Option<Attempt>,
    /// The unit that wins or loses a melee in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    upshot: Option<(UnitId, Upshot)>,
}

/// How a melee ends for a unit.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Upshot {
    GaveGround,
    Broke,
    Prevailed,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct Roll {
    striker: FigureId,
    target: FigureId,
    kind: BlowKind,
    dice: Vec<u8>,
    needs: u8,
}

/// The beats of a record from some step on, given the battle before that step.
pub(crate) fn beats(mut battle: Battle, record: &Record, first: usize) -> Vec<Beat> {
    let mut beats = Vec::new();
    let mut shown = Scene::of(&battle);
    for (step, recorded) in record.steps.iter().enumerate().skip(first) {
        let mut rest = recorded.events.as_slice();
        while !rest.is_empty() {
            let (taken, line) = passage(&battle, rest, &record.names);
            let events;
            (events, rest) = rest.split_at(taken);
            if events.iter().any(|event| battle.replay(event).is_err()) {
                return beats;
            }
            // Bookkeeping rides with the next line, or closes the step.
            if line.is_some() || rest.is_empty() {
                let scene = Scene::of(&battle);
                beats.push(Beat {
                    step,
                    line,
                    changes: scene.changes_since(&shown),
                    rolls: events.iter().filter_map(roll).collect(),
                    airborne: matches!(events, [Event::Thrown { .. } | Event::Climbed { .. }, ..]),
                    deed: match events {
                        [Event::Attempted { attempt, .. }, ..] => Some(*attempt),
                        _ => None,
                    },
                    upshot: events.first().and_then(upshot),
                });
                shown = scene;
            }
        }
    }
    beats
}

const fn upshot(event: &Event) -> Option<(UnitId, Upshot)> {
    match *event {
        Event::GaveGround { unit, .. } => Some((unit, Upshot::GaveGround)),
        Event::Broke { unit, .. } => Some((unit, Upshot::Broke)),
        Event::Prevailed { unit } => Some((unit, Upshot::Prevailed)),
        _ => None,
    }
}

fn roll(event: &Event) -> Option<Roll> {
    let Event::Rolled { blow, dice, .. } = event else { return None };
    let (striker, target, kind) = (blow.striker, blow.target, blow.kind);
    Some(Roll { striker, target, kind, dice: dice.to_vec(), needs: blow.needs() })
}
