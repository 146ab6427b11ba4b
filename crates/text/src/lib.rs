//! Everything a person reads, in English and Russian, from the Fluent files in `content/locales`.

mod log;
mod messages;
mod names;
mod problem;
mod refusal;
mod rulebook;
mod terms;
mod text;

pub use log::{Die, Line, Tone, outcome, passage};
pub use messages::{Args, say};
pub use names::{Names, ProfileName};
pub use problem::Problem;
pub use refusal::refusal;
pub use rulebook::{Article, rulebook, settings};
pub use terms::{ability, kind, reason, role, term};
pub use text::{Lang, Text};
