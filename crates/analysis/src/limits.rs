//! From a `Limits` message to valid limits.

use std::time::Duration;

use sixfold_proto::v1;
use sixfold_search::Limits;

use crate::{Caps, Reason, Refusal};

/// Ten thousand years, as protobuf defines it.
const MOST_SECONDS: i64 = 315_576_000_000;
/// The longest duration that a message can hold.
pub const LONGEST: Duration = Duration::from_secs(MOST_SECONDS as u64);

/// Checks a request's `limits` field. Zero means no limit.
pub fn check(limits: Option<v1::Limits>, caps: &Caps) -> Result<Limits, Refusal> {
    let v1::Limits { nodes, depth, time } = limits.unwrap_or_default();
    let time = duration("limits.time", time)?;
    if nodes > caps.nodes {
        return Err(Refusal::over_limit("limits.nodes", nodes, "max-nodes", caps.nodes));
    }
    if time > caps.time {
        let [asked, limit] = [time, caps.time].map(|time| format!("{}s", time.as_secs_f64()));
        return Err(Refusal::over_limit("limits.time", asked, "max-time", limit));
    }
    if depth > Limits::MAX_DEPTH {
        return Err(Refusal::over_limit("limits.depth", depth, "max-depth", Limits::MAX_DEPTH));
    }
    Ok(Limits { nodes: nonzero(nodes), depth: nonzero(depth), time: nonzero(time) })
}

fn nonzero<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

/// Checks the duration at the path `field`. A missing one is zero.
pub fn duration(field: &str, raw: Option<sixfold_proto::Duration>) -> Result<Duration, Refusal> {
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
