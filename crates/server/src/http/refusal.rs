//! A refused HTTP request.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use brick_text::Problem;
use serde::Serialize;
use ts_rs::TS;

use super::guard::too_large;
use crate::limits::MOST_BODY_BYTES;
use crate::problem::caused;

/// Every fault found in a request.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Refused {
    errors: Vec<Problem>,
}

impl From<Vec<Problem>> for Refused {
    fn from(errors: Vec<Problem>) -> Self {
        Self { errors }
    }
}

impl From<Problem> for Refused {
    fn from(problem: Problem) -> Self {
        vec![problem].into()
    }
}

impl From<JsonRejection> for Refused {
    fn from(rejection: JsonRejection) -> Self {
        if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
            return too_large(MOST_BODY_BYTES).into();
        }
        caused("bad-request", rejection.body_text().chars().take(300).collect::<String>()).into()
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.errors.first().map(|problem| problem.code.as_str()) {
            Some("no-such-battle" | "no-such-page" | "no-such-study") => StatusCode::NOT_FOUND,
            Some("request-too-large") => StatusCode::PAYLOAD_TOO_LARGE,
            Some("foreign-host" | "foreign-origin" | "only-watching" | "bad-invitation") => {
                StatusCode::FORBIDDEN
            }
            Some("no-advice-online") => StatusCode::FORBIDDEN,
            Some("seat-taken") => StatusCode::CONFLICT,
            Some("too-slow") => StatusCode::REQUEST_TIMEOUT,
            Some("too-fast" | "too-many-studies") => StatusCode::TOO_MANY_REQUESTS,
            Some("server-full" | "lab-full") => StatusCode::SERVICE_UNAVAILABLE,
            Some("disk-full" | "too-many-battles") => StatusCode::INSUFFICIENT_STORAGE,
            Some("storage-failed" | "battle-damaged" | "failed") => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self)).into_response()
    }
}
