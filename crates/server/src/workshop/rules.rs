//! A ruleset as it is being edited, and its profiles as a spreadsheet.

use axum::routing::post;
use axum::{Json, Router};
use base64::prelude::{BASE64_STANDARD, Engine};
use brick_files::{Difference, Doc, NamedProfile, Rules, Setting, SheetFormat};
use brick_files::{export_profiles, import_profiles, settings, suggested_cost};
use brick_text::{Lang, Problem, Text, role};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::files::Upload;
use super::{Body, answer, rules_of};
use crate::http::Refused;
use crate::view::ProfileView;

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/api/ruleset", post(review))
        .route("/api/sheet/import", post(import))
        .route("/api/sheet/export", post(export))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    rules: String,
}

/// What a ruleset comes to, as far as it can be read.
#[derive(Serialize, TS)]
pub(crate) struct RulesetReview {
    settings: Vec<Setting>,
    /// The sound ones.
    profiles: Vec<ListedProfile>,
    differences: Vec<Difference>,
    errors: Vec<Problem>,
}

#[derive(Serialize, TS)]
pub(crate) struct ListedProfile {
    key: String,
    view: ProfileView,
    role: Text,
    suggested: u16,
}

async fn review(request: Body<Draft>) -> Result<Json<RulesetReview>, Refused> {
    answer(request, |draft| {
        let (rules, errors) = Rules::read_in_part(draft.rules.as_bytes());
        let Some(rules) = rules else { return Err(errors) };
        let listed = |NamedProfile { profile, name }: &NamedProfile| ListedProfile {
            key: name.id.clone(),
            view: ProfileView::of(profile, name),
            role: role(profile.role),
            suggested: suggested_cost(profile, rules.plain()),
        };
        let profiles = rules.profiles().iter().map(listed).collect();
        Ok(RulesetReview {
            settings: settings(),
            profiles,
            differences: rules.differences(),
            errors,
        })
    })
    .await
}

#[derive(Serialize)]
struct Imported {
    /// The ruleset with the table's profiles laid over its own.
    doc: Doc,
    count: usize,
}

async fn import(request: Body<Upload>) -> Result<Json<Imported>, Refused> {
    answer(request, |upload| {
        let table = import_profiles(&upload.bytes()?, &rules_of(upload.rules.as_deref())?)?;
        let doc = table.laid_over(upload.rules.as_ref().map(String::as_bytes))?;
        Ok(Imported { doc, count: table.profile_count() })
    })
    .await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Export {
    rules: Option<String>,
    format: SheetFormat,
    lang: Lang,
}

#[derive(Serialize)]
struct Exported {
    base64: String,
}

async fn export(request: Body<Export>) -> Result<Json<Exported>, Refused> {
    answer(request, |Export { rules, format, lang }| {
        let file = export_profiles(&rules_of(rules.as_deref())?, format, lang);
        Ok(Exported { base64: BASE64_STANDARD.encode(file.map_err(|it| vec![it])?) })
    })
    .await
}
