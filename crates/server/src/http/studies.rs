//! The requests that start, follow and cancel studies.

use axum::extract::Path;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use brick_game::study::{NewStudy, StudyStatus};
use serde_json::{Value, json};

use super::gate::Rate;
use super::refusal::Failure;
use super::{Answered, Shared};
use crate::limits::Client;

pub(super) async fn create(
    app: Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Json(asked): Json<NewStudy>,
) -> Answered<Value> {
    app.gate.allow(Rate::Studies, client)?;
    // The guard has let through no origin but the server's own. Programs send none.
    let origin = headers.get(header::ORIGIN).and_then(|it| it.to_str().ok()).map(str::to_owned);
    let game = origin.or_else(|| app.gate.site.shared_addresses().into_iter().next());
    let game = game.unwrap_or_else(|| app.gate.site.own_address());
    Ok(Json(json!({ "id": app.lab.submit(asked, client, game).await? })))
}

pub(super) async fn status(app: Shared, Path(id): Path<String>) -> Answered<StudyStatus> {
    Ok(Json(app.lab.status(&id)?))
}

pub(super) async fn cancel(app: Shared, Path(id): Path<String>) -> Answered<StudyStatus> {
    Ok(Json(app.lab.cancel(&id)?))
}

pub(super) async fn file(
    app: Shared,
    Path((id, name)): Path<(String, String)>,
) -> Result<impl IntoResponse, Failure> {
    let file = app.lab.file(&id, &name)?;
    let mime = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("csv") => "text/csv; charset=utf-8",
        _ => "application/json",
    };
    let saved = format!("attachment; filename=\"brick-conquest-{name}\"");
    let headers = [(header::CONTENT_TYPE, mime.into()), (header::CONTENT_DISPOSITION, saved)];
    Ok((headers, file))
}
