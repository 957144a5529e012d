//! A plain request as a gRPC one.

use axum::body::Body;
use axum::extract::Request;
use bytes::Bytes;
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt, future};
use http::header::{CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE};
use http::request::Parts;
use http::{HeaderValue, Version};
use sixfold_analysis::Caps;
use sixfold_proto::rpc;
use tonic::Status;

use super::call::Call;
use crate::framing::{self, Framing, Reader};
use crate::layers::deadline;
use crate::methods;

/// The body is read only when the RPC asks for it, which is after tokens and caps have been checked.
pub fn to_grpc(mut head: Parts, body: Body, call: Call, caps: Caps) -> Result<Request, Status> {
    head.version = Version::HTTP_2;
    head.headers.remove(CONTENT_LENGTH);
    head.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/grpc"));
    if let Some(millis) = head.headers.remove("connect-timeout-ms") {
        let timeout = HeaderValue::from_bytes(&[millis.as_bytes(), b"m"].concat());
        head.headers.insert(deadline::HEADER, timeout.unwrap_or(millis));
    }
    let gzip = framing::is_gzip(match call.request {
        Framing::Envelopes => head.headers.remove("connect-content-encoding"),
        _ => head.headers.remove(CONTENT_ENCODING),
    })?;
    let most = methods::message_bytes(head.uri.path(), caps.message_bytes);
    let messages = Reader { framing: call.request, most, gzip }.messages(body).boxed();
    let envelopes = decoded(messages, call, caps).map_ok(|message| framing::envelope(0, &message));
    Ok(Request::from_parts(head, Body::from_stream(envelopes)))
}

type Messages = BoxStream<'static, Result<Bytes, Status>>;

fn decoded(mut messages: Messages, call: Call, caps: Caps) -> Messages {
    let read = move |message| Ok(call.codec.read(&call.method.input(), message, &caps)?);
    match call.request {
        // An empty body is the empty message.
        Framing::Whole => {
            stream::once(async move { read(messages.try_next().await?.unwrap_or_default()) })
                .boxed()
        }
        Framing::Envelopes => messages.map(move |message| read(message?)).boxed(),
        Framing::Lines => {
            let is_blank = |line: &Bytes| line.trim_ascii().is_empty();
            let lines = stream::iter(1..).zip(messages);
            let lines =
                lines.filter(move |(_, line)| future::ready(!line.as_ref().is_ok_and(is_blank)));
            lines
                .map(move |(number, line)| line.and_then(read).map_err(|it| on_line(number, it)))
                .boxed()
        }
    }
}

fn on_line(number: u64, status: Status) -> Status {
    // Every line is line 1 to the parser.
    let message =
        format!("line {number}: {}", status.message().replace(" at line 1 column", " at column"));
    rpc::Status { message, ..status.into() }.into()
}
