//! Whether a request is the owner's. Only his secret says so: a proxy can make anyone seem to be
//! on this machine.

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use brick_game::problem::refusal;
use brick_game::{Key, Secret};

use super::refusal::Failure;

/// Not a cookie, which a browser would also send to every other port of the same host.
const HEADER: &str = "x-owner-secret";

/// Proof that a request came with the owner's secret. A route that takes it is refused to anyone
/// else; one that takes an `Option` of it is open to all.
#[derive(Clone, Copy)]
pub(crate) struct Owner(());

impl Owner {
    pub(super) fn proven(headers: &HeaderMap, key: Key) -> Option<Self> {
        let shown = Secret::from(headers.get(HEADER)?.to_str().ok()?);
        (shown.key() == key).then_some(Self(()))
    }
}

impl<S: Sync> FromRequestParts<S> for Owner {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        parts.extensions.get().copied().ok_or_else(|| refusal("owner-only").into())
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Owner {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>, Self::Rejection> {
        Ok(parts.extensions.get().copied())
    }
}
