//! How large a request's body may be.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use tokio::sync::Mutex;

use super::refusal::{Failure, too_large};
use crate::limits::{MOST_BODY_BYTES, MOST_IMPORT_BYTES};

/// Only a long battle's record, an edition, a campaign, a kit or an event with one, and the owner's files may be
/// large, and only one such request is in memory at a time: that is `turn`.
pub(super) async fn limit(
    State(turn): State<Arc<Mutex<()>>>,
    mut request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let length = request.headers().get(header::CONTENT_LENGTH);
    let length: usize = length.and_then(|it| it.to_str().ok()?.parse().ok()).unwrap_or(0);
    let path = request.uri().path();
    let is_import = matches!(path, "/api/battles" | "/api/belongings" | "/api/events")
        || ["/api/edition/", "/api/campaign/", "/api/kit/"].iter().any(|it| path.starts_with(it));
    let most = if is_import { MOST_IMPORT_BYTES } else { MOST_BODY_BYTES };
    if length > most {
        return Err(too_large(most).into());
    }
    let _turn = if length > MOST_BODY_BYTES { Some(turn.lock().await) } else { None };
    DefaultBodyLimit::max(length.max(MOST_BODY_BYTES)).apply(&mut request);
    Ok(next.run(request).await)
}
