//! Training and measuring the grow engine.

use std::process::Command;

use crate::{lab, scratch};

#[test]
fn training_saves_weights_that_resume_and_play() {
    let folder = scratch();
    let train = || {
        let run = lab(&folder, "grow symple train --games 1");
        assert!(run.succeeded && run.stderr.contains("192 games: "), "{}", run.stderr);
        std::fs::read(folder.path().join("data/symple.bin")).unwrap()
    };
    // Both runs have one seed, so only going on from the file can make them differ.
    assert_ne!(train(), train());
    let arguments =
        "match --game symple --size 6 --each nodes=5 -a weights=data/symple.bin --games 2";
    assert!(lab(&folder, arguments).row("Result").contains("lost"));
    lab(&folder, "grow hexsymple train --weights data/symple.bin")
        .assert_refused("other grow game");
    lab(&folder, "grow ataxx train").assert_refused("not a grow game");
    lab(&folder, "grow symple train --rate NaN").assert_refused("from 0 to 10");
}

#[test]
#[ignore = "needs PyTorch"]
fn the_learner_saves_a_network_that_resumes_and_plays() {
    let folder = scratch();
    // It fails by itself unless the engine's outputs for the file are those of its own network.
    let steps_after = |minutes: &str| -> u32 {
        let output = Command::new(std::env::var_os("LEARNER_PYTHON").unwrap_or("python3".into()))
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/learner/train.py"))
            .args(["symple", "data", "--games", "8", "--device", "cpu", "--minutes", minutes])
            .args(["--lab", env!("CARGO_BIN_EXE_sixfold-lab")])
            .current_dir(&folder)
            .output()
            .unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{log}");
        log.lines().last().unwrap().split(' ').next().unwrap().parse().unwrap()
    };
    let steps = steps_after("0.05");
    assert!(steps > 0);
    assert_eq!(steps_after("0.01"), steps);
    let arguments =
        "match --game symple --size 6 --each nodes=5 -a weights=data/symple.net --games 2";
    assert!(lab(&folder, arguments).row("Result").contains("lost"));
}

#[test]
fn ownership_is_foreseen_better_than_by_a_coin() {
    let run = lab(&scratch(), "grow hexsymple ownership --size 6 --games 2 --nodes 100");
    for method in ["The network", "Quick playouts"] {
        let row = run.stdout.lines().find_map(|line| line.strip_prefix(method)).unwrap();
        let brier: f64 = row.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!(brier < 0.24, "{}", run.stdout);
    }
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
