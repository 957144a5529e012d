//! Files as researchers and their tools write them.

use serde_json::{Value, json};

use super::tests::{HEX, digest, items, setup};
use super::*;

fn kept(text: &str, keep: Keep) -> io::Result<Vec<Item>> {
    super::tests::read_all(text, "{}", &keep)
}

fn columns(item: &Item) -> Value {
    item.columns.iter().map(|(name, value)| (name.to_string(), value.clone())).collect()
}

#[test]
fn a_near_miss_is_refused_where_the_right_column_is_absent() {
    for name in ["positions", "Board", "postion", "Start FEN", "fens"] {
        for text in [format!("id,{name},moves\n1,{HEX},a2"), format!("id;{name}\n1;{HEX}")] {
            let message = kept(&text, Keep::All).unwrap_err().to_string();
            assert!(message.contains(&format!("line 1 has {name:?} but no position")), "{message}");
        }
        let row = json!({name: HEX, "moves": "a2"}).to_string();
        assert!(digest(row)[0].contains(&format!("has {name:?} but no position")), "{name}");
    }
    for (name, right) in
        [("move", "moves"), ("mvoes", "moves"), ("board size", "size"), ("trun", "turn")]
    {
        let text = format!("fen,{name}\n{HEX},1");
        let message = kept(&text, Keep::Nothing).unwrap_err().to_string();
        assert!(message.contains(&format!("but no {right}")), "{message}");
        assert_eq!(
            columns(&kept(&text, Keep::Named(vec![name.into()])).unwrap()[0]),
            json!({name: "1"})
        );
    }
}

#[test]
fn every_ignored_column_is_named_once() {
    let row = format!("1,{HEX},a2,b,m,s,n,o\n");
    let found = items(format!(",fen,moves,board,mover,side,name,name,,\n{row}{row}"));
    let names = r#""column_1", "board", "mover", "side", "name", "name_8""#;
    assert!(found[0].notes[0].starts_with(&format!("Ignoring {names}:")), "{found:?}");
    assert!(found[0].columns.is_empty() && found[1].notes.is_empty());
    let found = items(
        r#"{"moves": "a2"}
        {"moves": "a2", "label": 1}"#,
    );
    assert!(found[0].notes.is_empty() && found[1].notes[0].contains("\"label\""));
}

#[test]
fn a_table_of_options_means_start_positions() {
    let found = items(
        "Game,Starts\nid,game,size,penalty,note\na,symple,9,4,\nb,hexxagon,NA,NA,NA\n,,,,sum",
    );
    let options = |item: &Item| (setup(item).game, setup(item).size, setup(item).penalty);
    assert_eq!(
        [options(&found[0]), options(&found[1])],
        [("symple".into(), 9, 4), ("hexxagon".into(), 0, 0)]
    );
    assert!(found[2].request.is_err() && found.len() == 3);
}

#[test]
fn a_position_under_any_other_name_does_not_become_the_start() {
    for text in [
        format!("game,stellung\nhexxagon,{HEX}"),
        format!("stellung,moves\n{HEX},a2"),
        json!({"stellung": HEX, "moves": "a2"}).to_string(),
        json!({"stellung": HEX, "setup": {"game": "hexxagon"}}).to_string(),
    ] {
        assert!(digest(&*text)[0].contains("has a position under \"stellung\""), "{text}");
        assert!(kept(&text, Keep::Named(vec!["stellung".into()])).unwrap()[0].request.is_ok());
    }
    assert!(items(format!("moves,final_fen\na2,{HEX}"))[0].request.is_ok());
    let total = &items(format!("id,fen,moves,n\na,{HEX},,1\nTotal,,,1"))[1];
    assert!(total.notes[0].contains("taken for the start"), "{total:?}");
}

