//! The lab as a client uses it: a question in, a report and tables out.

mod findings;
mod question;

pub use findings::{File, Findings};
pub use question::{NewStudy, PreparedStudy};
