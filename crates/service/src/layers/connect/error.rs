//! A gRPC status as a Connect error.

use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use http::{HeaderValue, StatusCode};
use serde_json::{Value, json};
use sixfold_proto::rpc;
use tonic::{Code, Status};

pub fn body(status: &Status) -> Value {
    let details = rpc::Status::from(status.clone()).details;
    let details: Vec<_> = details.iter().map(detail).collect();
    json!({ "code": code_name(status.code()), "message": status.message(), "details": details })
}

pub fn response(status: Status) -> Response {
    let (code, body) = (status.code(), format!("{}\n", body(&status)));
    let http = StatusCode::from_u16(describe(code).1).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let mut response = (http, [(CONTENT_TYPE, "application/json")], body).into_response();
    if let Some(delay) = rpc::Status::from(status).retry_delay() {
        response.headers_mut().insert(RETRY_AFTER, (delay.as_secs_f64().ceil() as u64).into());
    }
    if code == Code::Unauthenticated {
        response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

fn detail(any: &rpc::Any) -> Value {
    let mut readable = serde_json::to_value(any).unwrap_or_default();
    if let Some(fields) = readable.as_object_mut() {
        fields.remove("@type");
    }
    json!({ "type": any.type_name(), "value": BASE64_STANDARD_NO_PAD.encode(&any.value), "debug": readable })
}

/// The code as Connect spells it, which logs and metrics do too.
pub fn code_name(code: Code) -> &'static str {
    describe(code).0
}

fn describe(code: Code) -> (&'static str, u16) {
    match code {
        Code::Ok => ("ok", 200),
        Code::Cancelled => ("canceled", 499),
        Code::Unknown => ("unknown", 500),
        Code::InvalidArgument => ("invalid_argument", 400),
        Code::DeadlineExceeded => ("deadline_exceeded", 504),
        Code::NotFound => ("not_found", 404),
        Code::AlreadyExists => ("already_exists", 409),
        Code::PermissionDenied => ("permission_denied", 403),
        Code::ResourceExhausted => ("resource_exhausted", 429),
        Code::FailedPrecondition => ("failed_precondition", 400),
        Code::Aborted => ("aborted", 409),
        Code::OutOfRange => ("out_of_range", 400),
        Code::Unimplemented => ("unimplemented", 501),
        Code::Internal => ("internal", 500),
        Code::Unavailable => ("unavailable", 503),
        Code::DataLoss => ("data_loss", 500),
        Code::Unauthenticated => ("unauthenticated", 401),
    }
}
