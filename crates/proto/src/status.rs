//! Between an error as a message and an error as the end of a call.

use std::time::Duration;

use prost::Message;
use tonic::Code;

use crate::rpc::{Any, Detail, RetryInfo, Status};

impl Status {
    /// The first detail of type `D`.
    pub fn detail<D: Detail>(&self) -> Option<D> {
        self.details.iter().find_map(Any::unpack)
    }

    /// How long the server asks the caller to wait before it tries again.
    pub fn retry_delay(&self) -> Option<Duration> {
        let delay = self.detail::<RetryInfo>()?.retry_delay?;
        let seconds = Duration::from_secs(delay.seconds.try_into().ok()?);
        seconds.checked_add(Duration::from_nanos(delay.nanos.try_into().ok()?))
    }
}

impl From<Status> for tonic::Status {
    fn from(status: Status) -> Self {
        let (code, details) = (Code::from(status.code), status.encode_to_vec().into());
        // For the retry policies of gRPC's own clients. To them, a negative wait means never.
        let pushback = match status.retry_delay() {
            Some(delay) => i32::try_from(delay.as_millis()).ok(),
            None => (code == Code::ResourceExhausted).then_some(-1),
        };
        let mut call = Self::with_details(code, status.message, details);
        if let Some(millis) = pushback {
            call.metadata_mut().insert("grpc-retry-pushback-ms", millis.into());
        }
        call
    }
}

impl From<tonic::Status> for Status {
    fn from(status: tonic::Status) -> Self {
        let details = Self::decode(status.details()).unwrap_or_default().details;
        Self { code: status.code().into(), message: status.message().to_owned(), details }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn details_survive_the_end_of_a_call() {
        let delay = Duration::from_millis(1500);
        let hint = RetryInfo { retry_delay: Some(delay.into()) };
        let status = Status { code: 8, message: "busy".into(), details: vec![Any::pack(&hint)] };
        let call = tonic::Status::from(status.clone());
        assert_eq!(call.code(), Code::ResourceExhausted);
        assert_eq!(call.metadata().get("grpc-retry-pushback-ms").unwrap(), "1500");
        assert_eq!(Status::from(call), status);
        assert_eq!(status.retry_delay(), Some(delay));
    }
}
