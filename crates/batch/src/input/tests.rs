use sixfold_proto::v1::{AnalyzeRequest, Setup};

use super::lines::MAX_LINE_BYTES;
use super::*;

pub const HEX: &str = "x3o/6/7/8/o7x/8/7/6/x3o x 0 1";
const HOLED: &str = "-5o/7/7/7/7/7/o5x o";
const GROW: &str = "3/4/2w2/4/3 b";

fn try_items(bytes: impl Into<Vec<u8>>, defaults: &str) -> io::Result<Vec<Item>> {
    read_all(bytes, defaults, &Keep::Nothing)
}

pub fn read_all(bytes: impl Into<Vec<u8>>, defaults: &str, keep: &Keep) -> io::Result<Vec<Item>> {
    let defaults = Defaults::new(serde_json::from_str(defaults).unwrap()).unwrap();
    let mut items = Vec::new();
    let take = |item| {
        items.push(item);
        true
    };
    read(io::Cursor::new(bytes.into()), None, &defaults, keep, take).map(|()| items)
}

pub fn items(bytes: impl Into<Vec<u8>>) -> Vec<Item> {
    try_items(bytes, "{}").unwrap()
}

fn request(item: &Item) -> AnalyzeRequest {
    item.request.clone().unwrap()
}

pub fn setup(item: &Item) -> Setup {
    request(item).setup.unwrap()
}

/// Each item as `id: position moves`, or `id: error`.
pub fn digest(bytes: impl Into<Vec<u8>>) -> Vec<String> {
    let describe = |item: Item| match &item.request {
        Ok(_) => format!("{}: {} {}", item.id, setup(&item).position, setup(&item).moves.join(" ")),
        Err(status) => format!("{}: {}", item.id, status.message),
    };
    items(bytes).into_iter().map(|item| describe(item).trim_end().to_owned()).collect()
}

