//! What the lab has found, for people: sentences, an HTML report and a CSV of the battles.

mod battles;
mod charts;
mod contests;
mod figures;
mod map;
mod page;
mod rows;
mod studies;
mod summary;
mod words;

pub use figures::Unit;
pub use page::{CSS, Report};
pub use rows::Csv;
pub use summary::{Summary, verdict};
pub use words::{army_label, measure_label};
use words::{contest_label, topic_label};
