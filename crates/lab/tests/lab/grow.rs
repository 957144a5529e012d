//! Training and measuring the grow engine.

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
