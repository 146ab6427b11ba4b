//! A refused HTTP request.

use axum::Json;
use axum::body::to_bytes;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use brick_game::problem::{Refused, bad_request, refusal};
use brick_text::{Args, Problem};

use crate::limits::MOST_BODY_BYTES;

/// axum refuses a faulty method, path, body or upgrade by itself, in plain text or with none.
pub(super) async fn in_our_words(response: Response) -> Response {
    let kind = response.headers().get(header::CONTENT_TYPE);
    if !response.status().is_client_error() || kind.is_some_and(|it| it == "application/json") {
        return response;
    }
    let problem = match response.status() {
        StatusCode::METHOD_NOT_ALLOWED => refusal("wrong-method"),
        StatusCode::PAYLOAD_TOO_LARGE => too_large(MOST_BODY_BYTES),
        _ => {
            let said = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
            bad_request(String::from_utf8_lossy(&said))
        }
    };
    Failure::from(problem).into_response()
}

pub(super) fn too_large(most_bytes: usize) -> Problem {
    Problem::new("request-too-large", &Args::new().count("most", most_bytes >> 10))
}

/// A refusal on its way to becoming a response.
pub(crate) struct Failure(pub Refused);

impl<T: Into<Refused>> From<T> for Failure {
    fn from(refused: T) -> Self {
        Self(refused.into())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self.0.errors.first().map(|problem| problem.code.as_str()) {
            Some("no-such-battle" | "no-such-page" | "no-such-study" | "no-such-event") => {
                StatusCode::NOT_FOUND
            }
            Some("request-too-large") => StatusCode::PAYLOAD_TOO_LARGE,
            Some("foreign-host" | "foreign-origin" | "only-watching" | "bad-invitation") => {
                StatusCode::FORBIDDEN
            }
            Some("no-advice-online" | "owner-only") => StatusCode::FORBIDDEN,
            Some("wrong-method") => StatusCode::METHOD_NOT_ALLOWED,
            Some("seat-taken" | "awaiting-host" | "proposal-changed") => StatusCode::CONFLICT,
            Some("too-slow") => StatusCode::REQUEST_TIMEOUT,
            Some("too-fast" | "too-many-studies") => StatusCode::TOO_MANY_REQUESTS,
            Some("server-full" | "lab-full") => StatusCode::SERVICE_UNAVAILABLE,
            Some("disk-full" | "too-many-battles") => StatusCode::INSUFFICIENT_STORAGE,
            Some("damaged-database") => StatusCode::INTERNAL_SERVER_ERROR,
            Some("storage-failed" | "battle-damaged" | "no-randomness" | "failed") => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0)).into_response()
    }
}
