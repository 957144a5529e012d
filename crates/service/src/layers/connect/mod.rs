//! Unary calls under the Connect protocol, translated to and from gRPC, so that curl is enough.
//!
//! <https://connectrpc.com/docs/protocol/#unary-request-response-rpcs>

mod codec;
mod error;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use http::header::{ALLOW, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE};
use http::{HeaderValue, Method, StatusCode, Version};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use prost_reflect::MethodDescriptor;
use tonic::{Code, Status};

use self::codec::Codec;
pub use self::error::code_name;
use super::{deadline, messages, trace_context};
use crate::methods;

pub async fn translate(State(cap): State<usize>, request: Request, next: Next) -> Response {
    let content_type = request.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let content_type = content_type.unwrap_or_default();
    if is_grpc(content_type) {
        return next.run(request).await;
    }
    let (method, codec) = match accept(&request, content_type) {
        Ok(accepted) => accepted,
        Err(rejection) => return *rejection,
    };
    let (head, body) = next.run(to_grpc(request, method, codec, cap)).await.into_parts();
    let reply =
        from_grpc(&head.headers, body).await.and_then(|reply| codec.write(method.output(), reply));
    let mut response = match reply {
        Ok(reply) => ([(CONTENT_TYPE, codec.content_type())], reply).into_response(),
        Err(status) => error::response(status),
    };
    if let Some(id) = head.headers.get(trace_context::REQUEST_ID) {
        response.headers_mut().insert(trace_context::REQUEST_ID, id.clone());
    }
    response
}

/// Whether it is gRPC or gRPC-Web in protobuf, the only encoding that they have here.
fn is_grpc(content_type: &str) -> bool {
    let protocol = content_type.strip_suffix("+proto").unwrap_or(content_type);
    matches!(protocol, "application/grpc" | "application/grpc-web" | "application/grpc-web-text")
}

/// The RPC and the encoding that a request asks for, or why HTTP itself turns it down.
fn accept(
    request: &Request,
    content_type: &str,
) -> Result<(&'static MethodDescriptor, Codec), Box<Response>> {
    let reject = |http: StatusCode, message: &str| {
        Box::new(
            (http, [(ALLOW, "POST")], error::response(Status::unimplemented(message)))
                .into_response(),
        )
    };
    let method = methods::find(request.uri().path());
    let method =
        method.ok_or_else(|| reject(StatusCode::NOT_FOUND, "there is no such RPC or page"))?;
    if request.method() != Method::POST {
        return Err(reject(StatusCode::METHOD_NOT_ALLOWED, "an RPC is called with POST"));
    }
    if method.is_client_streaming() || method.is_server_streaming() {
        return Err(reject(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "this RPC streams: call it with gRPC or gRPC-Web",
        ));
    }
    if request.headers().get(CONTENT_ENCODING).is_some_and(|encoding| encoding != "identity") {
        return Err(reject(
            StatusCode::NOT_IMPLEMENTED,
            "the only supported content-encoding is identity",
        ));
    }
    let unsupported = || {
        reject(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "send the header `content-type: application/json`",
        )
    };
    Ok((method, Codec::named(content_type).ok_or_else(unsupported)?))
}

/// The body is read only when the RPC asks for it, which is after tokens and caps have been checked.
fn to_grpc(
    request: Request,
    method: &'static MethodDescriptor,
    codec: Codec,
    cap: usize,
) -> Request {
    let (mut head, body) = request.into_parts();
    head.version = Version::HTTP_2;
    head.headers.remove(CONTENT_LENGTH);
    head.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/grpc"));
    if let Some(millis) = head.headers.remove("connect-timeout-ms") {
        head.headers.insert(
            deadline::HEADER,
            HeaderValue::from_bytes(&[millis.as_bytes(), b"m"].concat()).unwrap_or(millis),
        );
    }
    let most = methods::message_bytes(head.uri.path(), cap);
    let framed = async move {
        let bytes = Limited::new(body, most).collect().await.map_err(|error| {
            if error.is::<LengthLimitError>() {
                messages::too_large(most)
            } else {
                Status::cancelled(error.to_string())
            }
        })?;
        let message = codec.read(method.input(), bytes.to_bytes())?;
        let length = u32::try_from(message.len()).map_err(|_| messages::too_large(most))?;
        Ok::<_, Status>([&[0][..], &length.to_be_bytes(), &message].concat())
    };
    Request::from_parts(head, Body::from_stream(stream::once(framed)))
}

/// The one message of a gRPC response, without its prefix.
async fn from_grpc(headers: &http::HeaderMap, body: Body) -> Result<bytes::Bytes, Status> {
    let collected = body.collect().await.map_err(|error| Status::from_error(error.into()))?;
    match Status::from_header_map(collected.trailers().unwrap_or(headers)) {
        Some(status) if status.code() != Code::Ok => Err(status),
        _ => {
            let framed = collected.to_bytes();
            framed
                .get(5..)
                .map(|message| framed.slice_ref(message))
                .ok_or_else(|| Status::internal("the RPC gave no reply"))
        }
    }
}
