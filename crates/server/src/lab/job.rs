//! One study, from the queue to its findings.

use std::sync::Arc;
use std::time::{Duration, Instant};

use brick_game::study::{Cut, PreparedStudy, StudyStatus};
use brick_lab::Control;
use brick_text::Problem;

use super::findings::Findings;
use crate::limits::Client;

pub(super) struct Job {
    pub id: String,
    pub client: Client,
    pub stage: Stage,
    /// When someone last asked about it.
    pub seen: Instant,
    battles: u64,
    cut: Option<Cut>,
}

pub(super) enum Stage {
    Waiting(Box<Task>),
    Playing {
        control: Arc<Control>,
        since: Instant,
    },
    /// With no findings, it never left the queue.
    Done(Option<Findings>),
    Failed(Problem),
}

/// What a thread needs to play a study.
pub(super) struct Task {
    pub prepared: PreparedStudy,
    /// The address by which whoever asked reaches the game.
    pub game: String,
}

impl Job {
    pub(super) fn new(id: String, client: Client, task: Task, now: Instant) -> Self {
        let (battles, stage) = (task.prepared.battles(), Stage::Waiting(Box::new(task)));
        Self { id, client, stage, seen: now, battles, cut: None }
    }

    pub(super) fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Waiting(_))
    }

    pub(super) fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Playing { .. })
    }

    pub(super) fn is_over(&self) -> bool {
        !self.is_waiting() && !self.is_playing()
    }

    pub(super) fn findings(&self) -> Option<&Findings> {
        if let Stage::Done(findings) = &self.stage { findings.as_ref() } else { None }
    }

    /// Hands over the task of a job that is waiting.
    pub(super) fn begin(&mut self, now: Instant) -> Option<(Box<Task>, Arc<Control>)> {
        let control = Arc::new(Control::default());
        let playing = Stage::Playing { control: control.clone(), since: now };
        match std::mem::replace(&mut self.stage, playing) {
            Stage::Waiting(task) => Some((task, control)),
            other => {
                self.stage = other;
                None
            }
        }
    }

    /// Ends it, keeping what was played.
    pub(super) fn cut_short(&mut self, why: Cut) {
        match &self.stage {
            Stage::Waiting(_) => self.stage = Stage::Done(None),
            Stage::Playing { control, .. } => control.cancel(),
            Stage::Done(_) | Stage::Failed(_) => return,
        }
        self.cut.get_or_insert(why);
    }

    /// It may play for no longer than `time`.
    pub(super) fn status(&self, ahead: usize, time: Duration, now: Instant) -> StudyStatus {
        let count = |battles: u64| u32::try_from(battles).unwrap_or(u32::MAX);
        let total = count(self.battles);
        match &self.stage {
            Stage::Waiting(_) => StudyStatus::Waiting { ahead },
            Stage::Playing { control, since } => {
                let progress = control.progress();
                if self.cut.is_some() || progress.played >= self.battles {
                    return StudyStatus::Writing;
                }
                let left = progress.left.map(|left| left.min(time.saturating_sub(now - *since)));
                let seconds_left = left.map(|left| left.as_secs_f64().ceil() as u32);
                StudyStatus::Playing { played: count(progress.played), total, seconds_left }
            }
            Stage::Done(findings) => {
                let played = findings.as_ref().map_or(0, |it| count(it.battles));
                StudyStatus::Done { played, total, cut: self.cut.filter(|_| played < total) }
            }
            Stage::Failed(problem) => StudyStatus::Failed { problem: problem.clone() },
        }
    }
}
