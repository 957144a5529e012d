//! `google.protobuf.Any` for error details. Its canonical JSON spells out the packed message, which
//! takes knowledge of that message's type and so is beyond the generator.

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error as _};

use crate::rpc::{BadRequest, ErrorInfo, RetryInfo};

/// A packed error detail.
#[derive(Clone, PartialEq, Eq, Hash, prost::Message)]
pub struct Any {
    /// Ends in the full name of the packed message's type.
    #[prost(string, tag = "1")]
    pub type_url: String,
    /// The encoded message.
    #[prost(bytes = "vec", tag = "2")]
    pub value: Vec<u8>,
}

/// A message that can travel in an [`Any`].
pub trait Detail: prost::Message + Default {
    /// The full name of the message's type.
    const NAME: &str;
}

impl Detail for BadRequest {
    const NAME: &str = "google.rpc.BadRequest";
}

impl Detail for ErrorInfo {
    const NAME: &str = "google.rpc.ErrorInfo";
}

impl Detail for RetryInfo {
    const NAME: &str = "google.rpc.RetryInfo";
}

impl Any {
    /// Packs `detail`.
    pub fn pack<D: Detail>(detail: &D) -> Self {
        Self { type_url: format!("type.googleapis.com/{}", D::NAME), value: detail.encode_to_vec() }
    }

    /// The packed message, if it is a `D`.
    pub fn unpack<D: Detail>(&self) -> Option<D> {
        (self.type_name() == D::NAME).then(|| D::decode(&*self.value).ok())?
    }

    /// The full name of the packed message's type.
    pub fn type_name(&self) -> &str {
        self.type_url.rsplit('/').next().unwrap_or_default()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "@type")]
enum Json {
    #[serde(rename = "type.googleapis.com/google.rpc.BadRequest")]
    BadRequest(BadRequest),
    #[serde(rename = "type.googleapis.com/google.rpc.ErrorInfo")]
    ErrorInfo(ErrorInfo),
    #[serde(rename = "type.googleapis.com/google.rpc.RetryInfo")]
    RetryInfo(RetryInfo),
}

impl Serialize for Any {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.unpack().map(Json::BadRequest))
            .or_else(|| self.unpack().map(Json::ErrorInfo))
            .or_else(|| self.unpack().map(Json::RetryInfo))
            .ok_or_else(|| S::Error::custom(format!("no JSON form for {:?}", self.type_url)))?
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Any {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Json::deserialize(deserializer)? {
            Json::BadRequest(detail) => Self::pack(&detail),
            Json::ErrorInfo(detail) => Self::pack(&detail),
            Json::RetryInfo(detail) => Self::pack(&detail),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_spells_out_the_packed_message() {
        let any = Any::pack(&ErrorInfo { reason: "BUSY".into(), ..Default::default() });
        let json = r#"{"@type":"type.googleapis.com/google.rpc.ErrorInfo","reason":"BUSY"}"#;
        assert_eq!(serde_json::to_string(&any).unwrap(), json);
        assert_eq!(serde_json::from_str::<Any>(json).unwrap(), any);
        assert_eq!(any.unpack::<RetryInfo>(), None);
    }
}
