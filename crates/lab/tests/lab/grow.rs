//! Training and measuring the grow engine.

use std::path::Path;
use std::process::Command;

use sixfold_rules::cpu::CpuPath;

use crate::{lab, scratch};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/released/weights");

#[test]
fn what_is_retired_is_accepted_with_one_warning() {
    let folder = scratch();
    std::fs::copy(format!("{RELEASED}/symple.bin"), folder.path().join("old.bin")).unwrap();
    let play = "match --game symple --size 6 --games 4 --each nodes=5";
    for arguments in [
        "grow symple train --games 1 --rate 0.1",
        &format!("{play} weights=old.bin"),
        &format!("{play} option.network_horizon=10"),
    ] {
        let run = lab(&folder, arguments);
        assert!(run.succeeded && run.stderr.matches(" is retired").count() == 1, "{}", run.stderr);
    }
    lab(&folder, "grow ataxx train").assert_refused("not a grow game");
}

/// Runs the learner, and returns how many steps it has made in all. It fails by itself unless the
/// engine's outputs for its file are its own.
fn learn(folder: &Path, arguments: &str) -> Result<u32, String> {
    let output = Command::new(std::env::var_os("LEARNER_PYTHON").unwrap_or("python3".into()))
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/learner/train.py"))
        .args(["symple", "data", "--games", "4", "--device", "cpu"])
        .args(["--lab", env!("CARGO_BIN_EXE_sixfold-lab")])
        .args(arguments.split(' '))
        .env("OMP_NUM_THREADS", "1")
        .current_dir(folder)
        .output()
        .unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    let steps = log.lines().last().and_then(|line| line.split(' ').next()?.parse().ok());
    steps.filter(|_| output.status.success()).ok_or(log)
}

#[test]
#[ignore = "needs PyTorch"]
fn the_learner_goes_on_from_the_embedded_network_and_then_from_its_own() {
    let folder = scratch();
    let file = || std::fs::read(folder.path().join("data/symple.net")).unwrap();
    let (steps, first) = (learn(folder.path(), "--minutes 0.01").unwrap(), file());
    assert!(steps > 0);
    assert_eq!((learn(folder.path(), "--minutes 0.001"), &file()), (Ok(steps), &first));
    assert!(learn(folder.path(), "--minutes 0.11").unwrap() > steps);
    assert_ne!(file(), first);
    assert!(learn(folder.path(), "--blocks 2").unwrap_err().contains("needs --afresh"));
}

#[test]
#[ignore = "needs PyTorch"]
fn a_released_network_plays_the_same_when_it_is_widened_and_deepened() {
    let folder = scratch();
    std::fs::copy(format!("{RELEASED}/symple.net"), folder.path().join("old.net")).unwrap();
    learn(folder.path(), "--from old.net --width 64 --blocks 5 --rate 0 --minutes 0.001").unwrap();
    let file = std::fs::read(folder.path().join("data/symple.net")).unwrap();
    assert_eq!(file[4..8], [2, 0, 5, 64]);
    let noise = |weights| {
        let arguments =
            format!("grow symple noise --size 8 --positions 4 --nodes 60 --weights {weights}");
        lab(&folder, &arguments).row("Difference").to_owned()
    };
    assert_eq!(noise("old.net"), noise("data/symple.net"));
}

#[test]
fn learning_on_one_core_goes_on_from_where_it_stopped() {
    let folder = scratch();
    let file = |name| std::fs::read(folder.path().join(name)).unwrap();
    let learn = |steps| {
        lab(
            &folder,
            &format!("grow symple learn --weights my.net --games 1 --rate 0.01 --steps {steps}"),
        )
    };
    assert!(learn(1).stderr.starts_with("step 1:"));
    let first = file("my.net");
    assert!(learn(1).stderr.is_empty() && file("my.net") == first);
    assert!(learn(9).stderr.starts_with("step 9:") && file("my.net") != first);
    std::fs::write(folder.path().join("my.steps"), "nine").unwrap();
    learn(10).assert_refused("my.steps");
}

#[test]
fn ownership_is_foreseen_better_than_by_a_coin() {
    let run = lab(&scratch(), "grow hexsymple ownership --size 6 --games 2 --nodes 100");
    let row = run.stdout.lines().find_map(|line| line.strip_prefix("The network")).unwrap();
    let brier: f64 = row.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(brier < 0.24, "{}", run.stdout);
}

#[test]
fn noise_falls_as_the_budget_grows() {
    let difference = |nodes: u32| -> f64 {
        let run = lab(
            &scratch(),
            &format!("grow hexsymple noise --size 7 --positions 16 --nodes {nodes}"),
        );
        run.row("Difference").split_whitespace().find_map(|word| word.parse().ok()).unwrap()
    };
    let (rough, fine) = (difference(40), difference(2_000));
    assert!(0.0 < fine && 2.0 * fine < rough, "{rough} and {fine}");
}

#[test]
fn inference_is_timed_on_every_path() {
    let run = lab(&scratch(), "grow symple inference --rounds 1");
    let paths = run.stdout.lines().skip(1).filter_map(|line| line.split(' ').next());
    assert!(paths.eq(CpuPath::available().map(CpuPath::name)), "{}", run.stdout);
}

#[test]
fn self_play_counts_every_game() {
    let run = lab(&scratch(), "grow hexsymple selfplay --size 5 --games 5 --nodes 8 --penalty 4");
    let row: Vec<_> = run.stdout.lines().nth(1).unwrap().split_whitespace().collect();
    let [.., white, black, _, "±", _] = row[..] else { panic!("{}", run.stdout) };
    assert_eq!(white.parse::<u32>().unwrap() + black.parse::<u32>().unwrap(), 5);
    assert!(run.stdout.contains("Favourite's chance"));
}

#[test]
fn endings_come_from_a_file_or_from_self_play() {
    let folder = scratch();
    let write = |text| std::fs::write(folder.path().join("endings.txt"), text).unwrap();
    write("\u{feff}2/1w1/2 b 2\r\n\r\nw1/3/1b w 4\r\n");
    assert!(lab(&folder, "grow hexsymple endings --file endings.txt").stdout.starts_with("2 of 2"));
    write("2/1w1/2 b 2\n2/1w/2 b 2\n");
    lab(&folder, "grow hexsymple endings --file endings.txt").assert_refused("line 2");
    assert!(lab(&folder, "grow symple endings --games 4 --vacancies 2").stdout.contains("Median"));
}
