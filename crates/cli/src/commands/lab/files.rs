//! A study's files. All are tried before the battles, so that no run ends with nowhere to go.

use std::fs::File;
use std::path::Path;

use brick_lab::{Control, Results, Study, Workers};
use brick_report::{Csv, Report};
use brick_server::PublicUrl;
use brick_text::{Args, Lang};

use crate::arguments::USUAL_ADDRESS;
use crate::arguments::lab::Reporting;
use crate::output::Output;
use crate::refusal::{Refused, both};
use crate::save::{Target, unwritten};

pub struct Files {
    csv: Option<Target>,
    results: Option<Target>,
    report: Option<Target>,
    /// Where the report's links find the game.
    game: String,
}

impl Files {
    pub fn named(asked: &Reporting, csv: Option<&Path>) -> Result<Self, Refused> {
        let target = |name| Target::if_named(name, asked.force);
        let others = both(target(asked.results_file.as_deref()), target(asked.report.as_deref()));
        let (csv, (results, report)) = both(target(csv), others)?;
        let named: Vec<_> = [&csv, &results, &report].into_iter().flatten().collect();
        for (index, target) in named.iter().enumerate() {
            if named[..index].iter().any(|it| it.is_same_file(target)) {
                return Err(Refused::because("same-output", &Args::new()).about(&target.name));
            }
        }
        let usual = format!("http://{USUAL_ADDRESS}");
        let game = asked.game_url.as_ref().map_or(usual.as_str(), PublicUrl::origin).to_owned();
        Ok(Self { csv, results, report, game })
    }

    pub fn open_csv(&self, study: &Study, lang: Lang) -> Result<Option<Csv<File>>, Refused> {
        self.csv.as_ref().map(|target| Ok(Csv::new(target.begin()?, study, lang))).transpose()
    }

    pub fn close_csv(&self, csv: Option<Csv<File>>) -> Result<(), Refused> {
        self.csv.as_ref().zip(csv).map_or(Ok(()), |(target, csv)| target.finish(csv.finish()))
    }

    pub fn write_results(&self, results: &Results, output: Output) -> Result<(), Refused> {
        let Some(target) = &self.results else { return Ok(()) };
        let json = serde_json::to_string(results).map_err(|it| unwritten(&it.into()))?;
        output.save_besides(target, &(json + "\n"), "cli-written")
    }

    pub fn write_report(
        &self,
        results: &Results,
        workers: &Workers,
        control: &Control,
        output: Output,
    ) -> Result<(), Refused> {
        let Some(target) = &self.report else { return Ok(()) };
        let game = self.game.as_str();
        let page = || Report::new(results, game, control.until_cancelled()).page(output.lang);
        output.save_besides(target, &workers.install(page), "cli-reported")
    }
}
