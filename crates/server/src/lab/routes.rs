//! The requests that start, follow and cancel studies.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{FromRef, Path, State};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde_json::{Value, json};

use super::{Lab, NewStudy, StudyStatus};
use crate::http::{Client, Gate, Refused};

pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S>
where
    Arc<Lab>: FromRef<S>,
    Arc<Gate>: FromRef<S>,
{
    Router::new()
        .route("/api/studies", post(create))
        .route("/api/studies/{id}", get(status))
        .route("/api/studies/{id}/cancel", post(cancel))
        .route("/api/studies/{id}/{file}", get(file))
}

async fn create(
    State(lab): State<Arc<Lab>>,
    State(gate): State<Arc<Gate>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    request: Result<Json<NewStudy>, JsonRejection>,
) -> Result<Json<Value>, Refused> {
    gate.allow_study(client)?;
    // The guard has let through no origin but the server's own. Programs send none.
    let origin = headers.get(header::ORIGIN).and_then(|it| it.to_str().ok()).map(str::to_owned);
    let game = origin.or_else(|| gate.site.shared_address());
    let game = game.unwrap_or_else(|| gate.site.own_address());
    Ok(Json(json!({ "id": lab.submit(request?.0, client, game).await? })))
}

async fn status(
    State(lab): State<Arc<Lab>>,
    Path(id): Path<String>,
) -> Result<Json<StudyStatus>, Refused> {
    Ok(Json(lab.status(&id)?))
}

async fn cancel(
    State(lab): State<Arc<Lab>>,
    Path(id): Path<String>,
) -> Result<Json<StudyStatus>, Refused> {
    Ok(Json(lab.cancel(&id)?))
}

async fn file(
    State(lab): State<Arc<Lab>>,
    Path((id, name)): Path<(String, String)>,
) -> Result<impl IntoResponse, Refused> {
    let file = lab.file(&id, &name)?;
    let saved = format!("attachment; filename=\"brick-conquest-{}\"", file.name);
    let headers = [(header::CONTENT_TYPE, file.mime.into()), (header::CONTENT_DISPOSITION, saved)];
    Ok((headers, file.bytes))
}
