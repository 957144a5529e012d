//! Matches of our engine in process.

use std::collections::HashSet;

use sixfold_rules::{Outcome, Position, Side};
use sixfold_search::{Limits, Request, analyze};

use crate::{lab, read_games, scratch};

#[test]
fn the_report_agrees_with_the_recorded_games() {
    for setup in [
        "--layout open,classic",
        "--game ataxx --blocked fill",
        "--game hexsymple --size 3,4 --penalty 2,12",
        "--game symple --size 4 --balance any",
    ] {
        let folder = scratch();
        let players = "-a nodes=200 name=Ann -b nodes=10 name='Bo \"B\"'";
        let run = lab(&folder, &format!("match {setup} {players} --games 8 --pgn games.pgn"));
        let games = read_games(&folder, "games.pgn");
        let leads: Vec<i32> = (games.iter().zip([1, -1].repeat(4)))
            .map(|(game, sign)| sign * game.end().final_lead().unwrap())
            .collect();
        let [won, drawn, lost] =
            [1, 0, -1].map(|sign| leads.iter().filter(|lead| lead.signum() == sign).count());
        assert_eq!(run.row("Result"), format!("{won} won, {drawn} drawn, {lost} lost"));
        let margin: f64 = run.row("Margin").split(' ').next().unwrap().parse().unwrap();
        assert!((margin - f64::from(leads.iter().sum::<i32>()) / 8.0).abs() < 0.06);
        let first_won =
            games.iter().filter(|game| game.outcome() == Some(Outcome::Win(Side::First)));
        assert!(run.row("Colours").contains(&format!("won {},", first_won.count())));

        for pair in games.chunks(2) {
            assert_eq!(pair[0].start(), pair[1].start());
            assert_eq!(pair[0].player(Side::First), Some("Ann"));
            assert_eq!(pair[1].player(Side::First), Some("Bo \"B\""));
        }
        assert_eq!(
            games.iter().map(|game| game.start().to_string()).collect::<HashSet<_>>().len(),
            4
        );
    }
}

#[test]
fn the_seed_decides_the_games_at_any_concurrency() {
    let play = |options: &str| {
        let folder = scratch();
        lab(&folder, &format!("match -a nodes=50 -b level=1 --games 12 --pgn games.pgn {options}"));
        read_games(&folder, "games.pgn").iter().map(|game| game.main_line()).collect::<Vec<_>>()
    };
    let games = play("--seed 7");
    assert_eq!(games.len(), 12);
    assert_eq!(games, play("--seed 7 --concurrency 3"));
    assert_ne!(games, play("--seed 8"));
}

#[test]
fn even_openings_leave_out_the_lopsided_ones() {
    let greatest_tilt = |option: &str| {
        let folder = scratch();
        lab(&folder, &format!("match --each nodes=10 --games 40 --pgn games.pgn {option}"));
        let tilt = |start: Position| {
            let request = Request { limits: Limits::nodes(100_000), ..Request::new(start) };
            let report = analyze(&request, &mut ()).unwrap();
            (report.evaluation.share(Side::First) - 0.5).abs()
        };
        let games = read_games(&folder, "games.pgn");
        games.iter().step_by(2).map(|game| tilt(game.start().clone())).fold(0.0, f64::max)
    };
    assert!(greatest_tilt("--even") < 0.1);
    assert!(greatest_tilt("") > 0.1);
}

#[test]
fn repeated_games_are_pointed_out() {
    let run = lab(&scratch(), "match --each nodes=20 --random-turns 0 --games 6");
    assert!(run.row("Repeats").starts_with("4 of the games"));
    assert!(run.row("Pairs").starts_with("[0, 0, 3, 0, 0]"));
}

#[test]
fn equal_players_fail_the_sequential_test_early() {
    let run = lab(&scratch(), "match --each nodes=20 --sprt 0,100 --games 1000");
    assert!(run.row("SPRT").starts_with("failed"));
    // Each level pair takes ln(0.5 / 0.36) off the ratio, so the ninth crosses the bound.
    assert!(run.stdout.contains(": 18 games"), "{}", run.stdout);
}

#[test]
fn a_book_is_played_through_and_games_are_appended() {
    let folder = scratch();
    let book = ["x5o/7/7/3-3/7/7/o5x o 0 1", "-5o/1x5/7/7/7/7/o5x x 3 9"];
    let text = format!("\u{feff}# openings\r\n{} \r\n\r\n{} # a hole\r\n", book[0], book[1]);
    std::fs::write(folder.path().join("book.txt"), text).unwrap();
    for _ in 0..2 {
        lab(&folder, "match --each nodes=20 --book book.txt --games 4 --pgn games.pgn");
    }
    let games = read_games(&folder, "games.pgn");
    for start in book.map(|text| text.parse::<Position>().unwrap()) {
        assert_eq!(games.iter().filter(|game| *game.start() == start).count(), 4);
    }
}

#[test]
fn mistakes_are_refused_before_any_game() {
    let folder = scratch();
    for (name, text) in [
        ("short.txt", "x5o/7/7/7/7/7/o5x x\n\nx5o/7/6/7/7/7/o5x x\n"),
        ("mixed.txt", "x5o/7/7/7/7/7/o5x x\n3/4/5/4/3 w 6\n"),
        ("empty.txt", "# nothing\n"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for (options, expected) in [
        ("--book short.txt", "\"short.txt\": line 3"),
        ("--book mixed.txt", "line 2 is hexsymple"),
        ("--book empty.txt", "no positions"),
        ("--games 3", "must be even"),
        ("--sprt 5,0", "the lower first"),
        ("--penalty 4", "penalty is an option of"),
        ("--game symple --size 2 --random-turns 4", "random turns end the game"),
        ("--even --position xxxx3/xxxx3/xxxx3/7/7/7/6o", "no even opening"),
        ("--game symple -a depth=3", "not searched by depth"),
        ("-b option.nonsense=1", "no option \"nonsense\""),
        ("-b weights=missing.bin", "cannot read \"missing.bin\""),
        ("-b uai=./missing", "cannot start \"./missing\""),
        ("-b codecup=true", "only from the empty board"),
    ] {
        lab(&folder, &format!("match --each nodes=10 {options}")).assert_refused(expected);
    }
}

#[test]
fn an_ablation_tells_a_harmful_change_from_a_harmless_one() {
    let changes = "option.eval=handwritten,nodes=20 name=same";
    let run = lab(&scratch(), &format!("ablate {changes} --each nodes=2000 --games 30"));
    assert!(run.stdout.contains("in 32 games of hexxagon"), "{}{}", run.stdout, run.stderr);
    let elo = |change: &str| {
        let line = run.stdout.lines().find(|line| line.ends_with(change)).unwrap();
        let ends: Vec<_> = line.split(['[', ',', ']']).collect();
        [1, 2].map(|end| ends[end].trim().parse::<f64>().unwrap())
    };
    let ([_, harmful], [low, high]) = (elo("nodes=20"), elo("name=same"));
    assert!(harmful < -200.0 && low <= 0.0 && high >= 0.0, "{}", run.stdout);

    lab(&scratch(), "ablate option.nothing=1 --each nodes=20").assert_refused("nothing");
}
