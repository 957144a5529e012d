//! Why a whole batch stopped. A bad item never does that: it gets an error of its own.

use std::io;

use sixfold_analysis::{Reason, Refusal};

/// Why a batch or a call to the queue failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input, an option or the choice of output file is at fault.
    #[error("{0}")]
    Usage(String),
    /// The results could not be written. What was written can be resumed.
    #[error("cannot write {name}: {cause}")]
    Write {
        /// The file.
        name: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The servers, the broker or the local workers did not do their part.
    #[error("{0}")]
    Place(String),
    /// The caller asked the batch to stop.
    #[error("interrupted")]
    Interrupted,
    /// The broker has no room for more.
    #[error("{0}")]
    Full(String),
    /// The broker takes no message of that size.
    #[error("{0}")]
    TooLarge(String),
}

impl Error {
    /// An input that cannot be read.
    pub fn unreadable(name: &str, cause: impl std::fmt::Display) -> Self {
        Self::Usage(format!("cannot read {name}: {cause}"))
    }

    /// An output that cannot be written.
    pub fn unwritable(name: impl std::fmt::Display, cause: io::Error) -> Self {
        Self::Write { name: name.to_string(), cause }
    }
}

impl From<tonic::Status> for Error {
    fn from(status: tonic::Status) -> Self {
        Self::Place(status.message().to_owned())
    }
}

impl From<Error> for tonic::Status {
    fn from(error: Error) -> Self {
        match error {
            Error::Full(message) | Error::TooLarge(message) => {
                Refusal::exhausted(message, "broker").into()
            }
            other => Refusal::general(Reason::BrokerAway, other).into(),
        }
    }
}
