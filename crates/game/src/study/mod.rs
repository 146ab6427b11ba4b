//! The lab as a client uses it: a question in, a report and tables out.

mod files;
mod parts;
mod question;
mod status;
#[cfg(test)]
mod tests;

pub use files::{Files, Tables, reports};
pub use parts::{Part, PartPlayer, Planned, merged_results, reports_of_parts};
pub use question::{MOST_BATTLES, NewStudy, PreparedStudy};
pub use status::{Cut, StudyStatus};
