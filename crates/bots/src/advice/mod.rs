//! Advice for a person, without words: why some orders are good, and which of his cost most.
//!
//! ```
//! use brick_bots::advice::{Course, Motive};
//!
//! let battle = brick_files::Start::standard().battle().unwrap();
//! let hint = Course::advised(&battle).unwrap();
//! assert!(matches!(hint.motives()[0], Motive::Deploys { .. }));
//! ```

mod counsel;
mod course;
mod curve;
mod danger;
mod decision;
mod deeds;
mod gains;
mod goals;
mod motive;
mod review;

use brick_rules::{Event, Order};

pub use counsel::counsel;
pub use course::Course;
pub use curve::{Moment, Weighed};
pub use decision::{Decision, Mistake};
pub use motive::Motive;
pub use review::Review;

/// A step of a record: the order given, if any, and what came of it.
pub type Step<'a> = (Option<&'a Order>, &'a [Event]);
