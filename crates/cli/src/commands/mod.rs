//! What each command does and prints.

mod army;
mod backup;
mod judge;
mod lab;
mod print;
mod profiles;
mod replay;
mod schema;
mod serve;

use crate::arguments::{ArmyCommand, Command, ProfilesCommand};
use crate::output::{Output, Refused};

pub fn run(command: Option<Command>, output: Output) -> Result<(), Refused> {
    match command {
        None => serve::play(output),
        Some(Command::Serve(asked)) => serve::run(asked, output),
        Some(Command::Judge(asked)) => judge::run(&asked, output),
        Some(Command::Army(ArmyCommand::Check(asked))) => army::run(&asked, output),
        Some(Command::Army(ArmyCommand::Print(asked))) => print::run(&asked, output),
        Some(Command::Simulate(asked)) => lab::simulate(&asked, output),
        Some(Command::Compare(asked)) => lab::compare(&asked, output),
        Some(Command::Sweep(asked)) => lab::sweep(&asked, output),
        Some(Command::Tournament(asked)) => lab::tournament(&asked, output),
        Some(Command::Merge(asked)) => lab::merge(&asked, output),
        Some(Command::Costs(asked)) => lab::costs(&asked, output),
        Some(Command::Search(asked)) => lab::search(&asked, output),
        Some(Command::Profiles(ProfilesCommand::Import(asked))) => profiles::import(&asked, output),
        Some(Command::Profiles(ProfilesCommand::Export(asked))) => profiles::export(&asked, output),
        Some(Command::Schema(asked)) => schema::run(&asked),
        Some(Command::Backup(asked)) => backup::run(&asked, output),
        Some(Command::Replay(asked)) => replay::run(&asked, output),
    }
}
