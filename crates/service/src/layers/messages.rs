//! Reading a call's messages: unpacked, within their caps, and in time.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::{Stream, StreamExt, TryStreamExt, future};
use http::HeaderValue;
use sixfold_analysis::Caps;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tonic::Status;

use super::{read_ahead, refuse};
use crate::framing::{self, Framing, Reader};
use crate::{methods, weight};

/// A call that never sends its request must not keep its place for ever.
const ARRIVAL_TIME: Duration = Duration::from_secs(30);
/// The work on a large request can take fifty times its size, so such requests take turns.
const LARGE_AT_ONCE: usize = 2;

#[derive(Clone)]
pub struct Limits {
    caps: Caps,
    turns: Arc<Semaphore>,
}

/// Among the extensions of a large request. Dropping them lets the next be decoded.
#[derive(Clone)]
struct DecodePermit(#[expect(dead_code, reason = "it is only held")] Arc<OwnedSemaphorePermit>);

impl Limits {
    pub fn new(caps: Caps) -> Self {
        Self { caps, turns: Arc::new(Semaphore::new(LARGE_AT_ONCE)) }
    }
}

pub async fn read(State(limits): State<Limits>, request: Request, next: Next) -> Response {
    let mut response = match checked(request, limits).await {
        Ok(request) => next.run(request).await,
        Err(status) => refuse(status),
    };
    response.headers_mut().insert("grpc-accept-encoding", HeaderValue::from_static("gzip"));
    response
}

async fn checked(request: Request, Limits { caps, turns }: Limits) -> Result<Request, Status> {
    let Some(method) = methods::find(request.uri().path()) else { return Ok(request) };
    let (mut head, mut body) = request.into_parts();
    let gzip = framing::is_gzip(head.headers.remove("grpc-encoding"))?;
    let most = methods::message_bytes(head.uri.path(), caps.message_bytes);
    if method.is_client_streaming() {
        body = read_ahead::if_asked(&head.headers, body);
    }
    let messages = Reader { framing: Framing::Envelopes, most, gzip }.messages(body);
    let messages = messages.and_then(move |message| {
        let weighed = weight::check_binary(&method.input(), &message, &caps);
        future::ready(weighed.map(|()| framing::envelope(0, &message)).map_err(Status::from))
    });
    if method.is_client_streaming() {
        return Ok(Request::from_parts(head, Body::from_stream(messages)));
    }
    let late = |_| Status::deadline_exceeded("the request took too long to arrive");
    let message = tokio::time::timeout(ARRIVAL_TIME, only(messages)).await.map_err(late)??;
    if message.len() > weight::LIGHT_BYTES {
        let turn = turns.acquire_owned().await.expect("the semaphore is never closed");
        head.extensions.insert(DecodePermit(Arc::new(turn)));
    }
    Ok(Request::from_parts(head, message.into()))
}

async fn only<T>(messages: impl Stream<Item = Result<T, Status>>) -> Result<T, Status> {
    let mut messages = pin!(messages.fuse());
    match (messages.try_next().await?, messages.try_next().await?) {
        (Some(message), None) => Ok(message),
        _ => Err(Status::internal("this RPC takes exactly one request message")),
    }
}
