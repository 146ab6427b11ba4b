//! The arguments of the lab's commands.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use brick_bots::Level;
use brick_server::PublicUrl;
use clap::builder::ArgPredicate;
use clap::{ArgGroup, Args};

use super::{Under, bot};

/// A key of the ruleset and its new value.
pub type Setting = (String, String);

#[derive(Args)]
pub struct Simulate {
    #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
    pub games: NonZeroU64,
    #[arg(long, value_name = "BOT", default_value = "squire", value_parser = bot(), ignore_case = true)]
    pub red: Level,
    #[arg(long, value_name = "BOT", default_value = "squire", value_parser = bot(), ignore_case = true)]
    pub blue: Level,
    #[arg(long, value_name = "ARMY")]
    pub red_army: Option<PathBuf>,
    #[arg(long, value_name = "ARMY")]
    pub blue_army: Option<PathBuf>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    pub set: Vec<Setting>,
    #[command(flatten)]
    pub run: Run,
}

#[derive(Args)]
#[command(group = ArgGroup::new("b").required(true).multiple(true))]
pub struct Compare {
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = setting, group = "b")]
    pub b_set: Vec<Setting>,
    #[arg(long, value_name = "FILE", group = "b")]
    pub b_rules: Option<PathBuf>,
    #[arg(long, value_name = "ARMY", group = "b")]
    pub b_army: Option<PathBuf>,
    #[command(flatten)]
    pub sides: Sides,
    #[command(flatten)]
    pub size: Size,
    #[command(flatten)]
    pub run: Run,
}

#[derive(Args)]
pub struct Sweep {
    #[arg(display_order = 1)]
    pub key: String,
    #[arg(display_order = 2, allow_negative_numbers = true)]
    pub low: f64,
    #[arg(display_order = 3, allow_negative_numbers = true)]
    pub high: f64,
    #[arg(long, default_value_t = 1.0, allow_negative_numbers = true)]
    pub step: f64,
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    pub set: Vec<Setting>,
    #[command(flatten)]
    pub sides: Sides,
    #[command(flatten)]
    pub size: Size,
    #[command(flatten)]
    pub run: Run,
}

#[derive(Args)]
pub struct Tournament {
    #[arg(long, value_name = "ARMY", num_args = 1..)]
    pub armies: Vec<PathBuf>,
    #[arg(long, value_name = "BOT", num_args = 1.., default_value = "squire")]
    #[arg(value_parser = bot(), ignore_case = true)]
    pub bots: Vec<Level>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    pub set: Vec<Setting>,
    #[command(flatten)]
    pub size: Size,
    #[command(flatten)]
    pub run: Run,
}

#[derive(Args)]
pub struct Merge {
    #[arg(value_name = "FILE", required = true)]
    pub results: Vec<PathBuf>,
    #[command(flatten)]
    pub reporting: Reporting,
}

#[derive(Args)]
pub struct Sides {
    #[arg(long = "army", value_name = "ARMY")]
    pub trial: Option<PathBuf>,
    #[arg(long, value_name = "ARMY")]
    pub opponent: Option<PathBuf>,
    #[arg(long, default_value = "squire", value_parser = bot(), ignore_case = true)]
    pub bot: Level,
}

#[derive(Args)]
pub struct Size {
    #[arg(long = "games", value_name = "N", default_value = "1000", allow_negative_numbers = true)]
    pub seeds: NonZeroU64,
}

/// What every command that plays battles takes.
#[derive(Args)]
pub struct Ground {
    #[arg(long, default_value = "standard")]
    #[arg(default_value_if("edition", ArgPredicate::IsPresent, None))]
    pub scenario: Option<PathBuf>,
    #[command(flatten)]
    pub under: Under,
    #[arg(long, value_name = "S", default_value_t = 1, allow_negative_numbers = true)]
    pub seed: u64,
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    pub threads: Option<NonZeroUsize>,
}

/// What every study takes.
#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub ground: Ground,
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    pub from: u64,
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    #[command(flatten)]
    pub reporting: Reporting,
}

#[derive(Args)]
pub struct Reporting {
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    #[arg(long, value_name = "URL")]
    pub game_url: Option<PublicUrl>,
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub results_file: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
}

pub(super) fn setting(typed: &str) -> Result<Setting, &'static str> {
    let parts = typed.split_once('=').filter(|(key, value)| !key.is_empty() && !value.is_empty());
    parts.map(|(key, value)| (key.to_owned(), value.to_owned())).ok_or("KEY=VALUE")
}
