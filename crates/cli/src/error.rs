//! The failures that have an exit status of their own.

use sixfold_proto::rpc;
use tonic::Code;

/// The user can put it right by changing the command or its input. Exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

/// A batch wrote every item, but some are errors. Its summary has said so. Exit status 3.
#[derive(Debug, thiserror::Error)]
#[error("some items were refused")]
pub struct SomeRefused;

/// What a refusal or failure of the API means to a command.
pub fn refusal(status: impl Into<rpc::Status>) -> anyhow::Error {
    let status = status.into();
    match Code::from(status.code) {
        Code::InvalidArgument | Code::OutOfRange => BadInput(status.message).into(),
        _ => anyhow::Error::msg(status.message),
    }
}
