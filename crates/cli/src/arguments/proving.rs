//! The arguments of `costs` and `search`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use brick_bots::Level;
use clap::Args;

use super::bot;
use super::lab::{Ground, Setting, setting};

#[derive(Args)]
pub struct Costs {
    #[arg(long)]
    pub formula: bool,
    #[command(flatten)]
    pub trials: Trials,
}

#[derive(Args)]
pub struct Search {
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub champion: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
    #[arg(long, value_name = "ARMY", num_args = 1..)]
    pub opponents: Vec<PathBuf>,
    #[arg(long = "profiles", value_name = "KEY", num_args = 1..)]
    pub allowed: Vec<String>,
    #[command(flatten)]
    pub trials: Trials,
}

#[derive(Args)]
pub struct Trials {
    #[arg(long, value_name = "N", default_value = "30000", allow_negative_numbers = true)]
    pub games: NonZeroU32,
    #[arg(long, default_value = "squire", value_parser = bot(), ignore_case = true)]
    pub bot: Level,
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    pub set: Vec<Setting>,
    #[command(flatten)]
    pub ground: Ground,
}
