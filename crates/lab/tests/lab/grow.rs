//! Measuring the grow engine.

use sixfold_rules::cpu::CpuPath;

use crate::{RELEASED, lab, scratch};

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

/// A coin has a Brier score of 0.25, and calls no cell settled. A timid map fails on the number of
/// settled cells, and a rash, mirrored or swapped one on how they turn out.
#[test]
fn ownership_is_sure_of_many_cells_and_right_about_them() {
    let run = lab(&scratch(), "grow hexsymple ownership --size 6 --games 12 --nodes 100");
    let numbers = |row: &str| -> Vec<f64> { row.split_whitespace().flat_map(str::parse).collect() };
    let row = run.stdout.lines().find_map(|line| line.strip_prefix("The network")).unwrap();
    let ([cells, brier], [right, settled]) =
        (numbers(row).try_into().unwrap(), numbers(run.row("Settled")).try_into().unwrap());
    assert!(cells > 4_000.0 && brier < 0.22, "{}", run.stdout);
    assert!(settled > 0.03 * cells && right > 0.9 * settled, "{}", run.stdout);
}

#[test]
fn noise_falls_as_the_budget_grows() {
    let difference = |nodes: u32| -> f64 {
        let run = lab(
            &scratch(),
            &format!("grow hexsymple noise --size 7 --positions 48 --nodes {nodes}"),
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
