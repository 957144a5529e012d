//! A refusal names its field and says what is wrong in the game's own words.

use sixfold_rules::ErrorKind::{BadNotation, BadSetup, GameOver, IllegalMove};
use sixfold_rules::{Error, ErrorKind, MAX_POSITION_BYTES, Setup};

use crate::{position, setup, words};

#[track_caller]
fn refused(setup: Setup, kind: ErrorKind, field: &str, saying: &str) -> Error {
    let error = setup.resolve().expect_err("the setup should be refused");
    assert_eq!((error.kind, error.field), (kind, Some(field)), "{error}");
    assert!(error.message.contains(saying), "{error:?} should say {saying:?}");
    error
}

fn playing(position: &str, moves: &str) -> Setup {
    Setup { moves: words(moves), ..setup("", position) }
}

#[test]
fn bad_position_text_names_the_place() {
    for (text, saying) in [
        ("x3o/6/6/8/o7x/8/7/6/x3o", "row c has 6 cells, but needs 7"),
        ("x5o/7/8/7/7/7/o5x", "row 5 (number 3 from the top) has 8 cells, but needs 7"),
        ("x5o/7/7/7/7/o5x", "6 rows, but ataxx needs 7"),
        ("x5o/7/3q3/7/7/7/o5x", "row 3 from the top (\"3q3\") has 'q'"),
        ("x5o/7/07/0/7/7/o5x", "row 4 from the top"),
        ("x3o/6/7/8/w7x/8/7/6/x3o", "row e has the stone w"),
        ("w2/4/2-2/4/3", "row c has a hole"),
        ("x5o/7/7/7/7/7/o5x z", "must be x or o, not \"z\""),
        ("x5o/7/7/7/7/7/o5x x -1", "plies since a clone must be a whole number"),
        ("x5o/7/7/7/7/7/o5x x 0 1 more", "unexpected \"more\""),
        ("b5w/7/7/7/7/7/w5b b 0 1", "name the game"),
        ("w .\n. .\npenalty 4\npenalty 8", "line 4 says that the penalty is \"8\""),
        ("hello", "is not a position"),
        ("w . .\n. ? .\n. . .\nw to move", "line 2 has '?'"),
        ("w . .\n\n. .\n. . .\nw to move", "row 2 (line 3) has 2 cells"),
        ("a w .\nc . . .\nb . .\nw to move", "line 2 should begin with the row label b"),
        ("w .\n. .\nw to move\nBlack to move", "line 4 says that Black is to move"),
        (&"9/".repeat(MAX_POSITION_BYTES), "at most 65536 bytes"),
    ] {
        refused(setup("", text), BadNotation, "position", saying);
    }
}

#[test]
fn options_never_override_the_position() {
    let grow = || setup("", "3/4/5/4/3 w 6");
    refused(
        Setup { size: 4, ..grow() },
        BadSetup,
        "size",
        "says base 4, but the position says base 3",
    );
    refused(Setup { penalty: 8, ..grow() }, BadSetup, "penalty", "says 8, but the position says 6");
    refused(
        Setup { turn: "black".into(), ..grow() },
        BadSetup,
        "turn",
        "says b, but the position says w",
    );
    let filled = Setup { blocked: "fill".into(), ..setup("", "3/4/5/4/3") };
    refused(filled, BadSetup, "blocked", "the game is hexsymple");
    let classic = Setup { layout: "classic".into(), ..setup("", "x3o/6/7/8/o7x/8/7/6/x3o") };
    refused(classic, BadSetup, "layout", "holes");
}

#[test]
fn options_are_checked_against_the_game() {
    refused(setup("chess", ""), BadSetup, "game", "hexxagon, hexsymple, ataxx or symple");
    refused(setup("", "7/7/7/7/7/7/7"), BadSetup, "game", "could be ataxx or symple");
    refused(setup("", "w .\n. ."), BadSetup, "turn", "does not say whose turn");
    refused(Setup { size: 261, ..setup("hexsymple", "") }, BadSetup, "size", "sizes 2 to 13");
    refused(Setup { penalty: 5, ..setup("symple", "") }, BadSetup, "penalty", "even number");
    refused(Setup { penalty: 6, ..setup("", "") }, BadSetup, "penalty", "the game is hexxagon");
    refused(
        Setup { blocked: "fill".into(), ..setup("symple", "") },
        BadSetup,
        "blocked",
        "option of",
    );
    refused(
        Setup { balance: "some".into(), ..setup("symple", "") },
        BadSetup,
        "balance",
        "any or all",
    );
    refused(
        Setup { pending: words("a2"), ..setup("", "") },
        BadSetup,
        "pending",
        "hexsymple and symple",
    );
}

#[test]
fn a_bad_flip_move_names_its_place_in_the_list() {
    let error = refused(
        playing("", "a2 a4 c3"),
        IllegalMove,
        "moves",
        "move 3 (\"c3\"): c3 touches no stone of x; a jump is written",
    );
    assert_eq!((error.index, error.cells), (Some(2), vec!["c3".parse().unwrap()]));
    for (moves, saying) in [
        ("a5", "a5 is occupied"),
        ("a5a3", "x has no stone on a5"),
        ("a1a4", "more than two cells"),
        ("a9", "not on the base 5 board"),
        ("0000", "may not pass"),
    ] {
        refused(playing("", moves), IllegalMove, "moves", saying);
    }
    refused(playing("", "a1a2a3"), BadNotation, "moves", "is not a move");
    refused(playing("x5o/7/7/7/7/7/o5x x 99 1", "a7a5 g7g5"), GameOver, "moves", "move 2");
}

#[test]
fn a_bad_grow_turn_names_the_group() {
    let two_groups = "w1w1w/6/7/8/2b3b2/8/7/6/5 b 2";
    let error = refused(
        playing(two_groups, "e2,e4"),
        IllegalMove,
        "moves",
        "Black's group on e3 would grow twice, at e2 and e4",
    );
    assert_eq!(error.cells.len(), 2);
    for (turn, saying) in [
        ("e2", "Black's group on e7 can still grow, at d6, d7, e6, e8, f7 or f8"),
        ("e2,e2", "e2 is named twice"),
        ("e2,e8+e1", "e1 touches only e2"),
        ("i5,i9", "at most one stone"),
        ("pass", "nobody passes"),
    ] {
        refused(playing(two_groups, turn), IllegalMove, "moves", saying);
    }
    refused(playing(two_groups, "e2,,e8"), BadNotation, "moves", "is not a cell");
    let late = Setup { pending: words("e2 i5 e8"), ..setup("", two_groups) };
    assert_eq!(refused(late, IllegalMove, "pending", "growth comes first").index, Some(2));
}

#[test]
fn a_refused_move_changes_nothing() {
    for (text, other) in
        [("3/4/2w2/4/3 b 6", "3/4/5/4/3 w 6"), ("x5o/7/7/7/7/7/o5x o", "7/7/7/7/1x5/7/6o x")]
    {
        let (mut game, foreign) = (position(text), position(other).parse_move("c3").unwrap());
        assert_eq!(game.play(&foreign).unwrap_err().kind, IllegalMove);
        assert_eq!(game, position(text));
    }
}
