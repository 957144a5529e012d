//! UAI and UGI.

use std::collections::HashSet;

use sixfold_rules::{Outcome, Position, Setup, Side};

use super::Engine;

fn field<'a>(info: &'a str, name: &str) -> &'a str {
    info.split(' ').skip_while(|&word| word != name).nth(1).unwrap()
}

fn best_moves(lines: &[String]) -> usize {
    lines.iter().filter(|line| line.starts_with("bestmove ")).count()
}

#[test]
fn the_first_line_chooses_the_protocol_and_the_start() {
    for (arguments, protocol, turn) in
        [("", "uai", "g2"), ("", "ugi", "i6"), ("--game hexxagon", "uai", "i6")]
    {
        let mut engine = Engine::start(arguments);
        let greeting =
            engine.ask(&format!("\u{feff}{protocol}\r"), &format!("{protocol}ok")).join("\n");
        for expected in
            ["id name sixfold", "name Hash type", "name Threads type", "name MultiPV type"]
        {
            assert!(greeting.contains(expected), "{greeting}");
        }
        let reply =
            engine.ask(&format!("position startpos moves {turn}\nquery p1turn"), "response");
        assert_eq!(reply, ["response false"]);
    }
}

#[test]
fn it_plays_and_referees_whole_games() {
    for (game, size, go) in [
        ("ataxx", 7, "go btime 100 wtime 100 binc 0 winc 0"),
        ("hexxagon", 5, "go depth 2"),
        ("hexsymple", 4, "go p1time 200 p2time 200 p1inc 1 p2inc 1"),
        ("symple", 5, "go nodes 20 depth 3"),
    ] {
        let mut engine = Engine::start(&format!("--game {game} --size {size}"));
        engine.ask(
            "ugi\nsetoption name Hash value 1\nsetoption name threads value 2\nsetoption name Move Overhead value 5\nuginewgame\nisready",
            "readyok",
        );
        let mut position = Setup { game: game.into(), size, ..Setup::default() }.start().unwrap();
        let mut history = String::from("position startpos moves");
        while engine.answer(&format!("{history}\nquery gameover"), "response") == "false" {
            assert_eq!(
                engine.answer("query p1turn", "response"),
                (position.turn() == Side::First).to_string()
            );
            assert_eq!(engine.answer("query result", "response"), "none");
            let chosen = engine.answer(&format!("position fen {position}\n{go}"), "bestmove");
            position.play(&position.parse_move(&chosen).unwrap()).unwrap();
            history += &format!(" {chosen}");
        }
        let expected = match position.outcome().unwrap() {
            Outcome::Win(side) => ["p1win", "p2win"][side.index()],
            Outcome::Draw => "draw",
        };
        assert_eq!(engine.answer("query result", "response"), expected);
        assert_eq!(engine.answer(go, "bestmove"), "0000");
    }
}

#[test]
fn position_text_tells_its_game() {
    let mut engine = Engine::start("");
    for text in
        ["x3o/6/7/8/o7x/8/7/6/x3o x 0 1", "-5o/7/7/7/7/7/o5x o 0 1", "5/6/7/8/9/8/7/6/5 w 4"]
    {
        let chosen = engine.answer(&format!("position fen {text}\ngo nodes 1"), "bestmove");
        assert!(
            text.parse::<Position>().unwrap().parse_move(&chosen).is_ok(),
            "{chosen} in {text}"
        );
    }
}

#[test]
fn a_blocked_side_passes_or_loses_as_the_option_says() {
    let mut engine = Engine::start("");
    assert_eq!(
        engine.answer("position fen 6o/7/7/7/---4/---4/x--4 x\ngo depth 2", "bestmove"),
        "0000"
    );
    assert_eq!(engine.answer("query result", "response"), "none");
    assert_eq!(
        engine.answer("setoption name Blocked value fill\nquery result", "response"),
        "p2win"
    );
}

#[test]
fn scores_are_the_movers() {
    let mut engine = Engine::start("");
    for side in ["x", "o"] {
        let lines = engine.ask(
            &format!("position fen xxxxxxx/xxxxxxx/7/7/7/7/o6 {side}\ngo depth 3"),
            "bestmove",
        );
        let info = &lines[lines.len() - 2];
        let [score, wins] = ["cp", "wdl"].map(|name| field(info, name).parse::<i32>().unwrap());
        assert_eq!((score > 0, wins > 500), (side == "x", side == "x"), "{info}");
    }
}

