//! Where a request and its response do not end together.
//!
//! The rest of a request that has been refused is read. Otherwise its stream would be reset, which
//! HAProxy passes on as a cancel, and grpcio then reports that in place of the refusal.
//!
//! The response to a request that breaks off is dropped, and its searches with it. On HTTP/1.1,
//! hyper would keep it until it next had something to write.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::Body;
use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http_body::{Body as _, Frame};
use http_body_util::{BodyExt, BodyStream, StreamBody};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tonic::Status;

use super::refuse;
use crate::methods;

const MOST_TIME: Duration = Duration::from_secs(2);

pub async fn linger(request: Request, next: Next) -> Response {
    let streams_in = methods::find(request.uri().path()).is_some_and(|it| it.is_client_streaming());
    let broken = CancellationToken::new();
    let request = request.map(|rest| Body::new(Lingering { rest, broken: broken.clone() }));
    if !streams_in {
        return next.run(request).await;
    }
    match broken.run_until_cancelled(next.run(request)).await {
        Some(response) => response.map(|body| until(broken, body)),
        None => refuse(Status::cancelled("the request broke off")),
    }
}

fn until(broken: CancellationToken, body: Body) -> Body {
    if body.is_end_stream() {
        return body;
    }
    let frames = BodyStream::new(body).take_until(broken.clone().cancelled_owned());
    let failure =
        stream::once(async move { broken.is_cancelled() }).filter_map(async |is_broken| {
            is_broken.then(|| Err(axum::Error::new("the request broke off")))
        });
    Body::new(StreamBody::new(frames.chain(failure)))
}

struct Lingering {
    rest: Body,
    broken: CancellationToken,
}

impl http_body::Body for Lingering {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Self::Error>>> {
        let frame = ready!(Pin::new(&mut self.rest).poll_frame(context));
        if matches!(frame, Some(Err(_))) {
            self.broken.cancel();
        }
        if !matches!(frame, Some(Ok(_))) {
            self.rest = Body::empty();
        }
        Poll::Ready(frame)
    }
}

impl Drop for Lingering {
    fn drop(&mut self) {
        let mut rest = std::mem::take(&mut self.rest);
        if !rest.is_end_stream() {
            tokio::spawn(timeout(MOST_TIME, async move {
                while let Some(Ok(_)) = rest.frame().await {}
            }));
        }
    }
}
