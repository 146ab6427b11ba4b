//! The requests that make, find, copy and delete battles.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};

use super::Refused;
use super::gate::{Client, Gate};
use crate::hall::Hall;
use crate::mine::{Listing, Mine};
use crate::new_battle::{Created, NewBattle};
use crate::pool::to_the_end;
use crate::room::Join;
use crate::secret::Secret;
use crate::view::Rulebook;

pub(super) type Body<T> = Result<Json<T>, JsonRejection>;

/// The seat that a request shows. With none it is one that opens nothing.
pub(super) fn bearer(headers: &HeaderMap) -> Secret {
    let bearer = headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
    Secret::from(bearer.and_then(|it| it.strip_prefix("Bearer ")).unwrap_or_default())
}

pub(super) async fn create(
    State(hall): State<Arc<Hall>>,
    State(gate): State<Arc<Gate>>,
    Extension(client): Extension<Client>,
    request: Body<NewBattle>,
) -> Result<Json<Created>, Refused> {
    gate.allow_battle(client)?;
    Ok(Json(request?.0.open(&hall).await?))
}

pub(super) async fn mine(
    State(hall): State<Arc<Hall>>,
    request: Body<Mine>,
) -> Result<Json<Listing>, Refused> {
    Ok(Json(request?.0.list(&hall).await?))
}

pub(super) async fn join(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    request: Body<Join>,
) -> Result<Json<Created>, Refused> {
    let (Json(join), room) = (request?, hall.room(&id).await?);
    let seat = join.seat.clone();
    to_the_end(async move { room.join(join).await }).await??;
    Ok(Json(Created { id, seat, invite: None }))
}

pub(super) async fn delete(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let (seat, room) = (bearer(&headers), hall.room(&id).await?);
    to_the_end(async move { room.delete(&seat).await }).await??;
    Ok(Json(serde_json::json!({})))
}

pub(super) async fn record(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Refused> {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"brick-conquest-battle.json\""),
    ];
    let record = hall.room(&id).await?.game().await.export();
    Ok((headers, hall.pools.importing.run(move || record.write()).await?))
}

pub(super) async fn rulebook_of(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
) -> Result<Json<Rulebook>, Refused> {
    let record = hall.room(&id).await?.game().await.export();
    Ok(Json(hall.pools.reading.run(move || Rulebook::of(&record)).await?))
}
