//! The speed benchmarks, at sizes that say nothing about speed.

use crate::{lab, scratch};

#[test]
fn the_peer_is_compared_only_if_it_counts_what_we_count() {
    let peer = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/peer.sh");
    let speed = |depth| {
        lab(&scratch(), &format!("speed --peer '{peer}' --rounds 2 --nodes 100 --depth {depth}"))
    };

    let run = speed(2);
    assert!(run.succeeded, "{}", run.stderr);
    assert!(run.stdout.contains("256.00 million leaves a second"), "{}", run.stdout);
    assert!(run.stdout.contains("times the peer's rate"));

    let run = speed(3);
    assert!(!run.succeeded && run.stderr.contains("count differs"), "{}", run.stderr);
}

#[test]
fn inputs_up_to_the_stated_limits_are_read() {
    let run = lab(&scratch(), "inputs --rounds 1");
    assert!(run.succeeded && run.stdout.contains("games in a file"), "{}", run.stderr);
}
