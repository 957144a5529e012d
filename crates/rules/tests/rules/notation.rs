//! AbstractPlay's names for cells and moves.

use sixfold_rules::Notation::AbstractPlay;
use sixfold_rules::{Game, Position, Setup};

use crate::{position, setup, words};

fn theirs(game: &str, moves: &str) -> Setup {
    Setup { notation: "abstractplay".into(), moves: words(moves), ..setup(game, "") }
}

#[test]
fn hex_rows_count_from_the_bottom_and_each_from_1() {
    let shape = Game::Hexxagon.default_shape();
    let ours =
        ["a1", "d1", "e1", "f1", "i5"].map(|name| AbstractPlay.parse_cell(shape, name).unwrap());
    assert_eq!(ours.map(|cell| cell.to_string()), ["i5", "f2", "e1", "d1", "a5"]);
    for shape in Game::ALL.iter().map(|game| game.default_shape()) {
        for cell in shape.cells() {
            let name = AbstractPlay.write_cell(shape, cell);
            assert_eq!(AbstractPlay.parse_cell(shape, &name), Ok(cell));
        }
    }
}

#[test]
fn moves_are_written_as_they_are_read() {
    for (game, moves) in [
        ("hexxagon", "a1-b1 a5^c5 i1-h2"),
        ("ataxx", "g1-f2 a1^c2"),
        ("hexsymple", "a1 s1 a3 r1,j10"),
    ] {
        let resolved = theirs(game, moves).resolve().unwrap();
        assert_eq!(AbstractPlay.write_line(&resolved.start, &resolved.moves), words(moves));
    }
    let Position::Flip(flip) = position("xx2o/1x4/7/8/o6xx/8/7/6/x3o") else { panic!() };
    for legal in flip.legal_moves() {
        let text = AbstractPlay.write_move(&Position::Flip(flip), &legal);
        assert_eq!(AbstractPlay.parse_move(&Position::Flip(flip), &text), Ok(legal));
    }
}

#[test]
fn a_refusal_has_the_users_names() {
    let error = theirs("hexxagon", "c1").resolve().unwrap_err();
    assert!(
        error.message.ends_with("c1 touches no stone of x; a jump is written a1^c1"),
        "{error}"
    );
    assert_eq!(error.cells, ["c1".parse().unwrap()]);
    assert!(theirs("hexxagon", "i9").resolve().unwrap_err().message.contains("i9 is not on"));
    let unnamed = Setup { notation: String::new(), ..theirs("hexxagon", "a1^c1") };
    assert!(unnamed.resolve().unwrap_err().message.contains("notation abstractplay"));
}

#[test]
fn moves_that_fit_both_namings_are_pointed_out() {
    let is_doubted = |notation: &str, moves| {
        Setup { notation: notation.into(), ..theirs("hexxagon", moves) }.assumption().is_some()
    };
    assert!(is_doubted("", "a1-b1 a5-b6"));
    assert!(!is_doubted("sixfold", "a1-b1") && !is_doubted("", "b1") && !is_doubted("", "a1-c3"));
}

#[test]
fn a_board_with_their_labels_reads_back() {
    let draw = |position: &Position| {
        position.shape().draw_in(AbstractPlay, |cell| position.symbol(cell).to_string())
    };
    let expected = r"       1 2 3
      / / / 4
  e  w . . / 5
 d  . . . . /
c  . . b . .
 b  . . . . \
  a  . . . \ 5
      \ \ \ 4
       1 2 3
";
    assert_eq!(draw(&position("w2/4/2b2/4/3")), expected);
    for size in Game::Hexsymple.sizes() {
        let setup = Setup { size: size.into(), ..theirs("hexsymple", "a1 b2") };
        let position = setup.resolve().unwrap().position;
        assert_eq!(crate::position(&(draw(&position) + &position.caption())), position);
    }
}
