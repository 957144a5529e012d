//! The web board's files, `sixfold review` and `sixfold play`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Server, http, repository, run_with_input as run, sixfold, stdout_of};

/// White wins with b3, which joins its two groups, and loses with c1.
const LAST_TURN: &str = "[FEN \"w1w/wbw/bb1 w 12\"]\n";

#[tokio::test]
async fn the_board_is_served_with_its_policy_and_revalidated() {
    let server = Server::start(&[]);
    let page = http::get(server.address(), "/", &[]).await;
    let header = |name: &str| page.headers[name].to_str().unwrap();
    assert!(page.text().contains("board.js"));
    assert!(header("content-security-policy").starts_with("default-src 'none'"));
    let known = [("if-none-match", header("etag"))];
    assert_eq!(http::get(server.address(), "/", &known).await.status, 304);
    assert_eq!(http::get(server.address(), "/board.js", &known).await.status, 200);
}

#[tokio::test]
async fn only_the_listed_sites_may_frame_the_board_and_only_its_embedded_form() {
    let ancestors = async |server: &Server, path| {
        let page = http::get(server.address(), path, &[]).await;
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        policy.split_once("frame-ancestors ").unwrap().1.to_owned()
    };
    assert_eq!(ancestors(&Server::start(&[]), "/embed").await, "'none'");
    let server =
        Server::start(&["--embed-origin", "HTTPS://Club.example:443/,http://b.example:81"]);
    assert_eq!(ancestors(&server, "/embed").await, "https://club.example http://b.example:81");
    assert_eq!(ancestors(&server, "/").await, "'none'");

    let (status, _, errors) = run(&["serve", "--embed-origin", "club.example"], "");
    assert_eq!(status, Some(2));
    assert!(errors.contains("is not an origin"), "{errors}");
}

fn run_browser_tests(browser: &str, script: &str) {
    let mut npm = Command::new("npm");
    npm.args(["run", script])
        .env("SIXFOLD", sixfold().get_program())
        .env("SIXFOLD_BROWSER", browser);
    stdout_of(npm.current_dir(repository("crates/web")));
}

#[test]
#[ignore = "needs chromium, openssl, and npm ci in crates/web"]
fn the_board_works_in_chromium() {
    run_browser_tests("chromium", "test");
}

#[test]
#[ignore = "needs firefox, openssl, and npm ci in crates/web"]
fn the_board_works_in_firefox() {
    run_browser_tests("firefox", "test:platform");
}

#[tokio::test]
async fn a_record_goes_through_the_json_api_and_back() {
    let server = Server::start(&[]);
    let call = async |rpc, body: Value| http::call(server.address(), rpc, &[], body).await;
    let request = json!({"text": "a2 {mine} (b1) a4 resign", "defaults": {"game": "hexxagon"}});
    let games = call("RulesService/ParseRecord", request).await.json();
    let written = call("RulesService/WriteRecord", games).await.json();
    assert!(written["text"].as_str().unwrap().ends_with("1. a2 { mine } ( 1. b1 ) 1... a4 0-1\n"));
    let refused = call("RulesService/ParseRecord", json!({"text": "b6\nd4"})).await;
    assert_eq!(refused.status, 400);
    assert!(refused.text().contains("line 2: move 2"));
}

#[test]
fn a_server_reviews_as_this_process_does() {
    let server = Server::start(&[]);
    let games = "[Variant \"hexxagon\"]\na1c3 a4 c4 *\nc3 a1 e5 c1 b3,e4 *";
    let review = ["review", "-", "--json", "--nodes", "300", "--game", "hexsymple", "--size", "3"];
    let (status, here, errors) = run(&review, games);
    assert_eq!(status, Some(0), "{errors}");
    let lines = here.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let plies: Vec<_> = lines.map(|line| line["turn"]["ply"].as_u64().unwrap_or(0)).collect();
    assert_eq!(plies, [1, 2, 3, 0, 1, 2, 3, 4, 5, 0]);
    assert_eq!(run(&[&review[..], &["--server", &server.url]].concat(), games).1, here);
}

#[test]
fn a_review_annotates_the_good_games_and_names_the_bad() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("annotated.pgn").display().to_string();
    let games = format!("{LAST_TURN}a1 *\n{LAST_TURN}c1 b3 *");
    let (status, table, errors) = run(&["review", "-", "-o", &path], &games);
    assert_eq!(status, Some(2));
    assert!(errors.contains("game 1, line 2: move 1"), "{errors}");
    assert!(table.contains("blunder     b3") && table.contains("ply 1, White: Blunder"), "{table}");
    let annotated = fs::read_to_string(&path).unwrap().replace('\n', " ");
    assert!(annotated.contains("best b3] [%why Blunder: loses"), "{annotated}");
    assert!(annotated.contains("1. c1 $4 {") && annotated.contains("( 1. b3"), "{annotated}");

    assert_eq!(run(&["review", &path, "-o", &path], "").0, Some(2));
    assert!(run(&["review", &path], "").1.contains("blunder     b3"));
}

#[test]
fn a_person_can_err_take_back_resign_and_save() {
    let folder = tempfile::tempdir().unwrap();
    let [path, taken] = ["game.pgn", "taken"].map(|name| folder.path().join(name));
    fs::write(&taken, "precious").unwrap();
    let script =
        format!("e5\na2\nundo\nb1\nresign\nsave {}\nsave {}\n", taken.display(), path.display());
    let (status, shown, errors) = run(&["play", "--level", "1"], &script);
    assert_eq!((status, errors.lines().count()), (Some(0), 2), "{errors}");
    assert!(shown.contains("Game over: o wins by resignation."), "{shown}");
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        saved.contains("\n1. b1 ") && saved.ends_with(" 0-1\n") && !saved.contains("2."),
        "{saved}"
    );
    assert_eq!(fs::read_to_string(&taken).unwrap(), "precious");
}

#[test]
fn two_people_build_a_balance_turn_stone_by_stone() {
    let play = ["play", "--game", "hexsymple", "--size", "4", "--side", "both"];
    let (_, shown, errors) = run(&play, "a1\ng7\nd4\ng4\nd1\nf7\nundo\nf6\na4\n");
    assert!(shown.ends_with("Moves: a1 g7 d4 g4 d1 f6+a4\n"), "{shown}{errors}");
}

#[test]
fn a_hint_finds_the_win_and_the_engine_finishes_the_game() {
    let (_, shown, _) = run(&["play", "w1w/wbw/bb1 w 12"], "hint\nb3\n");
    assert!(shown.contains("Hint: b3") && shown.contains("Black plays c1"), "{shown}");
    assert!(shown.contains("Game over: White wins."), "{shown}");
}
