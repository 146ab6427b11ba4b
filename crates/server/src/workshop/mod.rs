//! Routes that read a person's own files and say what the engine makes of them. They keep nothing.

mod army;
mod files;
mod position_findings;
mod position_lines;
mod position_units;
mod profiles;
mod referee;
mod rules;

use std::sync::LazyLock;

use axum::extract::rejection::JsonRejection;
use axum::{Json, Router};
use brick_files::{Rules, builtin};
use brick_text::{Args, Problem, say};

#[cfg(test)]
pub(crate) use army::ArmyAppraisal;
#[cfg(test)]
pub(crate) use profiles::Appraisal;
#[cfg(test)]
pub(crate) use referee::{FormedArmy, Ruling, Submission};
#[cfg(test)]
pub(crate) use rules::RulesetReview;

use crate::http::Refused;
use crate::pool::Pool;

pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .merge(army::routes())
        .merge(files::routes())
        .merge(profiles::routes())
        .merge(referee::routes())
        .merge(rules::routes())
}

/// A JSON request whose rejection is ours to word.
type Body<T> = Result<Json<T>, JsonRejection>;

/// Answers a request off the request threads.
async fn answer<Q: Send + 'static, A: Send + 'static>(
    request: Body<Q>,
    job: impl FnOnce(Q) -> Result<A, Vec<Problem>> + Send + 'static,
) -> Result<Json<A>, Refused> {
    static POOL: LazyLock<Pool> = LazyLock::new(|| Pool::of(2));
    let Json(request) = request?;
    Ok(Json(POOL.run(move || job(request)).await??))
}

/// The rules that a request gives as a file's text, or else the default ones.
fn rules_of(text: Option<&str>) -> Result<Rules, Vec<Problem>> {
    let Some(text) = text else { return Ok(builtin().rules.clone()) };
    // The fault would otherwise seem to be in the file that was asked about.
    let blame = |problem: Problem| {
        let message = say("file-in-ruleset", &Args::new().text("fault", problem.message));
        Problem { message, line: None, ..problem }
    };
    Rules::read(text.as_bytes()).map_err(|problems| problems.into_iter().map(blame).collect())
}