#[test]
fn text_skips_comments_and_names_items_by_line() {
    let text = format!("# ply 3, moves\n\n{HEX}  # the start\n\"{HOLED}\",,\n{GROW}");
    assert_eq!(digest(text), [format!("3: {HEX}"), format!("4: {HOLED}"), format!("5: {GROW}")]);
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = format!("id,position,moves\né,{HEX},a2 a4\nb,{GROW},\"a1 b2,d4\"\n");
    let expected = [format!("é: {HEX} a2 a4"), format!("b: {GROW} a1 b2,d4")];
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{clean}");
    let variants: [Vec<u8>; _] = [
        clean.clone().into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(&clean).0.into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', "\n\n,,\n").into(),
        format!("sep=,\nOpenings, 12/03/2024\n\n{clean}# the end\n").into(),
        format!("ID ; FEN ; Moves\n é ; '{HEX} ; a2 a4 \nb; {GROW} ;  \"a1 b2,d4\" ").into(),
        format!("#\tmoves\tid\tnote\tfen\n1\ta2 a4\té\t5\" wide\t{HEX}\n2\ta1 b2,d4\tb\t\t{GROW}").into(),
        format!("id,fen,moves,note\né,{HEX},a2 a4,\"two\nlines\"\nid,fen,moves,note\nb,{GROW},\"a1 b2,d4\"").into(),
    ];
    for variant in variants {
        assert_eq!(digest(variant.clone()), expected, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn json_may_have_nulls_and_whole_numbers_in_any_form() {
    let limits =
        |nodes| format!(r#"{{"setup": {{"moves": null}}, "limits": {{"nodes": {nodes}}}}}"#);
    let found = items(["2e4", "20000.0", "20000.5"].map(limits).join("\n"));
    let nodes = |item: &Item| item.request.as_ref().ok().map(|asked| asked.limits.unwrap().nodes);
    assert_eq!(found.iter().map(nodes).collect::<Vec<_>>(), [Some(20_000), Some(20_000), None]);
}

#[test]
fn a_lone_column_keeps_its_commas() {
    assert_eq!(digest("moves\nc3 e5 b2,d4\n"), ["2:  c3 e5 b2,d4"]);
}

#[test]
fn a_bad_row_of_a_table_fails_alone() {
    let text =
        format!("id,fen,size\na,\"{HEX}\nb,\"{HEX}\",5.0\nc,{HEX},five\nd,{HEX},5,6\ntotal,,\n");
    let found = digest(text);
    assert_eq!(found[..2], ["2: line 2: a quote is never closed".to_owned(), format!("b: {HEX}")]);
    assert!(found[2].starts_with("c: line 4: size is \"five\""), "{found:?}");
    assert!(found[3].starts_with("d: line 5: the row has 4 cells"), "{found:?}");
    assert_eq!(found[4..], ["total: line 6: the row has no position"]);
}

#[test]
fn an_ambiguous_file_is_refused_with_its_cause() {
    let cases: [(Vec<u8>, &str); _] = [
        (format!("1,{HEX}\n2,{HEX}\n").into(), "no header"),
        (format!("id,stellung\n1,{HEX}\n").into(), "no header"),
        (format!("fen,position\n{HEX},{HEX}\n").into(), "columns 1 and 2"),
        ("[\n {\"id\": \"a\"}\n]".into(), "an object on each line"),
        (b"\x28\xb5\x2f\xfd".into(), "compressed"),
        (b"PK\x03\x04".into(), "workbook"),
        (b"i\0d\0\n\0".into(), "line 1: this is not text"),
    ];
    for (bytes, cause) in cases {
        let message = try_items(bytes, "{}").unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn json_is_nested_or_flat() {
    let text = format!(
        r#"{{"id": "a", "setup": {{"position": "{HEX}", "moves": ["a2"]}}}}
           {{"ID": 7, "FEN": "{HEX}", "moves": "a2 a4", "size": null, "note": [1]}}
           {{"game": "symple", "moves": ["c3", "e5", "b3, c4"]}}
           {{"id": "typo", "postion": "{HEX}"}}
           {{"id": "cut", "setup": {{"#
    );
    let found = digest(text);
    assert_eq!(
        found[..3],
        [format!("a: {HEX} a2"), format!("7: {HEX} a2 a4"), "3:  c3 e5 b3,c4".into()]
    );
    assert!(found[3].starts_with("typo: line 4:") && found[3].contains("postion"), "{found:?}");
    assert!(found[4].starts_with("5: line 5: not a JSON object"), "{found:?}");
}

#[test]
fn a_record_gives_every_position_and_a_bad_game_fails_alone() {
    let text = "\n[Blocked \"fill\"]\n\n1. g2 a2 *\n\n[Event \"b\"]\n\n1. g2 g2 *\n\n[Variant \"hexxagon\"]\n*\n";
    let found = items(text);
    let ids: Vec<&str> = found.iter().map(|item| item.id.as_str()).collect();
    assert_eq!(ids, ["1:0", "1:1", "1:2", "2:0", "3:0"]);
    assert_eq!(setup(&found[2]).position, "x5o/7/7/7/7/o5x/o5x x 0 2");
    assert_eq!(setup(&found[2]).blocked, "fill");
    assert!(found[3].request.clone().unwrap_err().message.starts_with("line 8: "));
    assert_eq!((found[4].line, setup(&found[4]).position), (10, HEX.to_owned()));
}

#[test]
fn an_overlong_line_fails_alone() {
    let found = digest(format!("{HEX}\n{}\n{HEX}", "x".repeat(MAX_LINE_BYTES + 1)));
    assert!(found[1].starts_with("2: line 2: a line takes at most"));
    assert_eq!(found[2..], [format!("3: {HEX}")]);
}

#[test]
fn defaults_fill_only_what_a_row_leaves_out_and_its_game_has() {
    let defaults = r#"{"setup": {"game": "hexxagon", "penalty": 4, "turn": "o"}}"#;
    assert!(Defaults::new(serde_json::from_str(defaults).unwrap()).is_err());

    let defaults = r#"{"setup": {"penalty": 4, "turn": "o", "blocked": "fill"}}"#;
    let text = format!("{HEX}\nx5o/7/7/7/7/7/o5x\n{GROW}\n{GROW} 8\n");
    let filled = |item: &Item| (setup(item).turn, setup(item).penalty, setup(item).blocked);
    let found: Vec<_> = try_items(text, defaults).unwrap().iter().map(filled).collect();
    let expected = [("", 0, "fill"), ("o", 0, "fill"), ("", 4, ""), ("", 0, "")];
    assert_eq!(found, expected.map(|(turn, penalty, rule)| (turn.into(), penalty, rule.into())));

    let text = format!("b5w/7/7/7/7/7/w5b b\n{HEX}\n");
    let found = try_items(text, r#"{"setup": {"game": "ataxx"}}"#).unwrap();
    assert_eq!([setup(&found[0]).game, setup(&found[1]).game], ["ataxx", ""]);
}

#[test]
fn a_row_may_bring_its_own_limits_and_insist_on_an_engine() {
    let text = "{}\n{\"limits\": {\"depth\": 2}}\n{\"options\": {\"engine\": \"other\"}}";
    let found = try_items(text, r#"{"limits": {"nodes": 9}}"#).unwrap();
    let limits = |item| request(item).limits.map(|limits| (limits.nodes, limits.depth));
    assert_eq!([limits(&found[0]), limits(&found[1])], [Some((9, 0)), Some((0, 2))]);
    let is_refused = |item: &Item, engine| item.objection_to(engine).is_some();
    assert!(is_refused(&found[2], "e") && !is_refused(&found[2], "other"));
    assert!(!is_refused(&found[0], "e"));
}

#[test]
fn a_good_row_survives_any_rubbish_before_it() {
    let marks: Vec<char> = "\"',;#\t\r\n {}[]:/a1é\u{feff}-".chars().collect();
    let mut random = fastrand::Rng::with_seed(6);
    let formats = [
        (HEX, HOLED.to_owned()),
        ("{}", format!("{{\"fen\": \"{HOLED}\"}}")),
        ("id,fen", format!("last,{HOLED}")),
    ];
    for (head, row) in formats.iter().cycle().take(600) {
        let rubbish: String = (0..40).map(|_| marks[random.usize(..marks.len())]).collect();
        let found = items(format!("{head}\n{rubbish}\n{row}"));
        assert_eq!(setup(found.last().unwrap()).position, HOLED, "{rubbish:?}");
    }
}

#[test]
fn the_default_size_is_for_the_rows_without_one() {
    let defaults = r#"{"setup": {"game": "symple", "size": 5}}"#;
    let items = try_items("id,moves,size\na,a1,\nb,a1,7\n", defaults).unwrap();
    assert_eq!(Vec::from_iter(items.iter().map(|item| setup(item).size)), [5, 7]);
}
