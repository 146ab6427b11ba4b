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

mod log;
mod messages;
mod names;
mod problem;
mod refusal;
mod rulebook;
mod system;
mod terms;
mod text;

pub use log::{Die, Line, Tone, outcome, passage};
pub use messages::{Args, phrase, say};
pub use names::{Names, ProfileName};
pub use problem::Problem;
pub use refusal::refusal;
pub use rulebook::{Article, rulebook, settings};
pub use system::system_cause;
pub use terms::{ability, code, kind, reason, role, term};
pub use text::{Lang, Text};
