use proptest::prelude::*;

use super::*;
use crate::{Error, Game, Outcome, Position, Setup, Side};

fn game(name: &str) -> Setup {
    Setup { game: name.into(), ..Setup::default() }
}

fn all(text: &str, defaults: &Setup) -> Vec<Result<Record, Error>> {
    read(text, defaults).map(|entry| entry.record).collect()
}

fn one(text: &str, defaults: &Setup) -> Record {
    let [record] = all(text, defaults).try_into().unwrap();
    record.unwrap()
}

fn refusal(text: &str) -> String {
    all(text, &Setup::default()).remove(0).unwrap_err().message
}

fn played(record: &Record) -> String {
    record.main_line().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn tags_keep_their_order_and_leave_the_start_out() {
    let record = one("[Zone \"z\"]\n[Variant \"ataxx\"]\n[Area \"a\"]\n\ng2", &Setup::default());
    let tags = Vec::from_iter(record.tags().iter().map(|(name, value)| format!("{name}={value}")));
    assert_eq!(tags, ["Zone=z", "Area=a"]);
}

const STUDY: &str = r#"[Event "A \"quoted\" C:\\path"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "Ann"]
[Result "0-1"]
[Variant "ataxx"]
[SetUp "1"]
[FEN "x5o/7/7/7/7/7/o5x x 0 1"]
[Blocked "fill"]

{ Opening } 1. b6 $2 { Slow (1. a6) } ( 1. a7c5 a2 ( 1... b2 2. f2 ) 2. g2 ) ( 1. f2 ) 1... f6 ; a } brace
2. c5 0-1
"#;

