//! What is the same for everyone: the embedded client, and the content that its pages show.

use axum::Json;
use axum::extract::Path;
use axum::http::{Method, Uri, header};
use axum::response::IntoResponse;
use brick_files::builtin;
use brick_game::problem::refusal;
use brick_game::{Catalog, Rulebook, ScenarioPreview};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::owner::Owner;
use super::refusal::Failure;
use super::{Answered, Shared};

/// A file of the client, or its page for any address that the client routes itself.
pub(super) async fn client(method: Method, uri: Uri) -> Result<impl IntoResponse, Failure> {
    let path = uri.path();
    // A battle's link may come with the full stop of the sentence that it ended.
    let is_battle = path.starts_with("/battle/");
    // A link to the static site has its route in the query, after a path of any kind.
    let is_of_site = uri.query().is_some_and(|query| query.starts_with('/'));
    let is_file = path.contains('.') && !is_battle && !is_of_site;
    let is_page = !path.starts_with("/api/") && !is_file;
    let asset = brick_client::asset(if is_page { "index.html" } else { path });
    let asset = asset.filter(|_| matches!(method, Method::GET | Method::HEAD));
    let asset = asset.ok_or_else(|| refusal("no-such-page"))?;
    let hashed = !is_page && path.starts_with("/assets/");
    let cache = if hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok((
        [(header::CONTENT_TYPE, asset.mime), (header::CACHE_CONTROL, cache.to_owned())],
        asset.bytes,
    ))
}

pub(super) async fn catalog() -> Json<Catalog> {
    Json(Catalog::of(builtin()))
}

pub(super) async fn scenario(app: Shared, Path(id): Path<String>) -> Answered<ScenarioPreview> {
    let preview = move || ScenarioPreview::of(&id);
    Ok(Json(app.battles.resources.pools.reading.run(preview).await??))
}

pub(super) async fn lessons(app: Shared) -> Answered<impl Serialize> {
    Ok(Json(app.battles.resources.pools.reading.run(brick_game::lessons).await??))
}

pub(super) async fn rulebook(app: Shared) -> Answered<Rulebook> {
    Ok(Json(app.battles.resources.pools.reading.run(Rulebook::standard).await?))
}

/// How other devices reach the server, and who is asking.
#[derive(Serialize, TS)]
pub(crate) struct Reach {
    /// The bases for links, the likeliest first; none if other devices cannot come.
    addresses: Vec<String>,
    /// Whether the owner has let them in; null if the command line settled that.
    door: Option<bool>,
    /// Whether the request had the owner's secret.
    owner: bool,
}

pub(super) async fn reach(app: Shared, owner: Option<Owner>) -> Json<Reach> {
    let site = &app.gate.site;
    let door = site.is_private().then(|| site.is_door_open());
    Json(Reach { addresses: site.shared_addresses(), door, owner: owner.is_some() })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DoorWanted {
    open: bool,
}

pub(super) async fn door(
    app: Shared,
    owner: Owner,
    Json(asked): Json<DoorWanted>,
) -> Answered<Reach> {
    app.door.turn(asked.open).await?;
    Ok(reach(app, Some(owner)).await)
}
