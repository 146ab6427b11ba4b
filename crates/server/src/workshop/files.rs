//! Opening and saving files of every kind, and the built-in ones to start from.

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::routing::{get, post};
use axum::{Json, Router};
use base64::prelude::{BASE64_STANDARD, Engine};
use brick_files::{Doc, Kind};
use brick_text::Problem;
use serde::{Deserialize, Serialize};

use super::{Body, answer, rules_of};
use crate::http::Refused;
use crate::problem::{caused, refusal};

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/api/files/{kind}", get(built_in).post(open))
        .route("/api/toml", post(toml))
}

/// A file's bytes, whatever their encoding, and the text of the ruleset to read it under.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Upload {
    base64: String,
    pub rules: Option<String>,
}

impl Upload {
    pub(super) fn bytes(&self) -> Result<Vec<u8>, Vec<Problem>> {
        BASE64_STANDARD.decode(&self.base64).map_err(|cause| vec![caused("bad-request", cause)])
    }
}

#[derive(Serialize)]
struct Opened {
    doc: Option<Doc>,
    errors: Vec<Problem>,
}

#[derive(Serialize)]
struct BuiltIn {
    id: &'static str,
    doc: Doc,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Written {
    text: String,
}

type KindInPath = Result<Path<Kind>, PathRejection>;

fn kind_of(path: KindInPath) -> Result<Kind, Problem> {
    path.map(|it| it.0).map_err(|_| refusal("no-such-page"))
}

async fn built_in(kind: KindInPath) -> Result<Json<Vec<BuiltIn>>, Refused> {
    answer(Ok(Json(kind_of(kind)?)), |kind| {
        Ok(Doc::built_in(kind).into_iter().map(|(id, doc)| BuiltIn { id, doc }).collect())
    })
    .await
}

async fn open(kind: KindInPath, request: Body<Upload>) -> Result<Json<Opened>, Refused> {
    let kind = kind_of(kind)?;
    answer(request, move |upload| {
        let (doc, errors) = Doc::open(kind, &upload.bytes()?, &rules_of(upload.rules.as_deref())?);
        Ok(Opened { doc, errors })
    })
    .await
}

async fn toml(request: Body<Written>) -> Result<Json<Written>, Refused> {
    answer(request, |it| Ok(Written { text: Doc::parse(it.text.as_bytes())?.to_toml() })).await
}
