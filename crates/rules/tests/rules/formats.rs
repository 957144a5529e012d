//! Positions in other programs' formats.

use sixfold_rules::formats::{Format, epd};
use sixfold_rules::{MAX_POSITION_BYTES, Setup, record};

use crate::{position, setup};

const ATAXX: &str = "-x2oo-/7/1xx1-2/7/3o3/7/o4x- o 0 1";
const LIBATAXX: &str =
    " x--oo \n-------\n-xx- --\n-------\n---o---\n-------\no----x \nTurn: White\n";
const SENSEI: &str =
    "$$Wc A title\n$$ +-------+\n$$ | X . W |\n$$ | a , # |\n$$ | O C . |\n$$ +-------+\n";

#[track_caller]
fn reads(text: &str, expected: &str) {
    assert!(!Format::of(text).unwrap().is_record(), "{text}");
    assert_eq!(position(text).to_string(), expected, "{text}");
}

#[track_caller]
fn refuses(text: &str, saying: &str) {
    let message = setup("", text).start().expect_err(text).message;
    assert!(message.contains(saying), "{text}: {message}");
}

#[test]
fn libataxx_draws_vacant_cells_as_dashes_and_holes_as_spaces() {
    for text in [
        LIBATAXX.to_owned(),
        LIBATAXX.replace('\n', "\r\n"),
        LIBATAXX.to_uppercase(),
        LIBATAXX.replace('\n', "  \n\n"),
        LIBATAXX.replace(" \n", "\n"),
        LIBATAXX.lines().map(|line| format!("    {line}\n")).collect(),
        format!("\u{feff}After the opening\n```\n{LIBATAXX}```"),
    ] {
        reads(&text, ATAXX);
    }
    let walled = format!("x-----o\n       \n{}Turn: Black", "-------\n".repeat(5));
    reads(&walled, "x5o/-------/7/7/7/7/7 x 0 1");
}

#[test]
fn a_board_whose_dashes_or_spaces_are_in_doubt_is_refused() {
    refuses(LIBATAXX.trim(), "line 1 is short");
    refuses(&LIBATAXX.repeat(2), "several boards");
    let rows = format!("x-----o\n{}o-----x\n", "-------\n".repeat(5));
    let with_turn = Setup { turn: "x".into(), ..setup("", &rows) };
    assert!(with_turn.start().unwrap_err().message.contains("a hole or a vacant cell"));
    refuses(&format!("{rows}x to move"), "a hole or a vacant cell");
    refuses(&format!("{}Turn: Black", rows.replace('-', " -")), "line 1 is not such a row");
    reads(&format!("{}Turn: White", rows.replace('-', ".")), "x5o/7/7/7/7/7/o5x o 0 1");
}

#[test]
fn other_programs_letters_are_read_with_their_own_sides() {
    for text in [
        "*P2pp*/7/1PP1*2/7/3p3/7/p4P* b 0 1",
        "*P2pp*/7/1PP1*2/7/3p3/7/p4P*[PPpp] b - - 0 1",
        "-r2bb-/7/1rr1-2/7/3b3/7/b4r- b 0 1 | -20 | 0.5",
    ] {
        reads(text, ATAXX);
    }
    reads("P5p/7/7/7/7/7/p5P w - - 2 9", "x5o/7/7/7/7/7/o5x x 2 9");
    let white = Setup { turn: "white".into(), ..setup("ataxx", "P5p/7/7/7/7/7/p5P") };
    assert_eq!(white.start().unwrap(), position("startpos"));
    assert_eq!(setup("hexxagon", "startpos").start().unwrap(), position(""));
}

#[test]
fn epd_and_training_lines_are_positions() {
    let board = "x5o/7/7/7/7/7/o5x o";
    for rest in [
        " 3 9; D1 16; D2 256",
        " 3 9 ;D1 16",
        " id \"a; b|c\"; fmvn 9; hmvc 3;",
        " 3 9 Eval -0.5; source \"our club\";",
        " 3 9|-5|1.0",
        " 3 9 | 5 | 1/2-1/2",
    ] {
        reads(&format!("{board}{rest}"), &format!("{board} 3 9"));
    }
    let line = epd::Line::split("7/7 x bm a2; id \"a; b\";").unwrap();
    assert_eq!((line.position, line.field("id")), ("7/7 x", Some("a; b")));
    for moves in [" 0 1 moves a2", " 0 1;d2 a2", " 0 1; c3", " 0 1 | a2 a6", "; then \"a2\";"] {
        refuses(&format!("{board}{moves}"), "unexpected");
    }
}

