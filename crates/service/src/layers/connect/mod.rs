//! Plain HTTP, translated to and from gRPC, so that curl is enough: the Connect protocol, and
//! streams as JSON lines. It knows the RPCs only by their descriptors.
//!
//! <https://connectrpc.com/docs/protocol/>

mod call;
mod codec;
mod error;
mod reply;
mod request;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use http::header::CONTENT_TYPE;
use sixfold_analysis::Caps;

use self::call::Call;
pub use self::error::code_name;
use super::trace_context::REQUEST_ID;

pub async fn translate(State(caps): State<Caps>, request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    let content_type = head.headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let content_type = content_type.unwrap_or_default();
    if is_grpc(content_type) {
        return next.run(Request::from_parts(head, body)).await;
    }
    let call = match Call::of(&head, content_type) {
        Ok(call) => call,
        Err(rejection) => return *rejection,
    };
    let grpc = match request::to_grpc(head, body, call, caps) {
        Ok(request) => next.run(request).await,
        Err(status) => super::refuse(status),
    };
    let id = grpc.headers().get(REQUEST_ID).cloned();
    let mut response = reply::from_grpc(grpc, call).await;
    if let Some(id) = id {
        response.headers_mut().insert(REQUEST_ID, id);
    }
    response
}

/// Whether it is gRPC or gRPC-Web in protobuf, the only encoding that they have here.
fn is_grpc(content_type: &str) -> bool {
    let protocol = content_type.strip_suffix("+proto").unwrap_or(content_type);
    matches!(protocol, "application/grpc" | "application/grpc-web" | "application/grpc-web-text")
}
