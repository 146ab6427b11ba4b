//! The requests about battles. Hints and reviews take too long to hold up a battle's socket.

use axum::extract::{Path, Query};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use brick_game::{
    Created, Hint, HintWanted, Listing, Muster, NewBattle, ReviewView, ReviewWanted, Rulebook,
    Secret, Terms,
};
use brick_text::Lang;
use serde::Deserialize;
use serde_json::{Value, json};

use super::gate::Rate;
use super::owner::Owner;
use super::refusal::Failure;
use super::{Answered, Shared};
use crate::battles::{AllBattles, AllBattlesWanted, LostSeat, MyBattlesWanted};
use crate::limits::Client;
use crate::pool::to_the_end;
use crate::room::{Consent, Join};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

pub(super) async fn create(
    app: Shared,
    Extension(client): Extension<Client>,
    Json(asked): Json<NewBattle>,
) -> Answered<Created> {
    app.gate.allow(Rate::Battles, client)?;
    Ok(Json(app.battles.create(asked).await?))
}

/// On a shared server the local battles are other people's, and would bury the owner's own.
pub(super) async fn mine(
    app: Shared,
    owner: Option<Owner>,
    Json(asked): Json<MyBattlesWanted>,
) -> Answered<Listing> {
    Ok(Json(asked.list(&app.battles, owner.is_some() && app.gate.site.is_private()).await?))
}

pub(super) async fn join(
    app: Shared,
    Path(id): Path<String>,
    Json(join): Json<Join>,
) -> Answered<Created> {
    let (seat, room) = (join.seat.clone(), app.battles.room(&id).await?);
    to_the_end(async move { room.join(join).await }).await??;
    Ok(Json(Created { id, seat, invite: None }))
}

pub(super) async fn terms(app: Shared, Path(id): Path<String>) -> Answered<Terms> {
    let room = app.battles.room(&id).await?;
    let (start, seating) = {
        let game = room.game().await;
        (game.origin(), game.seating.clone())
    };
    let has_files = seating.proposal.is_some() || seating.muster.iter().any(Muster::has_files);
    let pool = app.battles.resources.pools.for_mustering(has_files);
    Ok(Json(pool.run(move || Terms::of(start, &seating)).await??))
}

pub(super) async fn consent(
    app: Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    Json(answer): Json<Consent>,
) -> Answered<Value> {
    let room = app.battles.room(&id).await?;
    to_the_end(async move { room.consent(&bearer(&headers), answer).await }).await??;
    Ok(Json(json!({})))
}

pub(super) async fn all(
    app: Shared,
    _: Owner,
    Json(wanted): Json<AllBattlesWanted>,
) -> Answered<AllBattles> {
    Ok(Json(wanted.list(&app.battles).await?))
}

pub(super) async fn issue_seat(
    app: Shared,
    _: Owner,
    Path(id): Path<String>,
    Json(lost): Json<LostSeat>,
) -> Answered<Created> {
    Ok(Json(to_the_end(async move { lost.issue(&app.battles, id).await }).await??))
}

pub(super) async fn delete(
    app: Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Answered<Value> {
    to_the_end(async move { app.battles.delete(&id, &bearer(&headers)).await }).await??;
    Ok(Json(json!({})))
}

/// The language to name a file in.
#[derive(Deserialize)]
pub(super) struct Naming {
    pub lang: Option<Lang>,
}

pub(super) async fn record(
    app: Shared,
    Path(id): Path<String>,
    Query(Naming { lang }): Query<Naming>,
) -> Result<impl IntoResponse, Failure> {
    let room = app.battles.room(&id).await?;
    let game = room.game().await;
    let (record, name) = (game.export(), game.file_name(&id, lang.unwrap_or(Lang::En)));
    drop(game);
    let name = utf8_percent_encode(name.trim_end_matches(".json"), NON_ALPHANUMERIC);
    let plain = format!("brick-conquest-battle-{id:.6}.json");
    let name = format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{name}.json");
    let headers = [
        (header::CONTENT_TYPE, "application/json".to_owned()),
        (header::CONTENT_DISPOSITION, name),
    ];
    Ok((headers, app.battles.resources.pools.importing.run(move || record.write()).await?))
}

pub(super) async fn rulebook(app: Shared, Path(id): Path<String>) -> Answered<Rulebook> {
    let start = app.battles.room(&id).await?.game().await.origin();
    Ok(Json(app.battles.resources.pools.reading.run(move || Rulebook::of(&start)).await?))
}

pub(super) async fn hint(
    app: Shared,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    headers: HeaderMap,
    Json(wanted): Json<HintWanted>,
) -> Answered<Hint> {
    let allow = || app.gate.allow(Rate::Hints, client);
    Ok(Json(app.battles.room(&id).await?.hint(&bearer(&headers), wanted, allow).await?))
}

pub(super) async fn review(
    app: Shared,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    Json(wanted): Json<ReviewWanted>,
) -> Answered<ReviewView> {
    let allow = || app.gate.allow(Rate::Reviews, client);
    Ok(Json(app.battles.room(&id).await?.review(wanted, allow).await?))
}

/// The seat that a request shows. With none it is one that opens nothing.
pub(super) fn bearer(headers: &HeaderMap) -> Secret {
    let given = headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
    let given = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    Secret::from(given.map_or("", |(_, seat)| seat))
}
