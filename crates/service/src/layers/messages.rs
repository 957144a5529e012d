//! Caps on how large a request's messages are, and on how long they take to arrive.

use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::{StreamExt, stream};
use sixfold_analysis::Refusal;
use sixfold_proto::rpc;
use tonic::{Code, Status};

use crate::methods;

/// A call that never sends its request must not keep its place for ever.
const ARRIVAL_TIME: Duration = Duration::from_secs(30);

pub async fn limit(State(cap): State<usize>, request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let streams_in = methods::find(path).is_some_and(|method| method.is_client_streaming());
    let due = tokio::time::Instant::now() + ARRIVAL_TIME;
    let mut framing = Framing::new(methods::message_bytes(path, cap));
    let watch = |body: Body| {
        let chunks = stream::unfold(body.into_data_stream(), move |mut chunks| async move {
            let next = tokio::select! {
                biased;
                chunk = chunks.next() => chunk?.map_err(|error| Status::from_error(error.into())),
                () = tokio::time::sleep_until(due), if !streams_in => {
                    Err(Status::deadline_exceeded("the request took too long to arrive"))
                }
            };
            Some((next, chunks))
        });
        // The messages before an oversized one are passed on, so that they get their replies.
        Body::from_stream(chunks.flat_map(move |chunk| {
            let oversized = chunk.as_ref().ok().and_then(|chunk| framing.find_oversized(chunk));
            let passed = chunk.map(|chunk| chunk.slice(..oversized.unwrap_or(chunk.len())));
            let refused = oversized.map(|_| Err(too_large(framing.most)));
            stream::iter([passed].into_iter().chain(refused))
        }))
    };
    next.run(request.map(watch)).await
}

/// The code is the one that gRPC prescribes. No retry hint goes with it.
pub fn too_large(most: usize) -> Status {
    let refusal =
        Refusal::over_limit("request", "the message's size in bytes", "max-message-size", most);
    rpc::Status { code: Code::ResourceExhausted.into(), ..refusal.into() }.into()
}

/// Follows gRPC's framing: a flag byte, a length of four bytes, and that many more.
struct Framing {
    most: usize,
    prefix_bytes: u8,
    length: u32,
    /// What is left of the current message.
    payload: usize,
}

impl Framing {
    fn new(most: usize) -> Self {
        Self { most, prefix_bytes: 0, length: 0, payload: 0 }
    }

    /// The place in `chunk` of the byte that completes the length of an oversized message.
    fn find_oversized(&mut self, chunk: &[u8]) -> Option<usize> {
        let mut at = 0;
        loop {
            let skipped = self.payload.min(chunk.len() - at);
            (at, self.payload) = (at + skipped, self.payload - skipped);
            // The flag is shifted out again by the time that the length is whole.
            self.length = self.length << 8 | u32::from(*chunk.get(at)?);
            self.prefix_bytes = (self.prefix_bytes + 1) % 5;
            if self.prefix_bytes == 0 {
                self.payload = self.length as usize;
                if self.payload > self.most {
                    return Some(at);
                }
            }
            at += 1;
        }
    }
}

#[test]
fn an_oversized_message_is_found_wherever_chunks_end() {
    let message =
        |length: u32| [&[1][..], &length.to_be_bytes(), &vec![0xff; length as usize]].concat();
    let bytes = [300, 0, 7, 301].map(message).concat();
    for size in 1..bytes.len() {
        let mut framing = Framing::new(300);
        let mut chunks = bytes.chunks(size).enumerate();
        let found =
            chunks.find_map(|(index, chunk)| Some(index * size + framing.find_oversized(chunk)?));
        assert_eq!(found, Some(305 + 5 + 12 + 4), "in chunks of {size}");
    }
}
