//! The arguments of `costs`, `search` and `campaign`.

use std::num::{NonZeroU8, NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use brick_bots::Level;
use brick_campaign::Difficulty;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};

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

#[derive(Subcommand)]
pub enum CampaignCommand {
    Simulate(Campaign),
}

#[derive(Args)]
pub struct Campaign {
    pub campaign: PathBuf,
    #[arg(id = "leader", long = "bot", value_name = "BOT", default_value = "knight")]
    #[arg(value_parser = bot(), ignore_case = true)]
    pub bot: Level,
    #[arg(id = "runs", long = "games", value_name = "N", default_value = "100")]
    #[arg(allow_negative_numbers = true)]
    pub games: NonZeroU32,
    #[arg(long, default_value = "middle", value_parser = difficulty(), ignore_case = true)]
    pub difficulty: Difficulty,
    #[arg(long, value_name = "N", default_value = "3", allow_negative_numbers = true)]
    pub tries: NonZeroU8,
    #[command(flatten)]
    pub under: super::Under,
    #[arg(long, value_name = "S", default_value_t = 1, allow_negative_numbers = true)]
    pub seed: u64,
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    pub threads: Option<NonZeroUsize>,
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    let words = PossibleValuesParser::new(["easy", "middle", "hard"]);
    words.try_map(|it| serde_json::from_value(it.to_lowercase().into()))
}