#[test]
fn several_lines_differ_and_the_first_is_played() {
    let mut engine = Engine::start("");
    let mut lines = engine.ask("uai\nsetoption name MultiPV value 3\ngo depth 4", "bestmove");
    let best = lines.pop().unwrap();
    let last: Vec<_> = lines[lines.len() - 3..].iter().collect();
    assert_eq!(last.iter().map(|info| field(info, "multipv")).collect::<Vec<_>>(), ["1", "2", "3"]);
    assert_eq!(last.iter().map(|info| field(info, "pv")).collect::<HashSet<_>>().len(), 3);
    assert_eq!(best, format!("bestmove {}", field(last[0], "pv")));
    assert_eq!(engine.answer("go searchmoves a7c5 depth 2", "bestmove"), "a7c5");
}

#[test]
fn an_infinite_search_gives_its_move_only_on_stop() {
    let solved_at_once = "fen xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/oooo---/oooo--x/oooo--1 x";
    for position in ["startpos", solved_at_once, "fen 4/5/6/7/6/5/4 w"] {
        let mut engine = Engine::start("");
        engine.ask(&format!("position {position}\ngo infinite"), "info depth");
        assert_eq!(best_moves(&engine.ask("isready", "readyok")), 0);
        assert_eq!(best_moves(&engine.ask("stop\nstop\nisready", "readyok")), 1);
    }
}

#[test]
fn stop_and_quit_cut_a_long_search_short() {
    let mut engine = Engine::start("");
    assert_ne!(engine.answer("go movetime 3600000\nstop", "bestmove"), "0000");
    engine.send("go movetime 3600000\nquit");
    assert_eq!(engine.ended().0, Some(0));
}

#[test]
fn the_end_of_input_finishes_a_limited_search_and_stops_an_infinite_one() {
    for (go, last_depth) in [("go depth 5", Some("5")), ("go infinite", None)] {
        let mut engine = Engine::start("");
        engine.send(go);
        let (status, lines) = engine.end_input();
        assert_eq!((status, best_moves(&lines)), (Some(0), 1));
        assert!(last_depth.is_none_or(|depth| field(&lines[lines.len() - 2], "depth") == depth));
    }
}

#[test]
fn a_bad_line_is_explained_and_the_session_goes_on() {
    let mut engine = Engine::start("");
    let too_long = format!("position startpos moves{}a2", " ".repeat(1 << 20));
    for (line, expected) in [
        (&b"\xff\x00\x1b[2J"[..], "there is no command"),
        (b"setoption", "expected setoption name"),
        (b"setoption name Hash value 99999999999", "Hash takes 0 to 4096"),
        (b"setoption name Threads value 0", "Threads takes 1 to"),
        (b"setoption name Ponder value true", "no option \"Ponder\""),
        (b"query everything", "query takes"),
        (b"go nodes many", "nodes takes a number"),
        (b"go movetime", "movetime takes a number"),
        (b"go searchmoves e5", "searchmoves"),
        (b"position", "expected startpos or fen"),
        (b"position fen moves a2", "expected startpos or fen"),
        (b"position fen x5o/7/6/7/7/7/o5x x", "row"),
        (too_long.as_bytes(), "position"),
        (b"position startpos moves a2 e5", "move 2"),
    ] {
        engine.send(line);
        let reply = engine.ask("isready", "readyok");
        assert!(
            reply[0].starts_with("info string error: ") && reply[0].contains(expected),
            "{reply:?}"
        );
        assert!(!reply[0].contains(char::is_control));
    }
    assert_eq!(engine.answer("go nodes 1", "bestmove"), "0000", "the last position was refused");
    assert_ne!(
        engine.answer("position startpos\ngo nodes 0 depth -1 simulations 5", "bestmove"),
        "0000"
    );
}

#[test]
fn every_go_among_random_words_gets_one_move() {
    let commands = [
        "go nodes 9",
        "go nodes 9",
        "position startpos",
        "position fen",
        "setoption name",
        "query",
        "stop",
        "d",
        "uai",
        "ugi",
        "uainewgame",
    ];
    let words = "moves a2 g2 0000 a1,a2 3/4/5/4/3 x5o/7/7/7/7/7/o5x w o 4 -1 1e400 NaN 18446744073709551616 \
                 depth movetime btime p1time p1inc infinite searchmoves MultiPV value é";
    let (words, mut random): (Vec<_>, _) =
        (words.split(' ').collect(), fastrand::Rng::with_seed(1));
    let (mut engine, mut searches) = (Engine::start(""), 0);
    for _ in 0..1000 {
        let mut line = vec![random.choice(commands).unwrap()];
        searches += usize::from(line[0].starts_with("go"));
        line.extend((0..random.usize(..4)).map(|_| words[random.usize(..words.len())]));
        engine.send(line.join(" "));
    }
    let (status, lines) = engine.end_input();
    assert_eq!((status, best_moves(&lines)), (Some(0), searches));
}
