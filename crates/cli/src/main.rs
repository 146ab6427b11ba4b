//! The `brick-conquest` program: arguments and terminal output. `docs/commands.md` is its manual.

mod arguments;
mod commands;
mod help;
mod interrupt;
mod load;
mod output;
mod page;
mod refusal;
mod save;
mod usage;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use brick_text::phrase;
use clap::FromArgMatches;

use crate::arguments::Arguments;
use crate::output::Output;

fn main() -> ExitCode {
    let given: Vec<_> = std::env::args_os().collect();
    let output = Output::asked_for(&given);
    let may_be_double_click = cfg!(windows) && given.len() == 1;
    output::heed_no_color();
    let matches = help::command_line(output.lang).try_get_matches_from(given);
    let done = match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => {
            load::LEGACY_ENCODING.get_or_init(|| arguments.encoding);
            commands::run(arguments.command, output)
        }
        // `--help` and `--version` arrive as errors.
        Err(asked) if !asked.use_stderr() => save::written(asked.print()),
        Err(error) => {
            usage::explain(&error, output);
            return ExitCode::from(2);
        }
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(refused) => {
            output.refuse(&refused);
            // The window that Windows opened would close with its message unread.
            if may_be_double_click && io::stdin().is_terminal() {
                output.note(&phrase("cli-press-enter"));
                io::stdin().read_line(&mut String::new()).ok();
            }
            ExitCode::from(1)
        }
    }
}
