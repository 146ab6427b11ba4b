//! The built program, run as a user runs it.

// What clap knows of each argument: its name, its default, and which kind of file it is.
#[expect(dead_code)]
#[path = "../../src/arguments/mod.rs"]
mod arguments;
mod cases;
mod docs;
mod edition;
mod help;
mod lab;
mod outputs;
mod print;
mod profiles;
mod promises;
mod proving;
mod readable;
mod replay;
mod serve;
mod simulate;
mod support;
mod svg;
mod terminal;
mod usage;
mod workdir;
