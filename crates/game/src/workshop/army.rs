//! An army as it is being built, and its pages to print.

use brick_book::{Press, Printout};
use brick_files::{Appraisal, Army, Pictures, Scenario};
use brick_text::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{elsewhere, rules_of};
use crate::problem::Refused;
use crate::view::ProfileView;

/// The texts of three files.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draft {
    army: String,
    rules: Option<String>,
    scenario: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Print {
    army: String,
    rules: Option<String>,
    #[serde(default)]
    pictures: Pictures,
    press: Press,
}

/// What an army comes to, legal or not.
#[derive(Serialize, TS)]
pub(crate) struct ArmyAppraisal {
    points: u32,
    /// The part of them that is paid for figures of other peoples.
    hire: u32,
    shooters: u32,
    units: Vec<UnitAppraisal>,
    /// The faults that belong to no one unit.
    errors: Vec<Problem>,
    /// Why the scenario would not take it.
    unfit: Vec<Problem>,
    /// What it may name, by key: its own profiles, then the ruleset's.
    profiles: Vec<(String, ProfileView)>,
}

#[derive(Serialize, TS)]
pub(crate) struct UnitAppraisal {
    points: u32,
    errors: Vec<Problem>,
}

pub(crate) fn appraise(draft: Draft) -> Result<ArmyAppraisal, Refused> {
    let rules = rules_of(draft.rules.as_deref())?;
    let found = Appraisal::of(draft.army.as_bytes(), &rules)?;
    let crowding = |scenario: &Scenario| {
        let army = Army::read(draft.army.as_bytes(), &rules).ok()?;
        scenario.check_room(&army, &rules.ruleset).err()
    };
    let unfit = draft.scenario.map(|text| match Scenario::read_apart(text.as_bytes(), &rules) {
        Ok(scenario) => {
            [found.exceeded(&scenario), crowding(&scenario).unwrap_or_default()].concat()
        }
        Err(problems) => elsewhere("file-in-scenario", problems),
    });
    let profiles = found.profiles.iter();
    Ok(ArmyAppraisal {
        points: found.size.points,
        hire: found.size.hire,
        shooters: found.size.shooters,
        unfit: unfit.unwrap_or_default(),
        profiles: profiles.map(|it| (it.name.id.clone(), ProfileView::named(it))).collect(),
        errors: found.problems,
        units: (found.units.into_iter())
            .map(|it| UnitAppraisal { points: it.points(), errors: it.problems })
            .collect(),
    })
}

pub(crate) fn print(asked: Print) -> Result<Printout, Refused> {
    let rules = rules_of(asked.rules.as_deref())?;
    let army = Army::read(asked.army.as_bytes(), &rules)?;
    Ok(Printout::of(&army, &rules, asked.press).with_pictures(&asked.pictures))
}
