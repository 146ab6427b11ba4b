//! What every request must pass, and what every answer carries.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use brick_game::problem::refusal;
use brick_text::Problem;

use super::gate::{Gate, Peer, Rate};
use super::owner::Owner;
use super::refusal::{Failure, in_our_words};

const HEADERS: [(&str, &str); 7] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
         font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    // A battle's id is in the page's address. With `no-referrer`, our own writes could lose their
    // `Origin` too.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
    ("cache-control", "no-store"),
];

pub(super) async fn guard(
    State(gate): State<Arc<Gate>>,
    Extension(peer): Extension<Arc<Peer>>,
    mut request: Request,
    next: Next,
) -> Response {
    let owner = Owner::proven(request.headers(), gate.owner.key());
    let client = owner.is_none().then(|| gate.address_of(&peer, request.headers()));
    if let Some(owner) = owner {
        request.extensions_mut().insert(owner);
    }
    request.extensions_mut().insert(client);
    let answered = match gate.allow(Rate::Requests, client).and_then(|()| check(&gate, &request)) {
        // This is what ends a body that trickles in for ever.
        Ok(()) => (gate.clock.within(gate.limits.patience * 3, next.run(request)).await)
            .ok_or_else(|| refusal("too-slow")),
        Err(problem) => Err(problem),
    };
    let mut response = in_our_words(answered.map_err(Failure::from).into_response()).await;
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn check(gate: &Gate, request: &Request) -> Result<(), Problem> {
    let headers = request.headers();
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    // A proxy that nobody mentioned would get links that work only on this machine.
    let proxied = ["forwarded", "x-forwarded-for", "x-real-ip"].map(|it| headers.contains_key(it));
    if !gate.site.answers_to(host) || (gate.site.is_private() && proxied.contains(&true)) {
        return Err(refusal("foreign-host"));
    }
    // Programs send no origin; browsers always do, with a write or a socket.
    let acts = !request.method().is_safe() || headers.contains_key(header::UPGRADE);
    if acts && text(header::ORIGIN).is_some_and(|origin| !gate.site.is_own_page(origin, host)) {
        return Err(refusal("foreign-origin"));
    }
    Ok(())
}