#[test]
fn holes_and_notation_are_read_where_they_are_no_columns_of_the_users_own() {
    for text in [
        "game,holes,Notation\nhexxagon,\"b1, e4\",abstractplay\nataxx,NA,".to_owned(),
        format!(
            "{}\n{}",
            json!({"holes": ["b1", "e4"], "notation": "abstractplay"}),
            json!({"game": "ataxx", "holes": null})
        ),
    ] {
        let found = items(text);
        let start = sixfold_analysis::rules_setup(setup(&found[0])).start().unwrap();
        assert_eq!(start.to_string(), "x3o/6/7/8/o2-4x/8/7/-5/x3o x 0 1");
        assert!(setup(&found[1]).holes.is_empty() && found.iter().all(|it| it.notes.is_empty()));
    }
    let own = &items("moves,holes,notation\na2,3,long")[0];
    assert!(own.notes[0].starts_with(r#"Ignoring "holes", "notation""#), "{own:?}");
    assert_eq!((setup(own).holes.len(), setup(own).notation.len()), (0, 0));
}

#[test]
fn a_missing_value_is_empty_and_never_the_start() {
    let table = format!("id,fen,moves,turn\nNA,{HEX},NA,NA\nb,NA,NA,NA");
    assert_eq!(digest(table), [format!("NA: {HEX}"), "b: line 3: the row has no position".into()]);
    let rows = format!(
        r#"{{"id": "\"NaN\\", "fen": "{HEX}", "moves": NaN, "size": NaN}}
           {{"id": "b", "fen": NaN}}"#
    );
    assert_eq!(
        digest(rows),
        [format!("\"NaN\\: {HEX}"), "b: line 2: the row has no position".into()]
    );
}

#[test]
fn a_title_is_not_the_header() {
    for title in ["Moves\n", "Moves,,\nfrom the club\n", "Position\n\n", "Game;Hexxagon\n"] {
        assert_eq!(digest(format!("{title}id,fen\na,{HEX}")), [format!("a: {HEX}")], "{title}");
        assert_eq!(digest(format!("{title}[Event \"e\"]\n\ng2 *")).len(), 2, "{title}");
    }
    assert_eq!(digest("Moves\n1. g2 a2 *").len(), 3);
    assert!(kept("move\na2\nb1", Keep::All).unwrap_err().to_string().contains("but no moves"));
    assert_eq!(digest(format!("Moves\n{HEX}")), [format!("2: {HEX}")]);
    assert_eq!(digest(format!("note,fen\n# 1,{HEX}")), [format!("2: {HEX}")]);
}

#[test]
fn colours_do_not_make_a_comment_an_item() {
    let comment = "\u{1b}[32m\u{1b}[K# good ones, \"mostly\u{1b}[m\n";
    for (head, row) in [
        ("", HEX.to_owned()),
        ("id,fen\n", format!("a,{HEX}")),
        ("", json!({"fen": HEX}).to_string()),
    ] {
        let found = items(format!("{comment}{head}{row}\n{comment}"));
        assert_eq!(found.iter().map(|item| setup(item).position).collect::<Vec<_>>(), [HEX]);
    }
}

#[test]
fn a_line_that_is_no_text_fails_alone() {
    let found = digest([HEX.as_bytes(), b"\n\0\0\n", HEX.as_bytes()].concat());
    assert!(found[1].starts_with("2: line 2: ") && found[1].ends_with("as UTF-8"), "{found:?}");
    assert_eq!(found.len(), 3);
}

#[test]
fn epd_and_training_lines_need_no_header() {
    let board = "x5o/7/7/7/7/7/o5x o";
    let text = format!(
        "{board} 3 9; D1 16; D2 256\n{board} hmvc 3; fmvn 9; id \"case #2\"; # note\n{board} 3 9 | -12 | 0.5\n\"{board} 3 9\",, # note"
    );
    let found = kept(&text, Keep::All).unwrap();
    for item in &found {
        let resolved = sixfold_analysis::rules_setup(setup(item)).start().unwrap();
        assert_eq!(resolved.to_string(), format!("{board} 3 9"));
    }
    assert_eq!(found[1].id, "case #2");
    let expected = [
        json!({"D1": "16", "D2": "256"}),
        json!({}),
        json!({"score": "-12", "result": "0.5"}),
        json!({}),
    ];
    assert_eq!(found.iter().map(columns).collect::<Vec<_>>(), expected);
}

#[test]
fn a_records_positions_carry_their_place_in_the_game() {
    let header = json!({"game": {"name": "Ataxx"}, "players": [{"result": 0}, {"result": 1}]});
    let record = json!({"header": header, "moves": [["g1-g2", "resign"]]});
    let expected = [
        json!({"game_number": 1, "ply": 0, "played": "g2", "result": "second_wins"}),
        json!({"game_number": 1, "ply": 1, "played": null, "result": "second_wins"}),
    ];
    for text in ["1. g2 0-1".to_owned(), format!("{record}"), format!("\n[{record:#}]")] {
        let found = kept(&text, Keep::All).unwrap();
        assert_eq!(found.iter().map(columns).collect::<Vec<_>>(), expected, "{text}");
        assert!(items(text).iter().all(|item| item.columns.is_empty() && item.notes.is_empty()));
    }
    let unknown = kept("1. g2 0-1", Keep::Named(vec!["move".into()])).unwrap_err();
    assert!(unknown.to_string().contains("only game_number, ply, played"), "{unknown}");
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (text, kind) in [
        ("(;FF[4];B[a2])", "SGF"),
        ("game=Ataxx.lud\nMove=[Move:mover=1,from=0,to=1]", "Ludii"),
        (r#"{"requests": [{"x0": -1}], "responses": []}"#, "Botzone"),
        ("| w . |\n| . b |", "one drawn board"),
    ] {
        let message = kept(text, Keep::Nothing).unwrap_err().to_string();
        assert!(message.contains(kind), "{message}");
    }
}
