//! The one command for all benchmarks.

use crate::{lab, scratch};

#[test]
fn a_benchmark_without_its_peer_is_named_and_the_others_run() {
    let run = lab(&scratch(), "bench recmo inference");
    assert!(run.stdout.contains("µs a vacant cell"), "{}", run.stdout);
    assert!(!run.succeeded && run.stderr.contains("recmo: it needs --with recmo=PATH"));
    lab(&scratch(), "bench --with rekmo=x").assert_refused("expected one of");
}

#[test]
fn a_peers_path_reaches_its_match_whole() {
    let run = lab(&scratch(), r#"bench recmo --with 'recmo="no such" program'"#);
    assert!(!run.succeeded && run.stderr.contains("no such"), "{}", run.stderr);
    assert!(!run.stderr.contains("KEY=VALUE"), "{}", run.stderr);
}

#[test]
fn every_listed_command_of_the_lab_is_one_that_it_takes() {
    let list = lab(&scratch(), "bench --list").stdout;
    let commands = list.lines().filter_map(|line| line.strip_prefix("$ sixfold-lab "));
    let commands: Vec<_> =
        commands.filter(|it| cfg!(feature = "load") || !it.starts_with("load")).collect();
    assert!(commands.len() > 10, "{list}");
    for command in commands {
        assert!(lab(&scratch(), &format!("{command} --help")).succeeded, "{command}");
    }
}
