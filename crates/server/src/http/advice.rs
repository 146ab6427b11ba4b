//! The requests for a hint and for a review. They take too long to hold up a battle's socket.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::{Extension, Json};

use super::Refused;
use super::battles::{Body, bearer};
use super::gate::{Client, Gate};
use crate::advice::{self, Hint, HintWanted, ReviewView, ReviewWanted};
use crate::hall::Hall;

pub(super) async fn hint(
    State(hall): State<Arc<Hall>>,
    State(gate): State<Arc<Gate>>,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    headers: HeaderMap,
    request: Body<HintWanted>,
) -> Result<Json<Hint>, Refused> {
    let (Json(wanted), room) = (request?, hall.room(&id).await?);
    let allow = || gate.allow_hint(client);
    Ok(Json(advice::hint(&hall, &room, &bearer(&headers), wanted, allow).await?))
}

pub(super) async fn review(
    State(hall): State<Arc<Hall>>,
    State(gate): State<Arc<Gate>>,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    request: Body<ReviewWanted>,
) -> Result<Json<ReviewView>, Refused> {
    let (Json(wanted), room) = (request?, hall.room(&id).await?);
    Ok(Json(advice::review(hall, room, wanted, || gate.allow_review(client)).await?))
}
