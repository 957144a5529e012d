//! The two encodings of a message.

use bytes::Bytes;
use prost_reflect::MessageDescriptor;
use sixfold_analysis::{Caps, Reason, Refusal};
use sixfold_proto::json::{self, Transcoder};
use tonic::Status;

use crate::weight;

#[derive(Clone, Copy)]
pub enum Codec {
    Json(Transcoder),
    /// Reflection has no transcoder.
    Proto(Option<Transcoder>),
}

impl Codec {
    /// From a message of a request to its binary form.
    pub fn read(
        self,
        kind: &MessageDescriptor,
        body: Bytes,
        caps: &Caps,
    ) -> Result<Bytes, Refusal> {
        let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body);
        match self {
            Self::Json(_) if json.trim_ascii().is_empty() => Ok(Bytes::new()),
            Self::Json(transcoder) => {
                weight::check_json(kind, json, caps)?;
                (transcoder.read_request)(json).map(Bytes::from).map_err(unreadable)
            }
            // gRPC would call a malformed message an internal error.
            Self::Proto(Some(transcoder)) => {
                weight::check_binary(kind, &body, caps)?;
                (transcoder.check_request)(&body).map(|()| body).map_err(unreadable)
            }
            Self::Proto(None) => Ok(body),
        }
    }

    /// From a binary message to that of a reply. JSON is one whole line.
    pub fn write(self, message: Bytes) -> Result<Bytes, Status> {
        let Self::Json(transcoder) = self else { return Ok(message) };
        let written = (transcoder.write_reply)(&message);
        let mut json = written.map_err(|error| Status::internal(error.problem))?;
        json.push(b'\n');
        Ok(json.into())
    }
}

fn unreadable(json::Error { field, problem }: json::Error) -> Refusal {
    Refusal::new(Reason::BadNotation, if field.is_empty() { "request" } else { &field }, problem)
}
