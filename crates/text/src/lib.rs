//! Everything a person reads, in English and Russian, from the Fluent files in `content/locales`.

mod messages;
mod names;
mod problem;
mod text;

pub use messages::{Args, say};
pub use names::{Names, ProfileName};
pub use problem::Problem;
pub use text::{Lang, Text};
