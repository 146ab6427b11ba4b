//! The requests about a club's events. Whoever has an event's id may see it and enter it; all else
//! is the owner's.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use brick_club::{Command, EventView, NewEvent};
use brick_game::Muster;
use brick_text::Lang;
use serde_json::{Value, json};

use super::battles::{Naming, bearer};
use super::owner::Owner;
use super::refusal::Failure;
use super::{Answered, Shared};
use crate::club::{Obeyed, Registration};
use crate::pool::to_the_end;
use crate::store::{ListedEvent, Reader};

pub(super) async fn list(app: Shared, _: Owner) -> Answered<Vec<ListedEvent>> {
    Ok(Json(app.battles.resources.read(Reader::events).await?))
}

pub(super) async fn create(app: Shared, _: Owner, Json(asked): Json<NewEvent>) -> Answered<Value> {
    Ok(Json(json!({ "id": app.club.create(&app.battles, asked).await? })))
}

/// Loading an event may change its battles, so even a look is seen through.
pub(super) async fn view(
    app: Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Answered<EventView> {
    let key = bearer(&headers).key();
    let look = async move { app.club.event(&app.battles, &id).await.map(|it| it.event.view(key)) };
    Ok(Json(to_the_end(look).await??))
}

pub(super) async fn terms(app: Shared, Path(id): Path<String>) -> Answered<Muster> {
    let look =
        async move { app.club.event(&app.battles, &id).await.map(|it| Muster::clone(&it.terms)) };
    Ok(Json(to_the_end(look).await??))
}

pub(super) async fn standings(
    app: Shared,
    Path(id): Path<String>,
    Query(Naming { lang }): Query<Naming>,
) -> Result<impl IntoResponse, Failure> {
    const WORKBOOK: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    let look = async move {
        app.club.event(&app.battles, &id).await?.event.spreadsheet(lang.unwrap_or(Lang::En))
    };
    let name = "attachment; filename=\"brick-conquest-standings.xlsx\"";
    Ok((
        [(header::CONTENT_TYPE, WORKBOOK), (header::CONTENT_DISPOSITION, name)],
        to_the_end(look).await??,
    ))
}

pub(super) async fn register(
    app: Shared,
    Path(id): Path<String>,
    Json(asked): Json<Registration>,
) -> Answered<EventView> {
    Ok(Json(to_the_end(async move { app.club.register(&app.battles, &id, asked).await }).await??))
}

pub(super) async fn command(
    app: Shared,
    _: Owner,
    Path(id): Path<String>,
    Json(command): Json<Command>,
) -> Answered<Obeyed> {
    Ok(Json(to_the_end(async move { app.club.obey(&app.battles, &id, command).await }).await??))
}

pub(super) async fn delete(app: Shared, _: Owner, Path(id): Path<String>) -> Answered<Value> {
    to_the_end(async move { app.club.erase(&app.battles, &id).await }).await??;
    Ok(Json(json!({})))
}
