//! A refused HTTP request.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use brick_text::{Args, Problem};
use serde::Serialize;
use ts_rs::TS;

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
        let too_large = rejection.status() == StatusCode::PAYLOAD_TOO_LARGE;
        let code = if too_large { "request-too-large" } else { "bad-request" };
        Problem::new(code, &Args::new().word("cause", rejection.body_text())).into()
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.errors.first().map(|problem| problem.code.as_str()) {
            Some("no-such-battle" | "no-such-page") => StatusCode::NOT_FOUND,
            Some("request-too-large") => StatusCode::PAYLOAD_TOO_LARGE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self)).into_response()
    }
}
