//! What a request's head asks for, or why HTTP itself turns it down.

use axum::response::{IntoResponse, Response};
use http::header::{ACCEPT, ALLOW};
use http::request::Parts;
use http::{Method, StatusCode};
use prost_reflect::MethodDescriptor;
use sixfold_proto::json::Transcoder;
use tonic::Status;

use super::codec::Codec;
use super::error;
use crate::framing::Framing;
use crate::methods;

const JSON: &str = "application/json";
const LINES: &str = "application/x-ndjson";
/// Each with its framing, and whether its messages are JSON.
const MEDIA_TYPES: [(&str, Framing, bool); 5] = [
    (JSON, Framing::Whole, true),
    ("application/proto", Framing::Whole, false),
    (LINES, Framing::Lines, true),
    ("application/connect+json", Framing::Envelopes, true),
    ("application/connect+proto", Framing::Envelopes, false),
];

#[derive(Clone, Copy)]
pub struct Call {
    pub method: &'static MethodDescriptor,
    pub codec: Codec,
    pub request: Framing,
    pub reply: Framing,
    pub reply_type: &'static str,
}

impl Call {
    pub fn of(head: &Parts, content_type: &str) -> Result<Self, Box<Response>> {
        let reject = |http: StatusCode, message: &str| {
            let error = error::response(Status::unimplemented(message));
            Box::new((http, [(ALLOW, "POST")], error).into_response())
        };
        let method = methods::find(head.uri.path());
        let method =
            method.ok_or_else(|| reject(StatusCode::NOT_FOUND, "there is no such RPC or page"))?;
        if head.method != Method::POST {
            return Err(reject(StatusCode::METHOD_NOT_ALLOWED, "an RPC is called with POST"));
        }
        Self::negotiate(method, head, content_type)
            .ok_or_else(|| reject(StatusCode::UNSUPPORTED_MEDIA_TYPE, advice(method)))
    }

    fn negotiate(
        method: &'static MethodDescriptor,
        head: &Parts,
        content_type: &str,
    ) -> Option<Self> {
        let mut known = MEDIA_TYPES.into_iter();
        let (given, request, is_json) = known.find(|(name, ..)| is_type(content_type, name))?;
        let accepts = head.headers.get_all(ACCEPT).iter().filter_map(|value| value.to_str().ok());
        let takes_lines = accepts.flat_map(|list| list.split(',')).any(|it| is_type(it, LINES));
        let (reply, reply_type) = match (request, method.is_server_streaming()) {
            (Framing::Whole, false) | (Framing::Envelopes | Framing::Lines, true) => {
                (request, given)
            }
            (Framing::Whole, true) if is_json && takes_lines => (Framing::Lines, LINES),
            _ => return None,
        };
        // Several requests in a body that is called JSON can only be lines.
        let request = if method.is_client_streaming() { reply } else { request };
        let transcoder = Transcoder::find(head.uri.path());
        let codec = if is_json { Codec::Json(transcoder?) } else { Codec::Proto(transcoder) };
        Some(Self { method, codec, request, reply, reply_type })
    }
}

fn is_type(header: &str, name: &str) -> bool {
    header.split(';').next().is_some_and(|essence| essence.trim().eq_ignore_ascii_case(name))
}

fn advice(method: &MethodDescriptor) -> &'static str {
    match (method.is_client_streaming(), method.is_server_streaming()) {
        _ if method.parent_file().package_name().starts_with("grpc.reflection.") => {
            "reflection has no JSON form: see /openapi.json"
        }
        (true, _) => {
            "this RPC takes a stream: send the header `content-type: application/x-ndjson`"
        }
        (_, true) => {
            "this RPC streams: send the headers `content-type: application/json` and `accept: application/x-ndjson`"
        }
        _ => "send the header `content-type: application/json`",
    }
}
