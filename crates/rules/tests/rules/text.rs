//! The forms that positions and moves may take.

use sixfold_rules::{Game, Position, Setup};

use crate::{position, setup};

#[test]
fn every_game_has_its_start() {
    let start = |game| Position::start(game).to_string();
    assert_eq!(start(Game::Hexxagon), "x3o/6/7/8/o7x/8/7/6/x3o x 0 1");
    assert_eq!(start(Game::Ataxx), "x5o/7/7/7/7/7/o5x x 0 1");
    assert_eq!(
        start(Game::Hexsymple),
        "10/11/12/13/14/15/16/17/18/19/18/17/16/15/14/13/12/11/10 w 6"
    );
    assert_eq!(start(Game::Symple), format!("{} w 6", ["15"; 15].join("/")));
    let classic = Setup { layout: "Classic".into(), ..Setup::default() }.start().unwrap();
    assert_eq!(classic.to_string(), "x3o/6/7/4-3/o2-4x/4-3/7/6/x3o x 0 1");
}

#[test]
fn options_and_defaults_supply_missing_fields() {
    let text = |setup: Setup| setup.start().unwrap().to_string();
    assert_eq!(text(setup("", "\u{feff} 3/4/5/4/3 \r\n")), "3/4/5/4/3 w 6");
    assert_eq!(text(Setup { turn: "b".into(), penalty: 10, ..setup("", "2/2") }), "2/2 b 10");
    assert_eq!(
        text(Setup { turn: "o".into(), ..setup("", "7/7/7/7/7/7/7") }),
        "7/7/7/7/7/7/7 o 0 1"
    );
    assert_eq!(text(setup("ataxx", "b5w/7/7/7/7/7/w5b w 3")), "x5o/7/7/7/7/7/o5x o 3 1");
}

#[test]
fn a_leading_letter_is_a_label_only_among_labels() {
    assert_eq!(position("b w\nb . .\n. .\nb to move"), position("bw/b2/2 b"));
    assert_eq!(position("Black is to move.\nA- b w\nB- b . .\nC- . ."), position("bw/b2/2 b"));
    let holes = position("-3o/-5/7/8/o7x/8/7/6/x3- o 0 1");
    assert_eq!(position(&holes.diagram()), holes);
    assert_eq!(position(&holes.diagram().replace("a  -", "a- -")), holes);
}

#[test]
fn a_diagram_shows_coordinates() {
    let expected = "       1 2 3
      / / / 4
  a  w . . / 5
 b  . . . . /
c  . . b . .
 d  . . . .
  e  . . .
White to move, penalty 6
";
    assert_eq!(position("w2/4/2b2/4/3").diagram(), expected);
}

#[test]
fn moves_have_one_canonical_form() {
    let canonical = |text, chosen| position(text).parse_move(chosen).unwrap().to_string();
    assert_eq!(canonical("", "A1-C3"), "a1c3");
    assert_eq!(canonical("", "i5h4"), "h4");
    assert_eq!(canonical("7/7/7/7/ooooooo/ooooooo/xxxxxxx x", "Pass"), "0000");
    assert_eq!(canonical("w1w1w/6/7/8/2b3b2/8/7/6/5 b 2", "I5-E8+e2"), "e2,e8+i5");
}

#[test]
fn a_diagrams_prose_gives_its_fields() {
    assert_eq!(position("Penalty 4, Black to move\nw .\n. ."), position("w1/2 b 4"));
    assert_eq!(
        position("Penalty: 4\n\u{1b}[1;37mw\u{1b}[0m .\n. .\nb to move at move 9"),
        position("w1/2 b 4")
    );
    let diagram =
        format!("b.....w\n{}Black to move, 99 plies since a clone, move 70", ".......\n".repeat(6));
    assert_eq!(setup("ataxx", &diagram).start().unwrap(), position("x5o/7/7/7/7/7/7 x 99 70"));
}

#[test]
fn a_run_of_stones_in_a_diagram_is_no_word_of_prose() {
    let diagram = format!("xxxoo..\n{}ooo...x\no to move", ".......\n".repeat(5));
    assert_eq!(position(&diagram), position("xxxoo2/7/7/7/7/7/ooo3x o"));
}
