//! From the way a command ended to its message and exit status.

use std::io;
use std::process::ExitCode;

use crate::error::{BadInput, SomeRefused};
use crate::output;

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
