//! What a client asks the lab, and the study that it comes to.

use std::collections::BTreeMap;

use brick_bots::Level;
use brick_files::{Appraisal, Army, Rules};
use brick_lab::{Study, steps};
use brick_text::{Args, Problem, Text, say};
use serde::Deserialize;
use ts_rs::TS;

use crate::muster::{Content, rules_from};
use crate::problem::reworded;

/// In one study, unless a server says otherwise.
pub const MOST_BATTLES: u32 = 100_000;

/// Each is a reading of the whole ruleset.
const MOST_CHANGES: usize = 32;

/// A request for a study.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewStudy {
    study: Question,
    /// In all. Every contest gets as many, so a few may be left over.
    battles: u32,
    /// The same seed gives the same battles.
    seed: u32,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Question {
    Series(Pairing),
    /// The second against the first.
    Compare(Pairing, Pairing),
    Sweep {
        pairing: Pairing,
        key: String,
        from: f64,
        to: f64,
        step: f64,
    },
    Tournament {
        /// The text of a ruleset file, unless the default rules apply.
        #[ts(optional = nullable)]
        rules: Option<String>,
        scenario: Content,
        entrants: Vec<Entrant>,
    },
}

/// Two armies and their players, on a field and under some rules.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pairing {
    /// The text of a ruleset file, unless the default rules apply.
    #[ts(optional = nullable)]
    rules: Option<String>,
    /// Changes to those rules: keys such as `chapter.rear_bonus`, and their values as text.
    #[ts(optional)]
    set: Option<BTreeMap<String, String>>,
    scenario: Content,
    armies: [Content; 2],
    bots: [Level; 2],
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entrant {
    army: Content,
    bot: Level,
}

/// A study that is ready to be played.
pub struct PreparedStudy {
    pub study: Study,
    pub seeds: u64,
}

impl PreparedStudy {
    pub fn battles(&self) -> u64 {
        self.seeds * self.study.battles_per_seed()
    }
}

impl NewStudy {
    pub fn prepare(self, most_battles: u32) -> Result<PreparedStudy, Vec<Problem>> {
        let study = self.study.study(self.seed.into())?;
        let least = study.battles_per_seed();
        if self.battles > most_battles || u64::from(self.battles) < least {
            let range = Args::new().number("least", least as f64).number("most", most_battles);
            return Err(vec![Problem::new("study-size", &range)]);
        }
        Ok(PreparedStudy { study, seeds: u64::from(self.battles) / least })
    }
}

impl Question {
    fn study(self, seed: u64) -> Result<Study, Vec<Problem>> {
        match self {
            Self::Series(pairing) => Study::series(&pairing.read()?, seed),
            Self::Compare(first, second) => Study::compare(&first.read()?, &second.read()?, seed),
            Self::Sweep { pairing, key, from, to, step } => {
                let values = steps(from, to, step).map_err(|it| vec![it])?;
                Study::sweep(&pairing.read()?, &key, &values, seed)
            }
            Self::Tournament { rules, scenario, entrants } => {
                let rules = rules_from(rules.as_deref())?;
                let read = |Entrant { army, bot }: &Entrant| {
                    army_of(army, &rules).map(|army| brick_lab::Entrant { army, bot: *bot })
                };
                at_most(entrants.len(), Study::MOST_ENTRANTS, "tournament-size")?;
                let entrants = entrants.iter().map(read).collect::<Result<Vec<_>, _>>()?;
                Study::tournament(&rules, &*scenario.scenario(&rules)?, &entrants, seed)
            }
        }
    }
}

impl Pairing {
    fn read(self) -> Result<brick_lab::Pairing, Vec<Problem>> {
        let changes = self.set.unwrap_or_default();
        at_most(changes.len(), MOST_CHANGES, "too-many-changes")?;
        let rules = rules_from(self.rules.as_deref())?.into_owned();
        let rules = changes.iter().try_fold(rules, |rules, (key, value)| rules.with(key, value))?;
        let armies = [army_of(&self.armies[0], &rules)?, army_of(&self.armies[1], &rules)?];
        let scenario = self.scenario.scenario(&rules)?.into_owned();
        Ok(brick_lab::Pairing { rules, scenario, armies, bots: self.bots })
    }
}

/// Refuses a long list before any work is spent on it.
fn at_most(count: usize, most: usize, code: &str) -> Result<(), Vec<Problem>> {
    let args = Args::new().count("count", count).count("most", most);
    if count > most { Err(vec![Problem::new(code, &args)]) } else { Ok(()) }
}

/// A study may have a dozen armies, so a fault names the one that it is in.
fn army_of(content: &Content, rules: &Rules) -> Result<Army, Vec<Problem>> {
    let read = |file: &[u8]| {
        Army::read(file, rules).map_err(|problems| {
            let name = Appraisal::of(file, rules).map_or_else(|_| Text::same("?"), |it| it.name);
            let args = Args::new().text("name", name);
            reworded(problems, |fault| say("found-in-army", &args.clone().text("fault", fault)))
        })
    };
    Ok(content.army(read)?.into_owned())
}
