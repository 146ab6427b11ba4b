//! The built program, run as a user runs it.

mod cases;
mod readable;
mod replay;
mod serve;
mod simulate;
mod support;
mod usage;
