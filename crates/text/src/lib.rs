//! Everything a person reads, in English and Russian, from the Fluent files in `content/locales`.
//!
//! [`say`] words a message in both at once, and whoever shows the [`Text`] picks one.
//!
//! ```
//! use brick_text::{Args, Lang, say};
//!
//! let points = say("log-points", &Args::new().number("points", 2.5));
//! assert_eq!(Lang::BOTH.map(|lang| points.get(lang)), ["2.5 points", "2,5 очка"]);
//! ```

mod imprint;
mod log;
mod lore;
mod measure;
mod messages;
mod mission;
mod names;
mod problem;
mod refusal;
mod rulebook;
mod system;
mod terms;

pub use brick_rules::{Lang, Text};
pub use imprint::{Imprint, OwnChapter, Picture};
pub use log::{Die, Line, Tone, outcome, passage};
pub use lore::{Described, ability_name, command, modifier, modifier_amount, tag};
pub use measure::Measure;
pub use messages::{Args, phrase, say};
pub use mission::{goal, goal_name, standing};
pub use names::{Names, ProfileName, area_name};
pub use problem::Problem;
pub use refusal::refusal;
pub use rulebook::{Article, rulebook, settings};
pub use system::system_cause;
pub use terms::{code, kind, role, term};
