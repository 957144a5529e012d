//! Records in other programs' formats.

use serde_json::{Value, json};
use sixfold_rules::record::{self, Entry, MAX_GAME_BYTES, Record};
use sixfold_rules::{Outcome, Setup, Side};

use crate::setup;

fn entries(text: &str, defaults: &Setup) -> Vec<Entry> {
    assert!(record::is_record(text), "{text}");
    record::read(text, defaults).collect()
}

#[track_caller]
fn entry(text: &str, defaults: &Setup) -> Entry {
    let [entry] = entries(text, defaults).try_into().unwrap();
    entry
}

/// The game, which must also be the same once it has been written and read back.
#[track_caller]
fn game(text: &str) -> Record {
    let game = entry(text, &Setup::default()).record.unwrap();
    let again = entry(&game.to_string(), &Setup::default()).record.unwrap();
    assert_eq!(again.to_string(), game.to_string());
    assert_eq!(players(&again), players(&game));
    game
}

fn refusal(text: &str) -> String {
    entry(text, &Setup::default()).record.unwrap_err().message
}

fn players(game: &Record) -> [&str; 2] {
    Side::BOTH.map(|side| game.player(side).unwrap_or_default())
}

fn played(game: &Record) -> String {
    game.main_line().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn site_record(name: &str, variants: &[&str], moves: Value) -> Value {
    let players = json!([{"name": "Ann", "result": 0}, {"name": "Bob", "result": 1}]);
    let game = json!({"name": name, "variants": variants});
    json!({"header": {"game": game, "site": {"name": "Abstract Play"}, "players": players}, "moves": moves})
}

#[test]
fn cutegames_names_x_first_whatever_its_tags_are_called() {
    for [first, second] in
        [["White", "Black"], ["white", "black"], ["Black", "White"], ["Red", "Blue"]]
    {
        let names = format!("[{first} \"Ann\"]\n[{second} \"Bob\"]");
        let tags = format!("[Site \"CuteGames\"]\n[Round \"1\"]\n{names}\n[Result \"1-0\"]");
        let game = game(&format!("{tags}\n[FEN \"x5o/7/7/7/7/7/o5x o 0 1\"]\n\n1... a2 1-0"));
        assert_eq!(players(&game), ["Ann", "Bob"]);
    }
}

#[test]
fn cutegames_names_the_first_player_first_in_every_game() {
    for fen in ["x3o/6/7/8/o7x/8/7/6/x3o x 0 1", "3/3/3 w 6"] {
        for [first, second] in [["White", "Black"], ["Black", "White"]] {
            let names = format!("[{first} \"Ann\"]\n[{second} \"Bob\"]");
            let game = game(&format!("[Site \"CuteGames\"]\n{names}\n[FEN \"{fen}\"]\n\n1. a2 *"));
            assert_eq!(players(&game), ["Ann", "Bob"], "{fen}");
        }
    }
}

#[test]
fn a_winner_tag_that_names_the_loser_is_pointed_out() {
    let notes = |winner| {
        let text = format!("[White \"Ann\"]\n[Black \"Bob\"]\n[Winner \"{winner}\"]\ng2 1-0");
        entry(&text, &Setup::default()).notes.len()
    };
    assert_eq!([notes("Ann"), notes("Bob")], [1, 0]);
}

#[test]
fn pychess_has_white_as_x_and_its_own_moves() {
    let names = "[White \"Ann\"]\n[Black \"Bob\"]\n[WhiteElo \"1500\"]\n[Variant \"Ataxx\"]\n";
    let fen = "[FEN \"P5p/7/7/7/7/7/p5P w 0 1\"]\n[SetUp \"1\"]\n";
    for tags in [format!("{names}{fen}"), names.to_owned()] {
        let game = game(&format!("{tags}1. P@b7 Pa3 2. Pac5 P@a2 3. P5d7 a2c1 *"));
        assert_eq!(played(&game), "b7 a1a3 a7c5 a2 c5d7 a2c1");
        assert_eq!((players(&game), game.tag("BlackElo")), (["Ann", "Bob"], Some("1500")));
    }
    assert!(refusal("P@b7 P@a2 Pc5").contains("could be a7c5 or b7c5"));
    assert!(refusal("Pa7").contains("may not pass"));
    for pass in ["Pa1", "a1a1", "--"] {
        let game = game(&format!("[FEN \"7/7/7/7/ppppppp/ppppppp/PPPPPPP w 0 1\"]\n{pass} Paa5"));
        assert!(played(&game).starts_with("0000 "), "{pass}");
    }
}

#[test]
fn prose_and_verdicts_are_no_moves() {
    let pgn = "[Black \"Ann\"]\n[FEN \"startpos\"]\n\n1. g2+= a2 -/+ 2. f2!?+- 1-0\n";
    let titles = ["", "Club night (we won 1-0)\n=====\n", "2024-03-12\nsee {this", "R2D2 v C3PO"];
    let with_movetext = ["Draw", "Start", "1-0", "* my game", "1-0 for Ann", "g2 came first"];
    for before in titles.into_iter().chain(with_movetext) {
        let game = game(&format!("{before}\n{pgn}\nThanks for looking!"));
        assert_eq!(played(&game), "g2 a2 f2");
        let glyphs: Vec<_> = game.nodes().iter().map(|node| &node.glyphs[..]).collect();
        assert_eq!(glyphs, [&[14][..], &[17], &[5, 18]]);
    }
    assert_eq!(entries(&format!("{pgn}\nGame two\n{pgn}"), &Setup::default()).len(), 2);
}

#[test]
fn nothing_that_could_change_a_list_of_moves_is_skipped_in_silence() {
    assert_eq!(entry("My game\ng2 a2", &Setup::default()).notes, ["line 1 was skipped as prose"]);
    for first in ["gg2", "From the position x5o/7/7/7/7/7/o5x o", "x . . . . . o"] {
        let text = format!("{first}\ng2 a2");
        let read: Vec<_> = record::read(&text, &Setup::default()).collect();
        assert!(read[0].record.as_ref().unwrap_err().message.starts_with("line 1: "), "{first}");
    }
}

#[test]
fn a_word_may_end_a_list() {
    let first_wins = Some(Outcome::Win(Side::First));
    for (word, outcome, termination) in [
        ("resign", first_wins, "resignation"),
        ("timeout", first_wins, "time forfeit"),
        ("draw", Some(Outcome::Draw), "agreement"),
        ("abandoned", None, "abandoned"),
    ] {
        let game = game(&format!("g1^e2 {word}"));
        assert_eq!((game.outcome(), game.tag("Termination")), (outcome, Some(termination)));
    }
}

#[test]
fn spelling_or_the_option_tells_whose_names_a_list_has() {
    let read = |text: &str, notation: &str| {
        let Entry { record, notes, .. } =
            entry(text, &Setup { notation: notation.into(), ..setup("hexxagon", "") });
        (played(&record.unwrap()), notes.concat())
    };
    assert_eq!(read("a1-b1 a5^c5", ""), ("h4 i9g7".into(), String::new()));
    assert_eq!(read("a1-b1 a5-b6", "abstractplay"), ("h4 h9".into(), String::new()));
    assert_eq!(read("a1-b1 a5-b6", "sixfold"), ("b1 b6".into(), String::new()));
    assert_eq!(read("a1-c3 a5-b6", ""), ("a1c3 b6".into(), String::new()));
    for (text, notation, moves, note) in [
        ("a1-b1 a5-b6", "", "b1 b6", "Sixfold's were assumed"),
        ("i1-h1", "", "b1", "legal only in AbstractPlay's"),
        ("[FEN \"x3o/6/7/8/o7x/8/7/6/x3o\"]\nb1", "abstractplay", "b1", "as Sixfold writes it"),
    ] {
        let (found, notes) = read(text, notation);
        assert!(found == moves && notes.contains(note), "{text}: {found}, {notes}");
    }
}

#[test]
fn abstractplays_labels_give_the_start() {
    let start = |name, variants: &[&str]| {
        game(&site_record(name, variants, json!([])).to_string()).start().to_string()
    };
    for label in ["Size-5 hexagon board", "hex-5"] {
        assert_eq!(start("Ataxx", &[label]), "x3o/6/7/8/o7x/8/7/6/x3o x 0 1");
    }
    assert_eq!(start("Ataxx", &["Size-7 square board"]), "x5o/7/7/7/7/7/o5x x 0 1");
    let cross = start("Ataxx", &["Size-7 square board with cross block"]);
    assert_eq!(cross, "x2-2o/3-3/3-3/---1---/3-3/3-3/o2-2x x 0 1");
    assert_eq!(start("Symple", &["Lower penalty (-4)"]), format!("{} w 4", ["19"; 19].join("/")));
    assert!(start("Symple", &[]).ends_with(" w 8"));
    for (name, label) in
        [("Ataxx", "Straight jumps only"), ("Ataxx", "Size-5 square board"), ("Go", "")]
    {
        let message = refusal(&site_record(name, &[label], json!([])).to_string());
        assert!(message.contains("Sixfold does not play"), "{message}");
    }
}

#[test]
fn abstractplays_players_tell_who_resigned() {
    let moves = json!([["a1-b1", {"move": "a5^c5"}], ["i1-h2", "resign"], [null]]);
    let record = site_record("Ataxx", &["Size-5 hexagon board"], moves);
    for text in [
        format!("{record}"),
        format!("\u{feff}{record:#}"),
        format!("```json\n[{record}]\n```"),
        format!("Our last game\n\n// from the site\n{record}"),
    ] {
        let game = game(&text);
        assert_eq!((played(&game).as_str(), players(&game)), ("h4 i9g7 b2", ["Ann", "Bob"]));
        assert_eq!(game.outcome(), Some(Outcome::Win(Side::Second)));
        assert_eq!(game.tag("Termination"), Some("resignation"));
    }
    let symple =
        game(&site_record("Symple", &[], json!([["a1", "s19"], ["c3", "s18,j10"]])).to_string());
    assert_eq!((played(&symple).as_str(), players(&symple)), ("a1 s19 c3 s18+j10", ["Ann", "Bob"]));
}

#[test]
fn a_bad_abstractplay_record_says_where_and_fails_alone() {
    let [good, illegal, shifted] =
        [json!([["g1-g2"]]), json!([["g1-g2", "a2-a3"]]), json!([[null, "g1-g2"]])]
            .map(|moves| site_record("Ataxx", &[], moves));
    let text = format!("[{illegal},\n{shifted},\n{good},\n{{\"header\":\n oops}}]");
    let read = entries(&text, &Setup::default()).into_iter();
    let read: Vec<_> = read.map(|entry| entry.record.err().map(|error| error.message)).collect();
    assert_eq!(read[0].as_deref(), Some("line 1: move 2 (\"a2-a3\"): o has no stone on a2"));
    assert_eq!(read[1].as_deref(), Some("line 2: round 1 of moves has a move out of turn"));
    assert!(read[2].is_none() && read[3].as_ref().unwrap().starts_with("line 5: the JSON breaks"));
    let long = format!("{{\"header\": \"{}\"}}", "é".repeat(MAX_GAME_BYTES));
    assert!(refusal(&long).contains("at most 1048576 bytes"));
}
