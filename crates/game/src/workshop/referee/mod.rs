//! The free table: what the engine says about a position or a scenario being edited.

mod deeds;
mod findings;
mod lines;
mod stock;
#[cfg(test)]
mod tests;
mod trial;
mod units;

use std::collections::BTreeMap;

use brick_book::verdict_svg;
use brick_files::{Army, Edition, PositionFile, Scenario, Sketch, Start};
use brick_rules::{Aim, Ruleset};
use brick_text::{Lang, Problem};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::rules_of;
use crate::problem::Refused;
use findings::Findings;
use lines::{Fault, Listing};
use stock::Stock;
use units::FormedUnit;

/// A file in its JSON form, to be read under some rules.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Submission {
    #[ts(type = "unknown")]
    doc: Value,
    /// The text of a ruleset; none for the default one.
    #[ts(optional = nullable)]
    rules: Option<String>,
    /// For a scenario: the texts of the edition's armies, by id.
    #[ts(optional)]
    armies: Option<BTreeMap<String, String>>,
    /// Targets picked in a position. Units with none get good ones.
    #[ts(optional)]
    aims: Option<Vec<Aim>>,
    /// The position or scenario that an army's units would go into.
    #[ts(optional, type = "unknown")]
    into: Option<Value>,
    /// The language of a picture.
    #[ts(optional)]
    lang: Option<Lang>,
}

/// What is wrong with a table, or else what the rules make of it.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Ruling {
    rules: Ruleset,
    #[serde(flatten)]
    stock: Stock,
    faults: Vec<Fault>,
    /// For a position with no fault.
    findings: Option<Findings>,
    /// For a scenario: the ids of the armies that red and blue get unasked, if these rules have any.
    armies: Option<[String; 2]>,
}

/// An army's units as they would stand on a table, or why it is no army.
#[derive(Debug, Serialize, TS)]
pub(crate) struct FormedArmy {
    units: Vec<FormedUnit>,
    errors: Vec<Problem>,
}

pub(crate) fn position(asked: Submission) -> Result<Ruling, Refused> {
    let (rules, listing) = (rules_of(asked.rules.as_deref())?, Listing::of(&asked.doc));
    let aims = asked.aims.as_deref().unwrap_or_default();
    let read = PositionFile::read(listing.text.as_bytes(), &rules);
    let (findings, faults) = match read.and_then(|file| file.start.battle()) {
        Ok(battle) => (Some(Findings::of(&battle, aims)), Vec::new()),
        Err(problems) => (None, listing.faults(problems)),
    };
    let stock = Stock::of(&Sketch::read(listing.text.as_bytes(), &rules));
    Ok(Ruling { rules: rules.ruleset, stock, faults, findings, armies: None })
}

pub(crate) fn scenario(asked: Submission) -> Result<Ruling, Refused> {
    let (rules, listing) = (rules_of(asked.rules.as_deref())?, Listing::of(&asked.doc));
    let stock = Stock::of(&Sketch::read(listing.text.as_bytes(), &rules));
    let edition = Edition::with_armies(rules.clone(), &asked.armies.unwrap_or_default());
    let read = Scenario::read_among(listing.text.as_bytes(), &rules, &edition.army_ids());
    let (armies, faults) = match read {
        Ok(scenario) => trial::of(&scenario, &edition, &listing).unzip(),
        Err(problems) => (None, Some(listing.faults(problems))),
    };
    let faults = faults.unwrap_or_default();
    Ok(Ruling { rules: rules.ruleset, stock, faults, findings: None, armies })
}

pub(crate) fn army(asked: Submission) -> Result<FormedArmy, Refused> {
    let rules = rules_of(asked.rules.as_deref())?;
    Ok(match Army::read(asked.doc.to_string().as_bytes(), &rules) {
        Ok(army) => {
            let into = Sketch::read(asked.into.unwrap_or_default().to_string().as_bytes(), &rules);
            let units = army.units().iter().map(|it| FormedUnit::of(it, &into));
            FormedArmy { units: units.collect(), errors: vec![] }
        }
        Err(problems) => {
            let errors = problems.into_iter().map(|it| Problem { line: None, ..it });
            FormedArmy { units: Vec::new(), errors: errors.collect() }
        }
    })
}

pub(crate) fn svg(asked: Submission) -> Result<String, Refused> {
    let start =
        Start::read_position(asked.doc.to_string().as_bytes(), &rules_of(asked.rules.as_deref())?)?;
    Ok(verdict_svg(&start.battle()?, &start.names, asked.lang.unwrap_or(Lang::En)))
}
