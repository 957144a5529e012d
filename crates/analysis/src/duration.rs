//! From a `Duration` message to a valid duration.

use std::time::Duration;

use crate::{Reason, Refusal};

/// Ten thousand years, as protobuf defines it.
const MOST_SECONDS: i64 = 315_576_000_000;
/// The longest duration that a message can hold.
pub const LONGEST: Duration = Duration::from_secs(MOST_SECONDS as u64);

/// Checks the duration at the path `field`. A missing one is zero.
pub fn check(field: &str, raw: Option<sixfold_proto::Duration>) -> Result<Duration, Refusal> {
    match raw.unwrap_or_default() {
        sixfold_proto::Duration {
            seconds: seconds @ 0..=MOST_SECONDS,
            nanos: nanos @ 0..1_000_000_000,
        } => Ok(Duration::new(seconds as u64, nanos as u32)),
        sixfold_proto::Duration { seconds, nanos } => {
            let description =
                format!("{seconds} seconds and {nanos} nanoseconds is negative or out of range");
            Err(Refusal::new(Reason::BadSetup, field, description))
        }
    }
}
