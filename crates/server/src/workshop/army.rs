//! An army as it is being built, and its pages to print.

use axum::routing::post;
use axum::{Json, Router};
use brick_book::{Paper, Printout};
use brick_files::{Appraisal, Army, Scenario};
use brick_text::{Args, Lang, Problem, say};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Body, answer, rules_of};
use crate::http::Refused;
use crate::view::ProfileView;

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route("/api/army", post(appraise)).route("/api/army/print", post(print))
}

/// The texts of three files.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    army: String,
    rules: Option<String>,
    scenario: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Print {
    army: String,
    rules: Option<String>,
    paper: Paper,
    lang: Lang,
}

/// What an army comes to, legal or not.
#[derive(Serialize, TS)]
pub(crate) struct ArmyAppraisal {
    points: u32,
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

async fn appraise(request: Body<Draft>) -> Result<Json<ArmyAppraisal>, Refused> {
    answer(request, |draft| {
        let found = Appraisal::of(draft.army.as_bytes(), &rules_of(draft.rules.as_deref())?)?;
        let unfit = draft.scenario.map(|text| match Scenario::read(text.as_bytes()) {
            Ok(scenario) => found.exceeded(&scenario),
            Err(problems) => problems.into_iter().map(in_scenario).collect(),
        });
        let profiles = found.profiles.iter();
        Ok(ArmyAppraisal {
            points: found.points(),
            unfit: unfit.unwrap_or_default(),
            profiles: profiles
                .map(|it| (it.name.id.clone(), ProfileView::of(&it.profile, &it.name)))
                .collect(),
            errors: found.problems,
            units: (found.units.into_iter())
                .map(|it| UnitAppraisal { points: it.points, errors: it.problems })
                .collect(),
        })
    })
    .await
}

fn in_scenario(problem: Problem) -> Problem {
    let message = say("file-in-scenario", &Args::new().text("fault", problem.message));
    Problem { message, line: None, ..problem }
}

async fn print(request: Body<Print>) -> Result<Json<Printout>, Refused> {
    answer(request, |asked| {
        let rules = rules_of(asked.rules.as_deref())?;
        let army = Army::read(asked.army.as_bytes(), &rules)?;
        Ok(Printout::of(&army, &rules.ruleset, asked.paper, asked.lang))
    })
    .await
}
