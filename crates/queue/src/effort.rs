//! How much goes in a chunk: enough work to hide the cost of a message, and little enough to redo.
//!
//! The ids of jobs that are submitted from files follow from all of this, so it is part of format 1.

use std::time::Duration;

use sixfold_proto::v1::Limits;

/// A chunk ends once it has this much work.
pub const CHUNK_EFFORT: Duration = Duration::from_secs(1);
/// Or this many items.
pub const CHUNK_ITEMS: usize = 512;
/// Or this many bytes. With one more item as large, it is well inside the broker's usual 1 MiB.
pub const CHUNK_BYTES: usize = 256 << 10;

/// A guess at how long a search takes. One without limits takes about a second, and a turn of
/// depth about triples the nodes.
pub fn effort(limits: Limits, nodes_per_second: u64) -> Duration {
    let of_nodes = |nodes: u64| {
        let nanos = u128::from(nodes) * 1_000_000_000 / u128::from(nodes_per_second);
        Duration::from_nanos(nanos.try_into().unwrap_or(u64::MAX))
    };
    let bounds = [
        (limits.nodes > 0).then(|| of_nodes(limits.nodes)),
        (limits.depth > 0).then(|| of_nodes(3u64.saturating_pow(limits.depth).saturating_mul(30))),
        limits.time.and_then(|time| time.try_into().ok()).filter(|time: &Duration| !time.is_zero()),
    ];
    bounds.into_iter().flatten().min().unwrap_or(Duration::from_secs(1))
}
