//! The `brick-conquest` program: arguments and terminal output. `docs/commands.md` is its manual.

mod arguments;
mod commands;
mod help;
mod load;
mod output;
mod page;
mod usage;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use crate::arguments::Arguments;
use crate::output::Output;

fn main() -> ExitCode {
    let given: Vec<_> = std::env::args_os().collect();
    let output = Output::asked_for(&given);
    let matches = help::worded(Arguments::command(), output.lang).try_get_matches_from(given);
    match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => match commands::run(arguments.command, output) {
            Ok(()) => ExitCode::SUCCESS,
            Err(refused) => {
                output.refuse(&refused);
                ExitCode::from(1)
            }
        },
        Err(error) => usage::answer(&error, output),
    }
}
