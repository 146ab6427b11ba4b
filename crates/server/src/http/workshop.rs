//! The requests about a person's own files, answered off the request threads.

use std::sync::Arc;

use axum::Json;
use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use brick_files::Kind;
use brick_game::Tool;
use brick_game::problem::Refused;
use serde_json::value::RawValue;

use super::refusal::Failure;
use super::{App, Shared};

type Asked = Json<Box<RawValue>>;

pub(super) fn route_to(tool: Tool) -> MethodRouter<Arc<App>> {
    post(move |app: Shared, Json(asked): Asked| work(app, move || tool(asked.get())))
}

pub(super) async fn built_in_files(app: Shared, Path(kind): Path<Kind>) -> Response {
    work(app, move || brick_game::built_in_files(kind)).await
}

pub(super) async fn open_file(app: Shared, Path(kind): Path<Kind>, Json(asked): Asked) -> Response {
    work(app, move || brick_game::open_file(kind, asked.get())).await
}

async fn work(
    app: Shared,
    job: impl FnOnce() -> Result<String, Refused> + Send + 'static,
) -> Response {
    match app.battles.resources.pools.workshop.run(job).await.unwrap_or_else(|it| Err(it.into())) {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(refused) => Failure(refused).into_response(),
    }
}
