//! What each command does and prints.

mod army;
mod backup;
mod completions;
mod edition;
mod judge;
mod lab;
mod print;
mod profiles;
mod replay;
mod salvage;
mod schema;
mod serve;

use crate::arguments::proving::CampaignCommand;
use crate::arguments::{ArmyCommand, Command, EditionCommand, ProfilesCommand, Serve};
use crate::output::Output;
use crate::refusal::Refused;

pub fn run(command: Option<Command>, output: Output) -> Result<(), Refused> {
    match command.unwrap_or(Command::Serve(Serve::PLAY)) {
        Command::Serve(asked) => serve::run(&asked, output),
        Command::Judge(asked) => judge::run(&asked, output),
        Command::Army(ArmyCommand::Check(asked)) => army::run(&asked, output),
        Command::Army(ArmyCommand::Print(asked)) => print::army(&asked, output),
        Command::Kit(asked) => print::kit(&asked, output),
        Command::Bricks(asked) => print::bricks(&asked, output),
        Command::Simulate(asked) => lab::simulate(&asked, output),
        Command::Compare(asked) => lab::compare(&asked, output),
        Command::Sweep(asked) => lab::sweep(&asked, output),
        Command::Tournament(asked) => lab::tournament(&asked, output),
        Command::Merge(asked) => lab::merge(&asked, output),
        Command::Costs(asked) => lab::costs(&asked, output),
        Command::Search(asked) => lab::search(&asked, output),
        Command::Campaign(CampaignCommand::Simulate(asked)) => lab::campaign(&asked, output),
        Command::Profiles(ProfilesCommand::Import(asked)) => profiles::import(&asked, output),
        Command::Profiles(ProfilesCommand::Export(asked)) => profiles::export(&asked, output),
        Command::Edition(EditionCommand::Pack(asked)) => edition::pack(&asked, output),
        Command::Edition(EditionCommand::Check(asked)) => edition::check(&asked, output),
        Command::Schema(asked) => schema::run(&asked, output),
        Command::Backup(asked) => backup::run(&asked, output),
        Command::Salvage(asked) => salvage::run(&asked, output),
        Command::Replay(asked) => replay::run(&asked, output),
        Command::Completions(asked) => completions::run(&asked, output),
    }
}