#[test]
fn one_position_may_have_prose_around_it() {
    reads("From the final\n\nx5o/7/7/7/7/7/o5x\no to move", "x5o/7/7/7/7/7/o5x o 0 1");
    refuses("P5p/7/7/7/7/7/p5P w\nBlack to move", "an earlier line says w");
    refuses(&format!("{ATAXX} id \"a\";\n").repeat(2), "line 2 has a second position");
}

#[test]
fn each_line_of_a_list_is_a_game_without_moves() {
    let long = "7/".repeat(MAX_POSITION_BYTES);
    let text = format!("# Book\n{ATAXX} id \"a\";\n\nx5o/7/7/8 x\n3/3/3 b 4 | 1 | 0.5\n{long}");
    let read: Vec<_> = record::read(&text, &Setup::default()).map(|entry| entry.record).collect();
    let [Ok(named), Err(bad), Ok(last), Err(long)] = &read[..] else { panic!("{read:?}") };
    assert_eq!((named.end(), named.tag("Event")), (&position(ATAXX), Some("a")));
    assert_eq!(last.end().to_string(), "3/3/3 b 4");
    assert!(bad.message.starts_with("line 4: ") && long.message.contains("at most 65536"));
    assert_eq!(Format::of(&format!("{ATAXX}\no to move\n{ATAXX}")), Ok(Format::Position));
}

#[test]
fn a_frame_is_no_row() {
    for [top, wall] in [["+-------+", "|"], ["---------", "|"], ["┌───────┐", "│"]]
    {
        let rows = ["3 # w . . #", "2 # . b . #", "1 # . . w #"].join("\n").replace('#', wall);
        reads(&format!("{top}\n{rows}\n{top}\n a b c\nb to move"), "w2/1b1/2w b 6");
    }
    let rows = format!("|-------|\n{}", "|x.....o|\n".repeat(6));
    reads(
        &format!("+-------+\n{rows}+-------+\nx to move"),
        &format!("-------{} x 0 1", "/x5o".repeat(6)),
    );
}

#[test]
fn senseis_library_draws_black_as_x() {
    reads(SENSEI, "b1w/2b/w2 w 6");
    for (title, side) in [("$$w", "w"), ("$$ Wm41", "w"), ("$$ Who wins", "b"), ("$$B", "b")] {
        reads(&SENSEI.replace("$$Wc A title", title), &format!("b1w/2b/w2 {side} 6"));
    }
    reads(&SENSEI.replace("$$Wc A title", "$$ Penalty 4"), "b1w/2b/w2 b 4");
    reads(&format!("Look at this:\n{SENSEI}$$ [a|A link]"), "b1w/2b/w2 w 6");
    refuses(&SENSEI.replace("A title", "Black to play"), "an earlier line says White");
    refuses(&SENSEI.replace("| a ,", "| 1 ,"), "line 4 has '1', a numbered stone");
    refuses(&SENSEI.replace(" |\n", "\n"), "line 3 is not a row with | at both ends");
    refuses(&SENSEI.repeat(2), "one whole board");
    refuses(&SENSEI.repeat(MAX_POSITION_BYTES / 50), "at most 65536 bytes");
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (text, kind) in [
        ("(;FF[4]GM[20]SZ[7]\n;B[a2])", "an SGF record"),
        ("game=/lud/board/Ataxx.lud\nSTART GAME OPTIONS\nEND GAME OPTIONS", "a Ludii trial"),
        (r#"{"requests": [{"x0": -1, "y0": -1, "x1": -1, "y1": -1}], "responses": []}"#, "Botzone"),
        ("Hex2agon 1.2\n", "Debian's hexxagon"),
        ("[\n {\"board\": []}]", "JSON that is not"),
    ] {
        refuses(text, kind);
        let message = Format::of(text).unwrap_err().message;
        assert!(message.contains(kind) && message.contains("Sixfold reads PGN"), "{message}");
    }
}

#[test]
fn holes_are_an_option() {
    let holed = |game, text, holes| Setup { holes: crate::words(holes), ..setup(game, text) };
    let start =
        |setup: Setup| setup.start().map(|start| start.to_string()).map_err(|it| it.message);
    assert_eq!(start(holed("", "", "e4 d5")).unwrap(), "x3o/6/7/4-3/o2-4x/8/7/6/x3o x 0 1");
    assert_eq!(start(holed("ataxx", "", "e4 d5")).unwrap(), "x5o/7/3-3/4-2/7/7/o5x x 0 1");
    assert_eq!(start(holed("", ATAXX, "a7 g7 e5 g1")).unwrap(), ATAXX);
    for (setup, saying) in [
        (holed("", ATAXX, "a7"), "other holes"),
        (holed("", "", "a1"), "a stone starts there"),
        (holed("", "", "a9"), "a9 is not on"),
        (holed("symple", "", "a1"), "holes is an option of"),
    ] {
        assert!(start(setup).unwrap_err().contains(saying), "{saying}");
    }
}
