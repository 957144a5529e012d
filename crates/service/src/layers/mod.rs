//! One tower layer a concern. `router.rs` has their order.

pub mod admission;
pub mod auth;
pub mod connect;
pub mod cors;
pub mod deadline;
pub mod http1;
pub mod linger;
pub mod messages;
pub mod observe;
mod read_ahead;
mod trace_context;
pub mod web_text;

use std::time::Duration;

use axum::body::Body;
use axum::response::Response;
use http_body_util::BodyExt;
use tonic::Status;

/// For caps on calls and connections, which give no better idea of when there will be room.
const RETRY_HINT: Duration = Duration::from_millis(250);

/// Ends a gRPC call before it has begun.
fn refuse(status: impl Into<Status>) -> Response {
    status.into().into_http()
}

/// Keeps `guard` until the response has been sent to its end, or dropped.
fn holding(guard: impl Send + 'static, response: Response) -> Response {
    response.map(|body| {
        Body::new(body.map_frame(move |frame| {
            let _held = &guard;
            frame
        }))
    })
}
