//! The owner's files and progress. Anyone else keeps his in his browser.

use axum::Json;

use super::owner::Owner;
use super::{Answered, Shared};
use crate::store::{Belonging, Reader};

/// Makes the changes, if there are any, and gives all that is kept by then.
pub(super) async fn exchange(
    app: Shared,
    _: Owner,
    Json(changes): Json<Vec<Belonging>>,
) -> Answered<Vec<Belonging>> {
    let resources = &app.battles.resources;
    if !changes.is_empty() {
        resources.store.keep(changes).await?;
    }
    Ok(Json(resources.read(Reader::belongings).await?))
}
