//! Results as JSON: the findings for whoever reads it, and the sums for merging.

use std::collections::BTreeMap;

use brick_bots::Level;
use brick_files::Record;
use brick_rules::{Forces, Side};
use brick_text::{Args, Problem, Text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use strum::VariantArray;

use crate::absorb::Absorb;
use crate::sums::Sums;
use crate::{Difference, Estimate, Measure, Results, Study, Tally};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Written<'a> {
    format: u32,
    #[serde(flatten)]
    tally: Tally,
    seconds: f64,
    seeds: &'a [[u64; 2]],
    contests: Vec<Found<'a>>,
    differences: Vec<Difference>,
    standings: Vec<Standing<'a>>,
    study: &'a Study,
    fingerprint: &'a str,
    sums: &'a Sums,
}

#[derive(Serialize)]
struct Found<'a> {
    armies: &'a [Text; 2],
    bots: [Level; 2],
    measures: BTreeMap<Measure, Option<Estimate>>,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a Text,
    score: Option<Estimate>,
    against: Vec<Option<Estimate>>,
}

#[derive(Deserialize)]
struct Version {
    format: f64,
}

/// The rest follows from these.
#[derive(Deserialize)]
struct Read {
    #[serde(default)]
    seconds: f64,
    seeds: Vec<[u64; 2]>,
    study: Study,
    fingerprint: String,
    sums: Sums,
}

impl Serialize for Results {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { study, fingerprint, seeds, sums, .. } = self;
        let mut tally = Tally::default();
        sums.contests.iter().for_each(|it| tally.absorb(&it.tally));
        let contests = study.contests().iter().enumerate().map(|(index, contest)| Found {
            armies: &contest.armies,
            bots: contest.bots,
            measures: Measure::VARIANTS.iter().map(|&it| (it, self.estimate(index, it))).collect(),
        });
        let standings = study.entrants().iter().enumerate().map(|(index, name)| Standing {
            name,
            score: self.standing(index),
            against: (0..study.entrants().len()).map(|other| self.score(index, other)).collect(),
        });
        let written = Written {
            format: FORMAT,
            tally,
            seconds: self.seconds(),
            seeds,
            contests: contests.collect(),
            differences: self.differences(),
            standings: standings.collect(),
            study,
            fingerprint,
            sums,
        };
        written.serialize(out)
    }
}

impl Results {
    /// The largest file of results.
    pub const MOST_BYTES: usize = 32 << 20;

    /// Reads what was written as JSON.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let text =
            brick_files::utf8_text(bytes, Self::MOST_BYTES).map_err(|problem| vec![problem])?;
        let Version { format } = parse(&text)?;
        if format != f64::from(FORMAT) {
            let args = Args::new().number("found", format).number("known", FORMAT);
            return Err(vec![Problem::new("results-format", &args)]);
        }
        let Read { seconds, seeds, study, fingerprint, sums } = parse(&text)?;
        let armies = study.contests().iter().all(|it| matches!(it.setup.forces, Forces::Armies(_)));
        check("study", study.is_whole() && armies)?;
        for contest in study.contests() {
            let record = Record::read(contest.blank_record(Side::Red).write().as_bytes());
            check("study.contests", record.is_ok())?;
        }
        check("seeds", !seeds.is_empty() && seeds.as_flattened().is_sorted())?;
        check("sums", sums.fit(&study))?;
        let millis = (seconds * 1000.0).round() as u64;
        let results = Self { study, fingerprint, seeds, millis, sums };
        let mut contests = results.study.contests().iter().zip(&results.sums.contests);
        let due = |colours: usize| results.seed_count().checked_mul(colours as u64);
        check(
            "seeds",
            contests.all(|(it, sums)| due(it.colours().len()) == Some(sums.tally.games)),
        )?;
        Ok(results)
    }
}

fn damaged(detail: &str) -> Problem {
    Problem::new(
        "not-results",
        &Args::new().word("detail", detail.chars().take(200).collect::<String>()),
    )
}

fn check(key: &str, sound: bool) -> Result<(), Vec<Problem>> {
    if sound { Ok(()) } else { Err(vec![damaged(key)]) }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Vec<Problem>> {
    serde_json::from_str(text)
        .map_err(|error| vec![Problem { line: Some(error.line()), ..damaged(&error.to_string()) }])
}
