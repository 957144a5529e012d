//! Training and tuning, at sizes that teach nothing.

use tempfile::TempDir;

use crate::{RELEASED, lab, scratch};

const EMBEDDED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../search/weights");

/// Trains, and returns the log.
#[track_caller]
fn train(folder: &TempDir, arguments: &str) -> String {
    let run = lab(folder, &format!("train {arguments}"));
    assert!(run.succeeded, "{}", run.stderr);
    run.stderr
}

fn file(folder: &TempDir, name: &str) -> Vec<u8> {
    std::fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn a_flip_run_that_is_resumed_ends_like_one_that_never_stopped() {
    let folder = scratch();
    let generations = |data, count: u32| {
        let size = "--generation 100 --nodes 10 --batches 1 --window 2";
        train(&folder, &format!("ataxx {data} {size} --positions {}", 100 * count))
    };
    generations("stopped", 1);
    let first = file(&folder, "stopped/ataxx.bin");
    let log = generations("stopped", 2);
    assert!(log.starts_with("ataxx, generation 2"), "{log}");
    generations("whole", 2);
    assert!(file(&folder, "stopped/ataxx.bin") != first);
    assert!(file(&folder, "stopped/ataxx.bin") == file(&folder, "whole/ataxx.bin"));
    lab(&folder, "match --game ataxx --games 2 --each nodes=10 -a weights=whole/ataxx.bin")
        .row("Score");
}

#[test]
fn a_flip_run_starts_from_the_embedded_weights_from_a_file_or_afresh() {
    let folder = scratch();
    // The last rows are the network's alone. The ordering and the curve are always fitted anew.
    let network = |file: Vec<u8>| file[100_000..].to_vec();
    let unlearnt = |data: &str, start| {
        train(
            &folder,
            &format!("ataxx {data} --positions 1 --generation 50 --batches 1 --rate 0 {start}"),
        );
        network(file(&folder, &format!("{data}/ataxx.bin")))
    };
    let embedded = network(std::fs::read(format!("{EMBEDDED}/ataxx.bin")).unwrap());
    assert!(unlearnt("usual", "--threads 2") == embedded);
    let fresh = unlearnt("fresh", "--afresh");
    assert!(fresh != embedded && unlearnt("given", "--from fresh/ataxx.bin") == fresh);
}

#[test]
fn a_flip_run_widens_weights_of_version_1_and_keeps_their_strength() {
    let folder = scratch();
    std::fs::copy(format!("{RELEASED}/ataxx.bin"), folder.path().join("old.bin")).unwrap();
    train(
        &folder,
        "ataxx data --positions 1 --generation 3000 --nodes 10 --batches 1 --from old.bin",
    );
    assert!(file(&folder, "data/ataxx.bin").starts_with(b"sixfold flip v2"));
    let players = "-a weights=data/ataxx.bin -b option.eval=handwritten";
    let run = lab(&folder, &format!("match --game ataxx --games 20 --each nodes=300 {players}"));
    let won: u32 = run.row("Result").split(' ').next().unwrap().parse().unwrap();
    assert!(won >= 15, "{}", run.stdout);
}

#[test]
fn a_grow_run_goes_on_from_its_own_network_and_step() {
    let folder = scratch();
    let learn = |options| train(&folder, &format!("symple data --games 1 {options}"));
    let network = || file(&folder, "data/symple.net");
    assert!(learn("--positions 9 --rate 0.01").starts_with("step 9:"));
    let first = network();
    assert!(first != std::fs::read(format!("{EMBEDDED}/symple.net")).unwrap());
    assert!(learn("--positions 9").is_empty());
    assert!(learn("--positions 11 --rate 0").starts_with("step 11:") && network() == first);
    assert!(learn("--positions 30 --rate 0.01").starts_with("step 30:") && network() != first);
    std::fs::write(folder.path().join("data/symple.steps"), "nine").unwrap();
    lab(&folder, "train symple data").assert_refused("symple.steps");
}

#[test]
fn an_option_that_would_have_no_effect_is_refused() {
    lab(&scratch(), "train symple data --window 2").assert_refused("--window");
    lab(&scratch(), "train ataxx data --torch").assert_refused("--torch");
    lab(&scratch(), "train symple data --size 9,20").assert_refused("--size 20");
    lab(&scratch(), "train symple data --torch --size 20").assert_refused("--size 20");
    lab(&scratch(), "train symple data --torch --trials 2").assert_refused("--trials");
    lab(&scratch(), "train symple data -- --minutes 1").assert_refused("--torch");
}

const TORCH: &str = "--torch -- --games 4 --device cpu";

/// Returns how many steps the learner has made in all. It fails by itself unless the engine's
/// outputs for its file are its own.
#[track_caller]
fn torch(folder: &TempDir, start: &str, options: &str) -> u32 {
    let log = train(folder, &format!("symple data {start} {TORCH} {options}"));
    log.lines().last().and_then(|line| line.split(' ').next()?.parse().ok()).expect(&log)
}

#[test]
#[ignore = "needs PyTorch"]
fn the_torch_learner_goes_on_from_its_own_network_and_step() {
    let folder = scratch();
    let network = || file(&folder, "data/symple.net");
    // No step counts for more than 5 s, so each run has steps left to take on any machine.
    let (steps, first) = (torch(&folder, "--size 5,7", "--minutes 0.01 --rate 0.1"), network());
    assert!(steps > 0 && first != std::fs::read(format!("{EMBEDDED}/symple.net")).unwrap());
    assert!(torch(&folder, "", "--minutes 0.1 --rate 0") > steps);
    assert!(network() == first);
    lab(&folder, &format!("train symple data {TORCH} --blocks 2")).assert_refused("needs --afresh");
}

#[test]
#[ignore = "needs PyTorch"]
fn a_released_network_plays_the_same_when_the_learner_widens_and_deepens_it() {
    let folder = scratch();
    std::fs::copy(format!("{RELEASED}/symple.net"), folder.path().join("old.net")).unwrap();
    torch(&folder, "--from old.net", "--width 64 --blocks 5 --rate 0 --minutes 0.001");
    assert_eq!(file(&folder, "data/symple.net")[4..8], [2, 0, 5, 64]);
    let noise = |weights| {
        let arguments =
            format!("grow symple noise --size 8 --positions 4 --nodes 60 --weights {weights}");
        lab(&folder, &arguments).row("Difference").to_owned()
    };
    assert_eq!(noise("old.net"), noise("data/symple.net"));
}

#[test]
fn noise_is_measured_with_the_options_given() {
    let noise = |option| {
        lab(&scratch(), &format!("grow symple noise --size 8 --positions 4 --nodes 200 {option}"))
    };
    assert_ne!(noise("").stdout, noise("--option symmetries=1").stdout);
    noise("--option symmetries").assert_refused("NAME=VALUE");
}

#[test]
fn tuning_moves_a_setting_and_has_its_released_spelling() {
    for (family, game, setting) in [("flip", "ataxx", "drop_margin"), ("grow", "symple", "heat")] {
        let options = format!("{setting}=9:9 --pairs 6 --nodes 200");
        let tuned = lab(&scratch(), &format!("tune {game} {options}")).stdout;
        assert!(tuned.starts_with(setting) && !tuned.contains("=9.000:"), "{tuned}");
        assert_eq!(lab(&scratch(), &format!("{family} {game} tune {options}")).stdout, tuned);
    }
}
