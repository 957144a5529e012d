//! Reading a stream of requests for a proxy that cannot make one stream wait.
//!
//! When one stream's buffer is full, HAProxy 2.6 stops reading the caller's whole connection: its
//! other calls, and the frame that would cancel this one. So behind it, a body is always read.

use std::time::{Duration, Instant};

use axum::body::{Body, BodyDataStream};
use futures_util::{StreamExt, TryStreamExt, future, stream};
use http::HeaderMap;
use sixfold_analysis::Refusal;
use tokio::io::{AsyncWriteExt, DuplexStream, duplex};
use tokio::sync::oneshot;
use tokio::time::timeout;
use tokio_util::io::ReaderStream;
use tokio_util::task::AbortOnDropHandle;
use tonic::Status;

use crate::framing::broken;

/// `deploy/proxy/haproxy.cfg` sets it.
const HEADER: &str = "sixfold-read-ahead";
const MOST_BYTES: usize = 4 << 20;
/// A full buffer may hold the proxy up for this long, in each block of so many bytes.
const PATIENCE: Duration = Duration::from_secs(1);
const BLOCK_BYTES: usize = 16 << 10;

/// What a caller sends too far ahead is dropped, and an error follows the part that was kept.
pub fn if_asked(headers: &HeaderMap, body: Body) -> Body {
    if !headers.contains_key(HEADER) {
        return body;
    }
    let (writer, reader) = duplex(MOST_BYTES);
    let (failed, failure) = oneshot::channel();
    let pump = AbortOnDropHandle::new(tokio::spawn(async move {
        let mut chunks = body.into_data_stream();
        if let Err(status) = fill(writer, &mut chunks).await {
            let _ = failed.send(status);
            while let Some(Ok(_dropped)) = chunks.next().await {}
        }
    }));
    let failure = stream::once(failure).filter_map(move |failure| {
        let _runs_to_the_end = &pump;
        future::ready(failure.ok().map(Err))
    });
    Body::from_stream(ReaderStream::new(reader).err_into().chain(failure))
}

async fn fill(mut buffer: DuplexStream, chunks: &mut BodyDataStream) -> Result<(), Status> {
    let (mut bytes, mut waited) = (0, Duration::ZERO);
    while let Some(chunk) = chunks.try_next().await.map_err(broken)? {
        let start = Instant::now();
        let written = timeout(PATIENCE.saturating_sub(waited), buffer.write_all(&chunk)).await;
        let what = "the batch was sent too far ahead of its replies, so the rest was dropped";
        written.map_err(|_| Refusal::busy(what, "read-ahead", MOST_BYTES, Duration::ZERO))??;
        (bytes, waited) = (bytes + chunk.len(), waited + start.elapsed());
        if bytes >= BLOCK_BYTES {
            (bytes, waited) = (0, Duration::ZERO);
        }
    }
    Ok(())
}
