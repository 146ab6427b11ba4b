//! The built program, run as a user runs it.

mod cases;
mod lab;
mod print;
mod profiles;
mod proving;
mod readable;
mod replay;
mod serve;
mod simulate;
mod support;
mod svg;
mod usage;
