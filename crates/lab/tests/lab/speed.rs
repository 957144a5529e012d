//! The speed benchmark, at a size that says nothing about speed.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::{lab, scratch};

#[test]
fn the_peer_is_compared_only_if_it_counts_what_we_count() {
    let folder = scratch();
    let peer = folder.path().join("peer");
    // Right for depth 2 alone.
    fs::write(&peer, "#!/bin/sh\necho 256 1000").unwrap();
    fs::set_permissions(&peer, Permissions::from_mode(0o755)).unwrap();

    let run = lab(&folder, "speed --peer ./peer --rounds 2 --nodes 100 --depth 2");
    assert!(run.succeeded, "{}", run.stderr);
    assert!(run.stdout.contains("256.00 million leaves a second"), "{}", run.stdout);
    assert!(run.stdout.contains("times the peer's rate"));

    let run = lab(&folder, "speed --peer ./peer --rounds 1 --nodes 100 --depth 3");
    assert!(!run.succeeded && run.stderr.contains("count differs"), "{}", run.stderr);
}
