//! gRPC over HTTP/1.1, which is how `deploy/proxy/haproxy.cfg` passes batches on.

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use http::header::{CONTENT_TYPE, TE, TRAILER};
use http::{HeaderValue, Version};

/// hyper sends only the trailers that the head has announced.
const TRAILERS: &str = "grpc-status, grpc-message, grpc-status-details-bin, grpc-retry-pushback-ms";

pub async fn carry_grpc(mut request: Request, next: Next) -> Response {
    if !is_grpc_over_http1(&request) {
        return next.run(request).await;
    }
    *request.version_mut() = Version::HTTP_2;
    let mut response = next.run(request).await;
    response.headers_mut().insert(TRAILER, HeaderValue::from_static(TRAILERS));
    response
}

/// Without `te: trailers` a call would have no status. The gRPC-Web layer turns that down.
fn is_grpc_over_http1(request: &Request) -> bool {
    let header = |name| request.headers().get(name).map(HeaderValue::as_bytes);
    request.version() == Version::HTTP_11
        && matches!(header(CONTENT_TYPE), Some(b"application/grpc" | b"application/grpc+proto"))
        && header(TE) == Some(b"trailers")
}
