//! From the way a command ended to its message and exit status.

use std::io;
use std::process::ExitCode;

use sixfold_proto::rpc;
use tonic::Code;

use crate::output;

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

/// Prints the error, if there is one. Errors of the rules count as [`BadInput`].
pub fn status(ending: anyhow::Result<()>) -> ExitCode {
    let Err(error) = ending else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if error.is::<SomeRefused>() {
        return ExitCode::from(3);
    }
    output::error(format_args!("{error:#}"));
    let is_input = error.is::<BadInput>()
        || error.is::<sixfold_rules::Error>()
        || matches!(error.downcast_ref(), Some(sixfold_batch::Error::Usage(_)));
    ExitCode::from(if is_input { 2 } else { 1 })
}
