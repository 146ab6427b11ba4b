//! The embedded client.

use axum::http::{Uri, header};
use axum::response::IntoResponse;
use brick_text::{Args, Problem};

use super::Refused;

/// A file of the client, or its page for any address that the client routes itself.
pub(super) async fn serve(uri: Uri) -> Result<impl IntoResponse, Refused> {
    let path = uri.path();
    let is_page = !path.starts_with("/api/") && !path.contains('.');
    let asset = brick_client::asset(if is_page { "index.html" } else { path });
    let asset = asset.ok_or_else(|| Problem::new("no-such-page", &Args::new()))?;
    let hashed = !is_page && path.starts_with("/assets/");
    let cache = if hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok((
        [(header::CONTENT_TYPE, asset.mime), (header::CACHE_CONTROL, cache.to_owned())],
        asset.bytes,
    ))
}
