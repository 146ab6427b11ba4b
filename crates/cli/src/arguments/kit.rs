//! The arguments of the commands for a real table.

use std::path::PathBuf;

use brick_book::{Paper, Press};
use brick_text::{Lang, Measure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Destination, Under};

#[derive(Args)]
pub struct Kit {
    #[arg(value_name = "SCENARIO")]
    pub booklet_of: PathBuf,
    #[command(flatten)]
    pub armies: Armies,
    #[command(flatten)]
    pub pages: Pages,
    #[command(flatten)]
    pub to: Destination,
}

#[derive(Args)]
pub struct Bricks {
    #[arg(value_name = "SCENARIO")]
    pub scenario: PathBuf,
    #[command(flatten)]
    pub armies: Armies,
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub bricks_file: PathBuf,
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Armies {
    #[arg(long, value_name = "ARMY")]
    pub red_army: Option<PathBuf>,
    #[arg(long, value_name = "ARMY")]
    pub blue_army: Option<PathBuf>,
    #[command(flatten)]
    pub under: Under,
}

#[derive(Args)]
pub struct Pages {
    #[arg(long, default_value = "a4", value_parser = paper(), ignore_case = true)]
    paper: Paper,
    #[arg(long, default_value = "inches", value_parser = measure(), ignore_case = true)]
    lengths: Measure,
}

impl Pages {
    pub const fn press(&self, lang: Lang) -> Press {
        Press { paper: self.paper, lang, lengths: self.lengths }
    }
}

fn paper() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(["a4", "letter"])
        .map(|name| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter })
}

fn measure() -> impl TypedValueParser<Value = Measure> {
    PossibleValuesParser::new(["inches", "cm", "studs"]).map(|name| match &*name.to_lowercase() {
        "cm" => Measure::Cm,
        "studs" => Measure::Studs,
        _ => Measure::Inches,
    })
}
