//! gRPC-Web in base64. tonic answers in it only where `accept` asks for that, which not every
//! client's does, so by default a reply takes the form of its request.

use axum::extract::Request;
use http::header::{ACCEPT, CONTENT_TYPE};

pub fn answer_in_kind(mut request: Request) -> Request {
    let headers = request.headers_mut();
    let is_web = |value: &&http::HeaderValue| value.as_bytes().starts_with(b"application/grpc-web");
    let form = [ACCEPT, CONTENT_TYPE].into_iter().find_map(|name| headers.get(name).filter(is_web));
    if let Some(form) = form.cloned() {
        headers.insert(ACCEPT, form);
    }
    request
}
