//! The routes.

mod pages;
mod refusal;
mod socket;

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use brick_files::builtin;
use serde::Serialize;
use ts_rs::TS;

pub(crate) use refusal::Refused;

use crate::hall::Hall;
use crate::lesson::outline;
use crate::new_battle::NewBattle;
use crate::view::{Catalog, Rulebook};

/// A long battle's record is a few hundred kilobytes.
const MOST_BODY_BYTES: usize = 8 << 20;

pub(crate) fn router(hall: Arc<Hall>) -> Router {
    Router::new()
        .route("/healthz", get("ok"))
        .route("/api/catalog", get(async || Json(Catalog::of(builtin()))))
        .route("/api/rulebook", get(async || Json(Rulebook::standard())))
        .route("/api/lessons", get(async || outline().map(Json).map_err(Refused::from)))
        .route("/api/battles", post(create))
        .route("/api/battles/{id}/socket", get(socket::connect))
        .route("/api/battles/{id}/record", get(record))
        .route("/api/battles/{id}/rulebook", get(rulebook_of))
        .fallback(get(pages::serve))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .with_state(hall)
}

/// The answer to a request for a battle.
#[derive(Serialize, TS)]
pub(crate) struct Created {
    id: String,
}

async fn create(
    State(hall): State<Arc<Hall>>,
    request: Result<Json<NewBattle>, JsonRejection>,
) -> Result<Json<Created>, Refused> {
    let game = request?.0.into_game(&hall)?;
    Ok(Json(Created { id: hall.open(game)? }))
}

async fn record(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Refused> {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"brick-conquest-battle.json\""),
    ];
    Ok((headers, hall.room(&id)?.game().record.write()))
}

async fn rulebook_of(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
) -> Result<Json<Rulebook>, Refused> {
    Ok(Json(Rulebook::of(&hall.room(&id)?.game().record)))
}
