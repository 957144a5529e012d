//! A gRPC response as a plain one.

use std::convert::Infallible;

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use bytes::{Buf, Bytes};
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use http::HeaderMap;
use http::header::CONTENT_TYPE;
use http_body_util::BodyExt;
use serde_json::json;
use tonic::{Code, Status};

use super::call::Call;
use super::error;
use crate::framing::{self, Framing, PREFIX_BYTES};

/// The flag of the envelope that ends a Connect stream.
const END_OF_STREAM: u8 = 2;

/// It ends with the call's error, if there is one.
type Replies = BoxStream<'static, Result<Bytes, Status>>;

pub async fn from_grpc(response: Response, call: Call) -> Response {
    let replies = replies(response, call);
    let body = match call.reply {
        Framing::Whole => {
            replies.try_fold(Bytes::new(), async |_, only| Ok(only)).await.map(Body::from)
        }
        Framing::Lines => lines(replies).await,
        Framing::Envelopes => Ok(envelopes(replies)),
    };
    body.map_or_else(error::response, |body| {
        ([(CONTENT_TYPE, call.reply_type)], body).into_response()
    })
}

/// The head waits for the first reply, so that a refusal can have its HTTP status.
async fn lines(mut replies: Replies) -> Result<Body, Status> {
    let Some(first) = replies.try_next().await? else { return Ok(Body::empty()) };
    let last_line = |status| format!("{}\n", json!({"error": error::body(&status)})).into();
    let rest = replies.map(move |reply| reply.unwrap_or_else(last_line));
    Ok(Body::from_stream(stream::iter([first]).chain(rest).map(Ok::<_, Infallible>)))
}

fn envelopes(replies: Replies) -> Body {
    let envelopes = stream::unfold(Some(replies), async |replies| {
        let mut replies = replies?;
        let end = match replies.try_next().await {
            Ok(Some(reply)) => return Some((framing::envelope(0, &reply), Some(replies))),
            Ok(None) => json!({}),
            Err(status) => json!({"error": error::body(&status)}),
        };
        Some((framing::envelope(END_OF_STREAM, end.to_string().as_bytes()), None))
    });
    Body::from_stream(envelopes.map(Ok::<_, Infallible>))
}

fn replies(response: Response, call: Call) -> Replies {
    let (head, body) = response.into_parts();
    if let Err(refusal) = ending(&head.headers) {
        return stream::iter([Err(refusal)]).boxed();
    }
    let replies =
        stream::try_unfold((body, Bytes::new()), move |(mut body, mut data)| async move {
            while data.is_empty() {
                let Some(frame) = body.frame().await else { return Ok(None) };
                match frame.map_err(framing::broken)?.into_data() {
                    Ok(more) => data = more,
                    Err(trailers) => trailers.trailers_ref().map_or(Ok(()), ending)?,
                }
            }
            let message =
                first_message(&mut data).ok_or_else(|| Status::internal("a reply is cut"))?;
            Ok(Some((call.codec.write(message)?, (body, data))))
        });
    replies.boxed()
}

/// tonic puts several messages into a frame, but never a part of one.
fn first_message(data: &mut Bytes) -> Option<Bytes> {
    let length = data.get(1..PREFIX_BYTES)?.get_u32() as usize;
    data.advance(PREFIX_BYTES);
    (length <= data.len()).then(|| data.split_to(length))
}

fn ending(headers: &HeaderMap) -> Result<(), Status> {
    Status::from_header_map(headers).filter(|status| status.code() != Code::Ok).map_or(Ok(()), Err)
}
