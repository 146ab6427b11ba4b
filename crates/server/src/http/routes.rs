//! Every route. `docs/protocol.md` describes the promised ones, and a test holds each to its snapshot.

use std::sync::Arc;

use axum::routing::{any, delete, get, post};
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;

use super::workshop::{built_in_files, open_file, route_to};
use super::{App, battles, belongings, body, events, guard, pages, socket, studies};

pub(super) fn router(app: Arc<App>) -> Router {
    promised()
        .merge(for_the_client())
        .layer(middleware::from_fn_with_state(Arc::default(), body::limit))
        .layer(middleware::from_fn_with_state(app.gate.clone(), guard::guard))
        .with_state(app)
}

/// Other programs rely on these, so every later release keeps them.
fn promised() -> Router<Arc<App>> {
    Router::new()
        .route("/healthz", get("ok"))
        .route("/api/catalog", get(pages::catalog))
        .route("/api/battles", post(battles::create))
        .route("/api/battles/mine", post(battles::mine))
        .route("/api/battles/{id}", delete(battles::delete))
        .route("/api/battles/{id}/join", post(battles::join))
        .route("/api/battles/{id}/record", get(battles::record))
        .route("/api/battles/{id}/socket", get(socket::connect))
}

/// These change together with the embedded client.
fn for_the_client() -> Router<Arc<App>> {
    // Only what is large and holds no secret is compressed.
    let packed = CompressionLayer::new;
    let tools = brick_game::TOOLS.iter().fold(Router::new(), |router, &(path, tool)| {
        Router::route(router, &format!("/api/{path}"), route_to(tool).layer(packed()))
    });
    tools
        .route("/api/server", get(pages::reach))
        .route("/api/server/door", post(pages::door))
        .route("/api/scenarios/{id}", get(pages::scenario))
        .route("/api/lessons", get(pages::lessons).layer(packed()))
        .route("/api/rulebook", get(pages::rulebook).layer(packed()))
        .route("/api/battles/{id}/rulebook", get(battles::rulebook).layer(packed()))
        .route("/api/battles/{id}/hint", post(battles::hint))
        .route("/api/battles/{id}/review", post(battles::review))
        .route("/api/battles/{id}/terms", get(battles::terms))
        .route("/api/battles/{id}/consent", post(battles::consent))
        .route("/api/battles/{id}/seat", post(battles::issue_seat))
        .route("/api/battles/all", post(battles::all))
        .route("/api/belongings", post(belongings::exchange))
        .route("/api/events", get(events::list).post(events::create))
        .route("/api/events/{id}", get(events::view).delete(events::delete))
        .route("/api/events/{id}/terms", get(events::terms).layer(packed()))
        .route("/api/events/{id}/standings", get(events::standings))
        .route("/api/events/{id}/register", post(events::register))
        .route("/api/events/{id}/command", post(events::command))
        .route("/api/files/{kind}", get(built_in_files).post(open_file))
        .route("/api/studies", post(studies::create))
        .route("/api/studies/{id}", get(studies::status))
        .route("/api/studies/{id}/cancel", post(studies::cancel))
        .route("/api/studies/{id}/{file}", get(studies::file))
        .fallback(any(pages::client).layer(packed()))
}