#[test]
fn a_study_is_written_as_it_was_read() {
    let record = one(STUDY, &Setup::default());
    assert_eq!(played(&record), "b6 f6 c5");
    assert_eq!(record.tag("event"), Some(r#"A "quoted" C:\path"#));
    assert_eq!((record.player(Side::First), record.player(Side::Second)), (Some("Ann"), None));
    assert_eq!(record.nodes().len(), 9);
    assert_eq!(record.to_string(), STUDY);
}

#[test]
fn spellings_of_one_game_agree() {
    for text in [
        "b6 f6 a7c5",
        "\u{feff}1.b6 1...f6\r\n\r\n2.A7-C5!? *\r\n",
        "1. a7b6 {x} 1. ... f6\r2. a7c5",
        "# notes\nb6, f6,a7c5",
        "[A \"an \"odd\" one\"][B \"2\"] b6(a6)f6{two\n[%eval 1] lines}a7c5 * {over}",
    ] {
        assert!(is_record(text), "{text}");
        assert_eq!(played(&one(text, &Setup::default())), "b6 f6 a7c5", "{text}");
    }
}

#[test]
fn positions_and_diagrams_are_not_records() {
    for start in Game::ALL.iter().map(|&game| Position::start(game)) {
        assert!(!is_record(&start.to_string()) && !is_record(&start.diagram()));
    }
    assert!(!is_record(""));
}

#[test]
fn codecup_lines_are_symple() {
    let transcript = one("4\nStart\nC4\nH8\nG4\nK11\nC5-G5\nQuit\n", &Setup::default());
    let lines = one("C4\nH8\nG4\nK11\nG5-C5\n", &Setup { penalty: 4, ..game("symple") });
    assert_eq!(played(&transcript), "c4 h8 g4 k11 c5,g5");
    assert_eq!(transcript, lines);
}

#[test]
fn a_resignation_survives() {
    let written = one("c3 a1 e5 resign", &Setup { size: 3, ..game("hexsymple") }).to_string();
    let record = one(&written, &Setup::default());
    assert_eq!(record.outcome(), Some(Outcome::Win(Side::First)));
    assert_eq!(record.tag("Termination"), Some("resignation"));
    assert_eq!(record.end().to_string(), "b2/4/2w2/4/2w b 6");
}

#[test]
fn defaults_supply_only_what_is_left_out() {
    let defaults = Setup { size: 3, penalty: 4, ..game("hexsymple") };
    let games = all("[Variant \"Hexxagon\"]\n\na2 *\nc3 *", &defaults);
    let starts: Vec<_> = games.iter().map(|game| game.as_ref().unwrap().start()).collect();
    assert_eq!(*starts[0], Position::start(Game::Hexxagon));
    assert_eq!(starts[1].to_string(), "3/4/5/4/3 w 4");
    let contradiction = all("\n[FEN \"3/4/5/4/3 w 6\"]", &defaults).remove(0).unwrap_err();
    assert!(contradiction.message.starts_with("line 2: the penalty option says 4"));
}

#[test]
fn refusals_name_their_line() {
    for (text, expected) in [
        ("b6\nd4", "line 2: move 2 (\"d4\")"),
        ("b6\n{ open\nf6 *", "line 2: this comment is never closed"),
        ("b6\n} f6", "line 2: } closes no comment"),
        ("b6\n(a6\nf6", "line 2: the variation from line 2 is not closed"),
        ("b6 (a6\n*", "line 2: the variation from line 1 is not closed"),
        ("b6\n) f6", "line 2: ) closes no variation"),
        ("(b6)", "line 1: a variation must follow a move"),
        ("[A \"1\"]\n[B 2]\nb6", "line 2: \"[B 2]\" is not a tag"),
        ("[A \"1\"]\n[A \"2\"]", "line 2: the tag \"A\" is given twice"),
        ("[A \"1\"]\n[FEN \"7/7\"]", "line 2: "),
        ("[A \"1\"]\n[Variant \"chess\"]", "line 2: game must be"),
        ("[Result \"1-0\"]\nb6 0-1", "line 2: the result here is 0-1"),
    ] {
        assert!(refusal(text).starts_with(expected), "{text}: {}", refusal(text));
    }
    assert!(refusal("j10").ends_with("read as ataxx)"));
}

#[test]
fn a_bad_game_fails_alone() {
    let text = "[A \"1\"]\nb6 { open\n\n[A \"2\"]\n\n[A \"3\"]\nd4 *\nb6 resign 1-0\nf2";
    let entries = read(text, &Setup::default()).map(|entry| (entry.line, entry.record.is_ok()));
    assert_eq!(
        entries.collect::<Vec<_>>(),
        [(1, false), (4, true), (6, false), (8, true), (9, true)]
    );
}

#[test]
fn limits_are_exact() {
    let nested = |depth| format!("b6 {}{}", "(b6 ".repeat(depth), ")".repeat(depth));
    assert_eq!(one(&nested(MAX_NESTING), &Setup::default()).nodes().len(), MAX_NESTING + 1);
    assert!(refusal(&nested(MAX_NESTING + 1)).contains("nest at most"));

    let wide = |moves: usize| format!("b6 {}", "(a6)".repeat(moves - 1));
    assert_eq!(one(&wide(MAX_MOVES), &Setup::default()).nodes().len(), MAX_MOVES);
    assert!(refusal(&wide(MAX_MOVES + 1)).contains("at most 10000 moves"));

    let tags: String = (0..=MAX_TAGS).map(|number| format!("[T{number} \"\"]\n")).collect();
    assert!(refusal(&tags).contains("at most 200 tags"));

    for padding in ["{ words }\n", "{ words }"] {
        let long = format!("b6\n{}\n*\nb6", padding.repeat(MAX_GAME_BYTES / 8));
        assert!(refusal(&long).contains("at most 1048576 bytes"));
        assert!(all(&long, &Setup::default())[1].is_ok());
    }
}

#[test]
fn a_tree_is_checked_node_by_node() {
    let build = |nodes: &[(Option<usize>, &str)]| {
        let nodes: Vec<_> =
            nodes.iter().map(|&(parent, text)| Node::new(parent, text.to_owned())).collect();
        Record::from_nodes(Position::start(Game::Ataxx), &nodes)
    };
    let mut record =
        build(&[(None, "B6"), (None, "a6"), (Some(1), "a2"), (Some(0), "f6")]).unwrap();
    record.push(&record.end().parse_move("c5").unwrap(), "on").unwrap();
    assert!(record.to_string().ends_with("1. b6 ( 1. a6 a2 ) 1... f6 2. c5 { on } *\n"));
    assert_eq!(build(&[(None, "b6"), (Some(0), "b6")]).unwrap_err().index, Some(1));
    assert_eq!(build(&[(None, "b6"), (Some(1), "f6")]).unwrap_err().index, Some(1));
}

proptest! {
    #[test]
    fn whatever_is_read_is_written_and_read_back(
        pieces in prop::collection::vec(prop::sample::select(&[
            "b6 ", "f6 ", "a6 ", "a2 ", "(", ")", "{", "}", "; ", "\n", "1. ", "$3 ", "?", "* ", "é",
            "+= ", "Some words\n", "draw ", "resign ", "1-0 ", "[A \"", "\"]", "\\", "[B \"c\"]\n", "%", "\u{feff}",
        ][..]), 0..12),
    ) {
        for record in all(&pieces.concat(), &Setup::default()).into_iter().flatten() {
            let written = record.to_string();
            prop_assert_eq!(one(&written, &Setup::default()).to_string(), written);
        }
    }

    #[test]
    fn no_name_or_comment_breaks_out(text in "[\\[\\]{}()\";%\\\\\n\r a1é]{0,12}") {
        let mut record = Record::new(Position::start(Game::Ataxx));
        record.set_player(Side::First, &text);
        record.push(&record.end().parse_move("b6").unwrap(), &text).unwrap();
        let back = one(&record.to_string(), &Setup::default());
        prop_assert_eq!(back.tag("Black"), record.tag("Black"));
        prop_assert!(back.nodes()[0].comment.split_whitespace().eq(text.split_whitespace()));
        prop_assert_eq!(back.end(), record.end());
    }
}
