//! What a client is told of a study.

use brick_text::Problem;
use serde::Serialize;
use ts_rs::TS;

/// Why a study ended early.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Cut {
    Cancelled,
    OutOfTime,
    Unwatched,
}

/// How a study stands. `played` and `total` count battles.
#[derive(Serialize, TS)]
#[serde(tag = "stage", rename_all = "kebab-case")]
pub enum StudyStatus {
    /// `ahead` studies will start before it.
    Waiting {
        ahead: usize,
    },
    Playing {
        played: u32,
        total: u32,
        seconds_left: Option<u32>,
    },
    /// The report is being written, for which a few battles are played again.
    Writing,
    /// It has files unless `played` is 0.
    Done {
        played: u32,
        total: u32,
        cut: Option<Cut>,
    },
    Failed {
        problem: Problem,
    },
}
