//! The release's flags and annotated PGN. Its batches and jobs are in `batch::upgrade`.

use std::fs;

use serde_json::{Value, json};
use sixfold_released_flags as flags;

use crate::harness::{Server, http, released, sixfold, stdout_of};

#[test]
fn every_released_flag_is_accepted() {
    let accepts = |usage| flags::is_accepted(sixfold(), usage);
    let mut lost = flags::released_usages("sixfold");
    lost.retain(|usage| !accepts(usage));
    assert!(lost.is_empty(), "{lost:#?}");
    assert!(!accepts("batch --unheard-of") && !accepts("batch --unheard-of <N>"));
}

#[tokio::test]
async fn annotated_pgn_is_read_and_written_back_whole() {
    let (server, pgn) =
        (Server::start(&[]), fs::read_to_string(released("annotated.pgn")).unwrap());
    let call = async |rpc, body: Value| http::call(server.address(), rpc, &[], body).await.json();
    let games = call("RulesService/ParseRecord", json!({"text": pgn})).await;
    let written = call("RulesService/WriteRecord", games).await;
    assert_eq!(substance(written["text"].as_str().unwrap()), substance(&pgn));
}

/// The words of PGN, without the tags that say nothing.
fn substance(pgn: &str) -> Vec<&str> {
    let says_something = |line: &&str| !line.ends_with("?\"]") && *line != "[SetUp \"1\"]";
    pgn.lines().filter(says_something).flat_map(str::split_whitespace).collect()
}

#[test]
fn a_new_review_replaces_the_released_one_and_keeps_the_comments() {
    let folder = tempfile::tempdir().unwrap();
    let (old, new) = (released("annotated.pgn"), folder.path().join("again.pgn"));
    stdout_of(sixfold().args(["review", "--nodes", "30", "-o"]).args([&new, &old]));
    // Lines break wherever a comment has a space.
    let [old, new] = [old, new].map(|path| fs::read_to_string(path).unwrap().replace('\n', " "));
    for kept in ["[%review ", "Two groups.", "A jump."] {
        assert!(old.contains(kept), "{kept}");
        assert_eq!(new.matches(kept).count(), old.matches(kept).count(), "{new}");
    }
}
