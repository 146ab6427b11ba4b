//! The web client, built from `web/` by this crate's build script and embedded in the binary.

use std::borrow::Cow;

#[derive(rust_embed::RustEmbed)]
#[folder = "$OUT_DIR/web/dist"]
struct Bundle;

/// One file of the built client.
#[derive(Debug, Clone)]
pub struct Asset {
    /// The file's contents.
    pub bytes: Cow<'static, [u8]>,
    /// Its media type, for the `Content-Type` header.
    pub mime: String,
}

/// The file at `path`, with or without a leading slash, or `None` if the client has no such file.
///
/// Files under `assets/` have a hash of their contents in their names, so they can be cached for
/// ever.
///
/// ```
/// let page = brick_client::asset("/index.html").unwrap();
/// assert_eq!(page.mime, "text/html");
/// assert!(brick_client::asset("missing.html").is_none());
/// ```
#[must_use]
pub fn asset(path: &str) -> Option<Asset> {
    let file = Bundle::get(path.strip_prefix('/').unwrap_or(path))?;
    Some(Asset { mime: file.metadata.mimetype().to_owned(), bytes: file.data })
}
