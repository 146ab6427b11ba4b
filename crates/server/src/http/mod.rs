//! The routes. `docs/protocol.md` describes them.

mod advice;
mod battles;
mod connections;
mod gate;
mod guard;
mod pages;
mod refusal;
mod socket;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, FromRef, State};
use axum::routing::{delete, get, post};
use axum::{Json, Router, middleware};
use brick_files::builtin;
use serde::Serialize;
use tower_http::compression::CompressionLayer;
use ts_rs::TS;

pub(crate) use connections::accept;
pub(crate) use gate::{Client, Gate};
pub(crate) use refusal::Refused;

use crate::hall::Hall;
use crate::lab::Lab;
use crate::lesson::outline;
use crate::limits::MOST_BODY_BYTES;
use crate::view::{Catalog, Rulebook};

#[derive(Clone)]
struct App(Arc<Hall>, Arc<Gate>, Arc<Lab>);

impl FromRef<App> for Arc<Hall> {
    fn from_ref(app: &App) -> Self {
        app.0.clone()
    }
}

impl FromRef<App> for Arc<Gate> {
    fn from_ref(app: &App) -> Self {
        app.1.clone()
    }
}

impl FromRef<App> for Arc<Lab> {
    fn from_ref(app: &App) -> Self {
        app.2.clone()
    }
}

pub(crate) fn router(hall: Arc<Hall>, gate: Arc<Gate>, lab: Arc<Lab>) -> Router {
    Router::new()
        .route("/healthz", get("ok"))
        .route("/api/server", get(reach))
        .route("/api/catalog", get(async || Json(Catalog::of(builtin()))))
        .route("/api/rulebook", get(async || Json(Rulebook::standard())))
        .route("/api/lessons", get(async || outline().map(Json).map_err(Refused::from)))
        .route("/api/battles", post(battles::create))
        .route("/api/battles/mine", post(battles::mine))
        .route("/api/battles/{id}", delete(battles::delete))
        .route("/api/battles/{id}/join", post(battles::join))
        .route("/api/battles/{id}/socket", get(socket::connect))
        .route("/api/battles/{id}/record", get(battles::record))
        .route("/api/battles/{id}/rulebook", get(battles::rulebook_of))
        .route("/api/battles/{id}/hint", post(advice::hint))
        .route("/api/battles/{id}/review", post(advice::review))
        .merge(crate::workshop::routes())
        .merge(crate::lab::routes())
        .fallback(get(pages::serve).layer(CompressionLayer::new()))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(middleware::from_fn_with_state(gate.clone(), guard::guard))
        .with_state(App(hall, gate, lab))
}

/// How other devices reach the server.
#[derive(Serialize, TS)]
pub(crate) struct Reach {
    /// The base for links, with no slash at its end; none if the server is loopback-only.
    address: Option<String>,
}

async fn reach(State(gate): State<Arc<Gate>>) -> Json<Reach> {
    Json(Reach { address: gate.site.shared_address() })
}
