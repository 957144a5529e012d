use serde_json::{from_value, json};
use sixfold_proto::v1::{self, WriteRecordRequest};

use crate::{Caps, Refusal, parse_record, write_record};

fn parse(text: &str) -> Result<v1::ParseRecordResponse, Refusal> {
    parse_record(v1::ParseRecordRequest { text: text.into(), defaults: None })
}

fn write(games: Vec<v1::Record>) -> Result<String, Refusal> {
    write_record(WriteRecordRequest { games }, &Caps::default()).map(|response| response.text)
}

#[test]
fn every_game_is_written_as_it_was_read() {
    let text = [
        ("hexxagon", "x3o/6/7/8/o7x/8/7/6/x3o o 0 1\"]\n[Blocked \"fill", "1... a4 $1 { yes }"),
        ("ataxx", "x5o/7/7/7/7/7/o5x x 0 1", "{ first } 1. b6 ( 1. a7c5 a2 )"),
        ("hexsymple", "3/4/5/4/3 w 4\"]\n[Balance \"all", "1. a1 e5 2. c1 e4+a3"),
        ("symple", "3/3/3 w 6", "1. a1 c3 2. a2"),
    ]
    .map(|(game, start, moves)| {
        let event = "[Event \"E\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]";
        let players = "[White \"W\"]\n[Black \"?\"]\n[Result \"1-0\"]";
        let start = format!("[Variant \"{game}\"]\n[SetUp \"1\"]\n[FEN \"{start}\"]");
        format!("{event}\n{players}\n{start}\n\n{moves} 1-0\n")
    })
    .join("\n");
    let games = parse(&text).unwrap().games;
    assert_eq!((&*games[1].second_player, &*games[2].first_player), ("W", "W"));
    assert_eq!(games[1].main_line, ["b6"]);
    assert_eq!(write(games).unwrap(), text);
}

#[test]
fn a_bad_game_fails_alone_unless_it_is_alone() {
    let response = parse("b6 *\nd4 *\nf2").unwrap();
    assert_eq!((response.games.len(), response.refused[0].number), (2, 2));
    assert!(parse("\nd4").unwrap_err().to_string().starts_with("text: line 2: move 1"));
    assert!(parse(" ").unwrap_err().to_string().contains("no game"));
    assert!(parse(&"b6 * ".repeat(1001)).unwrap_err().to_string().contains("record-games"));
}

#[test]
fn a_diagram_is_a_game_without_moves() {
    let start = parse("w .\n. b\nBlack to move").unwrap().games.remove(0).start.unwrap();
    assert_eq!((&*start.game, &*start.position), ("symple", "w1/1b b 6"));
}

#[test]
fn a_main_line_is_written_where_there_is_no_tree() {
    let written = |game| write(vec![from_value(game).unwrap()]).unwrap();
    assert!(written(json!({"mainLine": ["a2", "a4"]})).ends_with("\n1. a2 a4 *\n"));
    assert!(written(json!({"mainLine": ["a2"], "moves": [{"move": "b1"}]})).ends_with(" b1 *\n"));
}

#[test]
fn writing_names_the_field_at_fault() {
    for (game, field) in [
        (json!({"moves": [{"move": "a2"}, {"parent": 0, "move": "a2"}]}), "games[0].moves[1]:"),
        (json!({"moves": [{"move": "a2", "glyphs": [256]}]}), "games[0].moves[0].glyphs:"),
        (json!({"mainLine": ["a2", "a2"]}), "games[0].main_line[1]:"),
        (json!({"moves": [{"move": "a2", "glyphs": vec![1; 60_001]}]}), "games[0].moves:"),
        (json!({"tags": [{"name": "a]"}]}), "games[0].tags[0]:"),
        (json!({"start": {"moves": ["a2"]}}), "games[0].start.moves:"),
        (json!({"start": {"notation": "abstractplay"}}), "games[0].start.notation:"),
        (json!({"review": [{"ply": 1}]}), "games[0].review[0]:"),
    ] {
        let refusal = write(vec![from_value(game).unwrap()]).unwrap_err().to_string();
        assert!(refusal.starts_with(field), "{refusal}");
    }
}

#[test]
fn a_second_review_replaces_the_first() {
    let annotate = |text: &str| {
        let turn = json!({
            "ply": 1, "played": "a7c5", "best": "b6", "bestLine": ["b6", "f6"],
            "playedEvaluation": {"firstWin": 0.2, "draw": 0.1, "firstLead": -3},
            "winLoss": 0.25, "pointsLoss": 4, "judgement": "JUDGEMENT_BLUNDER",
        });
        let game = parse(text).unwrap().games.remove(0);
        write(vec![v1::Record { review: vec![from_value(turn).unwrap()], ..game }]).unwrap()
    };
    let once = annotate("a7c5 {mine} a2");
    let comment = "{ mine [%review 20% -3.0 blunder: loses 25% and 4.0 points, best b6] }";
    let expected = format!("1. a7c5 $4 {comment} ( 1. b6 f6 ) 1... a2 *");
    assert!(once.contains(&expected), "{once}");
    assert_eq!(annotate(&once), once);
}
