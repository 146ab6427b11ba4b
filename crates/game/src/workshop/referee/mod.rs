//! The free table: what the engine says about a position or a scenario being edited.

mod findings;
mod lines;
#[cfg(test)]
mod tests;
mod units;

use std::collections::BTreeMap;

use brick_book::verdict_svg;
use brick_files::{
    Army, Edition, MOST_PROFILES, NamedProfile, PositionFile, Rules, Scenario, Start,
};
use brick_rules::{Aim, Ruleset};
use brick_text::{Lang, Problem};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::rules_of;
use crate::problem::Refused;
use crate::view::ProfileView;
use findings::Findings;
use lines::{Fault, Listing};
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
    /// The language of a picture.
    #[ts(optional)]
    lang: Option<Lang>,
}

/// What is wrong with a table, or else what the rules make of it.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Ruling {
    rules: Ruleset,
    /// Every profile that the file may name, its own first.
    roster: Vec<RosterEntry>,
    faults: Vec<Fault>,
    /// For a position with no fault.
    findings: Option<Findings>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct RosterEntry {
    key: String,
    profile: ProfileView,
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
    Ok(Ruling { rules: rules.ruleset, roster: roster(&asked.doc, &rules), faults, findings })
}

/// A scenario that its own army could not play is at fault too.
pub(crate) fn scenario(asked: Submission) -> Result<Ruling, Refused> {
    let (rules, listing) = (rules_of(asked.rules.as_deref())?, Listing::of(&asked.doc));
    let edition = Edition::with_armies(rules.clone(), &asked.armies.unwrap_or_default());
    let played = Scenario::read_among(listing.text.as_bytes(), &rules, &edition.army_ids())
        .and_then(|scenario| edition.muster_usual(&scenario));
    let faults = listing.faults(played.err().unwrap_or_default());
    Ok(Ruling { rules: rules.ruleset, roster: Vec::new(), faults, findings: None })
}

pub(crate) fn army(asked: Submission) -> Result<FormedArmy, Refused> {
    Ok(match Army::read(asked.doc.to_string().as_bytes(), &rules_of(asked.rules.as_deref())?) {
        Ok(army) => {
            FormedArmy { units: army.units().iter().map(FormedUnit::of).collect(), errors: vec![] }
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

/// A faulty position must still be drawn, so its profiles are read apart from it.
fn roster(doc: &Value, rules: &Rules) -> Vec<RosterEntry> {
    let own = doc["profiles"].as_object().into_iter().flatten().take(MOST_PROFILES);
    let lore = rules.lore_with(doc.to_string().as_bytes()).unwrap_or_default();
    let own = own.filter_map(|(key, it)| {
        NamedProfile::read_alone(key, it.to_string().as_bytes(), rules, &lore).ok()
    });
    let entry =
        |it: NamedProfile| RosterEntry { profile: ProfileView::named(&it), key: it.name.id };
    own.chain(rules.profiles().iter().cloned()).map(entry).collect()
}
