//! The arguments of the commands that make up armies.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use brick_bots::Level;
use clap::Args;

use super::bot;
use super::lab::{Setting, setting};

#[derive(Args)]
pub struct Costs {
    #[arg(long)]
    pub formula: bool,
    #[command(flatten)]
    pub ground: Ground,
}

#[derive(Args)]
pub struct Search {
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub champion: Option<PathBuf>,
    #[arg(long, value_name = "ARMY", num_args = 1..)]
    pub opponents: Vec<PathBuf>,
    #[arg(long = "profiles", value_name = "KEY", num_args = 1..)]
    pub allowed: Vec<String>,
    #[command(flatten)]
    pub ground: Ground,
}

#[derive(Args)]
pub struct Ground {
    #[arg(long, value_name = "N", default_value = "30000", allow_negative_numbers = true)]
    pub games: NonZeroU32,
    #[arg(long, default_value = "squire", value_parser = bot(), ignore_case = true)]
    pub bot: Level,
    #[arg(long, default_value = "standard")]
    pub scenario: PathBuf,
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    pub set: Vec<Setting>,
    #[arg(long, value_name = "S", default_value_t = 1, allow_negative_numbers = true)]
    pub seed: u64,
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    pub threads: Option<NonZeroUsize>,
}
