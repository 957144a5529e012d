//! The two encodings of a Connect message.

use bytes::Bytes;
use prost::Message;
use prost_reflect::{DynamicMessage, MessageDescriptor};
use sixfold_analysis::{Reason, Refusal};
use tonic::Status;

#[derive(Clone, Copy)]
pub enum Codec {
    Json,
    Proto,
}

impl Codec {
    pub fn named(content_type: &str) -> Option<Self> {
        let essence = content_type.split(';').next()?.trim();
        [Self::Json, Self::Proto]
            .into_iter()
            .find(|codec| essence.eq_ignore_ascii_case(codec.content_type()))
    }

    pub fn content_type(self) -> &'static str {
        match self {
            Self::Json => "application/json",
            Self::Proto => "application/proto",
        }
    }

    /// From a request's body to a binary message.
    pub fn read(self, kind: MessageDescriptor, body: Bytes) -> Result<Bytes, Refusal> {
        let message = match self {
            Self::Json => from_json(kind, &body)?,
            Self::Proto => DynamicMessage::decode(kind, body)
                .map_err(|error| Refusal::new(Reason::BadNotation, "request", error))?,
        };
        Ok(message.encode_to_vec().into())
    }

    /// From a binary message to a response's body.
    pub fn write(self, kind: MessageDescriptor, message: Bytes) -> Result<Bytes, Status> {
        let Self::Json = self else { return Ok(message) };
        let message = DynamicMessage::decode(kind, message)
            .map_err(|error| Status::internal(error.to_string()))?;
        let mut json =
            serde_json::to_vec(&message).map_err(|error| Status::internal(error.to_string()))?;
        json.push(b'\n');
        Ok(json.into())
    }
}

fn from_json(kind: MessageDescriptor, body: &[u8]) -> Result<DynamicMessage, Refusal> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    if body.trim_ascii().is_empty() {
        return Ok(DynamicMessage::new(kind));
    }
    let mut json = serde_json::Deserializer::from_slice(body);
    let mut track = serde_path_to_error::Track::new();
    let tracked = serde_path_to_error::Deserializer::new(&mut json, &mut track);
    let message =
        DynamicMessage::deserialize(kind, tracked).and_then(|message| json.end().map(|()| message));
    message.map_err(|error| {
        let path = track.path().to_string();
        let field = path.trim_end_matches(['.', '?']);
        Refusal::new(Reason::BadNotation, if field.is_empty() { "request" } else { field }, error)
    })
}
