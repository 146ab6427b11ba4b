//! The command line. Its help is in `cli.ftl`, so that it exists in both languages.

pub mod kit;
pub mod lab;
pub mod proving;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use brick_bots::Level;
use brick_files::Encoding;
use brick_server::PublicUrl;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use strum::VariantArray;

use self::kit::{Bricks, Kit, Pages};

pub const USUAL_ADDRESS: SocketAddr =
    SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 8620);

#[derive(Parser)]
#[command(name = "brick-conquest", bin_name = "brick-conquest", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    // `Output` reads these two before parsing, since help and usage errors need them too.
    #[arg(long, global = true, overrides_with = "json")]
    json: bool,
    #[arg(long, global = true, overrides_with = "lang")]
    #[arg(value_name = "en|ru", value_parser = ["en", "ru"], ignore_case = true)]
    lang: Option<String>,
    #[arg(long, global = true, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Subcommand)]
pub enum Command {
    Serve(Serve),
    Judge(Judge),
    #[command(subcommand)]
    Army(ArmyCommand),
    Kit(Kit),
    Bricks(Bricks),
    Simulate(lab::Simulate),
    Compare(lab::Compare),
    Sweep(lab::Sweep),
    Tournament(lab::Tournament),
    Merge(lab::Merge),
    Costs(proving::Costs),
    Search(proving::Search),
    #[command(subcommand)]
    Campaign(proving::CampaignCommand),
    Replay(Replay),
    #[command(subcommand)]
    Profiles(ProfilesCommand),
    #[command(subcommand)]
    Edition(EditionCommand),
    Schema(Schema),
    Backup(Backup),
    Salvage(Salvage),
    Completions(Completions),
}

#[derive(Subcommand)]
pub enum ArmyCommand {
    Check(Check),
    Print(Print),
}

#[derive(Subcommand)]
pub enum ProfilesCommand {
    Import(Import),
    Export(Export),
}

#[derive(Subcommand)]
pub enum EditionCommand {
    Pack(Pack),
    Check(CheckEdition),
}

/// The rules that a command goes by.
#[derive(Args)]
pub struct Under {
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    #[arg(long, value_name = "FILE|FOLDER", conflicts_with = "rules")]
    pub edition: Option<PathBuf>,
}

#[derive(Args)]
pub struct Pack {
    #[arg(value_name = "FOLDER")]
    pub folder: PathBuf,
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub packed: PathBuf,
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct CheckEdition {
    #[arg(value_name = "FILE|FOLDER")]
    pub checked: PathBuf,
}

#[derive(Args)]
pub struct Serve {
    #[arg(long, value_name = "IP:PORT", default_value_t = USUAL_ADDRESS, value_parser = address)]
    pub listen: SocketAddr,
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    #[arg(long, value_name = "https://HOST")]
    pub public_url: Option<PublicUrl>,
    #[arg(long)]
    pub open: bool,
}

impl Serve {
    /// What no command at all means.
    pub const PLAY: Self = Self { listen: USUAL_ADDRESS, data: None, public_url: None, open: true };

    /// Whether a game that is already running at the address would do as well.
    pub fn wants_any_game(&self) -> bool {
        self.open && self.data.is_none() && self.public_url.is_none()
    }
}

#[derive(Args)]
pub struct Backup {
    #[arg(value_name = "FILE")]
    pub backup_file: PathBuf,
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Salvage {
    #[arg(value_name = "FOLDER")]
    pub new_folder: PathBuf,
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Judge {
    pub position: PathBuf,
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub under: Under,
}

#[derive(Args)]
pub struct Check {
    pub army: PathBuf,
    #[arg(long = "scenario", value_name = "SCENARIO")]
    pub limits: Option<PathBuf>,
    #[command(flatten)]
    pub under: Under,
}

#[derive(Args)]
pub struct Print {
    pub army: PathBuf,
    #[command(flatten)]
    pub pages: Pages,
    #[command(flatten)]
    pub under: Under,
    #[command(flatten)]
    pub to: Destination,
}

#[derive(Args)]
pub struct Replay {
    pub record: PathBuf,
}

#[derive(Args)]
pub struct Import {
    #[arg(value_name = "FILE")]
    pub table: PathBuf,
    #[command(flatten)]
    pub under: Under,
    #[arg(long)]
    pub alone: bool,
    #[command(flatten)]
    pub to: Destination,
}

#[derive(Args)]
pub struct Export {
    #[arg(value_name = "FILE")]
    pub new_table: PathBuf,
    #[command(flatten)]
    pub under: Under,
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Schema {
    #[arg(value_parser = brick_files::SCHEMAS.map(|it| it.0), ignore_case = true)]
    pub kind: String,
    #[command(flatten)]
    pub to: Destination,
}

#[derive(Args)]
pub struct Completions {
    #[arg(value_parser = shell(), ignore_case = true)]
    pub shell: Shell,
    #[command(flatten)]
    pub to: Destination,
}

/// Where a command's one document goes.
#[derive(Args)]
pub struct Destination {
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub document: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
}

fn bot() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::VARIANTS.iter().map(Level::to_string))
        .try_map(|name| name.to_lowercase().parse::<Level>())
}

fn shell() -> impl TypedValueParser<Value = Shell> {
    PossibleValuesParser::new(["bash", "zsh", "fish", "powershell"])
        .try_map(|name| name.to_lowercase().parse::<Shell>())
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("no such encoding")
}

fn address(typed: &str) -> Result<SocketAddr, std::net::AddrParseError> {
    typed.replace("localhost:", "127.0.0.1:").parse()
}
