//! Matches against programs, well behaved or not.

use sixfold_rules::{Outcome, Side};
use tempfile::TempDir;

use crate::{Run, lab, read_games, scratch};

/// The only move is g1, after which x has won.
const LAST_MOVE: &str = "xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/oooo---/oooo--x/oooo--1 x 0 1";

/// Plays our engine as A against the mock as B, which runs `on_go` when it is to move.
fn against_mock(protocol: &str, on_go: &str, options: &str) -> (Run, TempDir) {
    let folder = scratch();
    std::fs::write(folder.path().join("mock.sh"), include_str!("mock.sh")).unwrap();
    let mock = format!("{protocol}=\"sh mock.sh '{on_go}'\" name=mock");
    (lab(&folder, &format!("match --pgn games.pgn -a nodes=10 -b {mock} {options}")), folder)
}

fn heard(folder: &TempDir) -> String {
    std::fs::read_to_string(folder.path().join("heard.txt")).unwrap()
}

#[test]
fn a_program_is_told_the_position_without_history_and_its_own_clock() {
    for (protocol, [first, second]) in [("uai", ["b", "w"]), ("ugi", ["p1", "p2"])] {
        let (run, folder) = against_mock(
            protocol,
            "echo info nodes 5; echo bestmove g1",
            &format!(
                "clock=60s+1s hash=8 threads=1 option.Style=bold --position '{LAST_MOVE}' \
                 --games 2 -a clock=90s"
            ),
        );
        assert_eq!(run.row("Result"), "1 won, 0 drawn, 1 lost");
        assert!(run.row("B").ends_with("nodes/s, no forfeits"));
        let new_game = format!("setoption name Blocked value pass\n{protocol}newgame\nisready\n");
        let expected = format!(
            "{protocol}\nsetoption name hash value 8\nsetoption name Style value bold\nisready\n\
             {new_game}{new_game}position fen {LAST_MOVE}\nisready\n\
             go {first}time 60000 {first}inc 1000 {second}time 90000 {second}inc 0\n"
        );
        assert!(heard(&folder).starts_with(&expected), "{}", heard(&folder));
    }
}

#[test]
fn under_uai_white_has_the_first_clock_in_grow_games() {
    let options = "clock=60s --game symple --size 4 --random-turns 0 --games 2 -a clock=90s";
    let (_, folder) = against_mock("uai", "echo bestmove 0000", options);
    assert!(heard(&folder).contains("go wtime 60000 winc 0 btime 90000"), "{}", heard(&folder));
}

#[test]
fn each_offence_forfeits_the_game_and_the_match_goes_on() {
    let hurried = "time=10ms --overrun 50ms";
    for (on_go, options, offence, termination) in [
        ("exec sleep 600", hurried, "timeout", "time forfeit"),
        ("exec sleep 600", "clock=10ms --overrun 50ms", "timeout", "time forfeit"),
        ("exec yes info", hurried, "timeout", "time forfeit"),
        ("exec cat /dev/zero", hurried, "timeout", "time forfeit"),
        ("exit 3", "", "crash", "abandoned"),
        ("exec sleep 600 >&-", "", "crash", "abandoned"),
        ("echo bestmove e5", "", "illegal move", "rules infraction"),
        ("echo bestmove 0000", "", "illegal move", "rules infraction"),
        ("echo bestmove", "", "illegal move", "rules infraction"),
    ] {
        let (run, folder) =
            against_mock("uai", on_go, &format!("{options} --games 2 --random-turns 0"));
        assert_eq!(run.row("Result"), "2 won, 0 drawn, 0 lost", "{on_go}");
        assert!(run.row("B").ends_with(&format!("forfeits: 2 by {offence}")), "{}", run.stdout);
        assert!(run.row("A").ends_with("no forfeits"));
        assert!(!run.stdout.contains("Margin"));
        assert!(run.stderr.contains(&format!("Game 2: mock forfeits by {offence}")));
        let game = &read_games(&folder, "games.pgn")[1];
        assert_eq!(game.tag("Termination"), Some(termination));
        assert_eq!(game.outcome(), Some(Outcome::Win(Side::Second)));
    }
}

#[test]
fn a_program_that_crashed_plays_on_after_a_restart() {
    let crash_once = "test -e crashed || { touch crashed; exit; }; echo bestmove g1";
    let (run, _) = against_mock("ugi", crash_once, &format!("--position '{LAST_MOVE}' --games 4"));
    assert_eq!(run.row("Result"), "3 won, 0 drawn, 1 lost");
    assert!(run.row("B").ends_with("forfeits: 1 by crash"));
}

#[test]
fn a_clear_winner_passes_the_sequential_test() {
    let (run, _) = against_mock("uai", "exit", "--sprt 0,100");
    assert!(run.row("SPRT").starts_with("passed"));
}

#[test]
fn a_program_that_cannot_be_set_up_is_an_error() {
    let silent = lab(&scratch(), "match -a nodes=10 -b uai='sleep 600' --timeout 50ms");
    silent.assert_refused("no uaiok within");
    against_mock("uai", "exit", "threads=2").0.assert_refused("no Threads option");
}

#[test]
fn codecup_programs_hear_start_and_each_others_turns() {
    let folder = scratch();
    // A whole game, in which Black takes the balance turn and spells it out of order.
    let script = r#"
        read -r line
        if [ "$line" = Start ]; then set -- A1 A3 A2 B3; else set -- C3 B1-C2 C1 B2; fi
        for turn in "$@"; do
            echo "$line" >>heard.txt
            echo "$turn"
            read -r line
        done"#;
    std::fs::write(folder.path().join("cup.sh"), script).unwrap();
    let run = lab(&folder, "match --game symple --size 3 --each codecup='sh cup.sh' --games 2");
    assert!(heard(&folder).starts_with("Start\nA1\nC3\nA3\nC2-B1\n"), "{}", heard(&folder));
    assert!(run.row("A").ends_with("no forfeits"), "{}", run.stderr);
}
