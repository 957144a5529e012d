//! What `analyze`, `batch`, `review` and `play` say of doubt, seeds and single turns.

use std::fs;

use crate::harness::{Server, run_with_input as run};

/// White wins with b3, which joins its two groups, and loses with c1.
const LAST_TURN: &str = "w1w/wbw/bb1 w 12";

#[track_caller]
fn shown(arguments: &str, input: &str) -> String {
    let (status, shown, errors) = run(&arguments.split(' ').collect::<Vec<_>>(), input);
    assert_eq!(status, Some(0), "{errors}");
    shown
}

#[test]
fn a_seed_gives_another_answer_and_the_same_one_on_a_server() {
    let server = Server::start(&[]);
    for (command, input) in [("analyze", ""), ("review -", "c3 e5"), ("batch -", "c3 *")] {
        let answer = |options: &str| {
            let setup = "--game hexsymple --size 5 --nodes 100";
            let text =
                shown(&format!("{command} {setup}{options}"), input).replace("\"seed\"", "\n#");
            let tells = |line: &&str| !line.starts_with("Depth") && !line.starts_with('#');
            text.lines().filter(tells).take(20).collect::<String>()
        };
        assert_eq!(answer(""), answer(" --seed 0"));
        assert_ne!(answer(""), answer(" --seed 7"));
        assert_eq!(answer(" --seed 7"), answer(&format!(" --seed 7 --server {}", server.url)));
    }
}

#[test]
fn estimates_show_their_error_and_equal_lines_say_so() {
    let lines = shown("analyze --game hexsymple --size 5 --nodes 300 --lines 2", "");
    assert!(lines.contains(" ± "), "{lines}");
    let (_, solved, _) = run(&["analyze", "w1/1b w 2", "--lines", "2"], "");
    assert!(solved.contains("(proven) (tied with 1)") && !solved.contains('±'), "{solved}");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.csv").display().to_string();
    shown(&format!("batch - --nodes 100 --seed 7 -o {path}"), "5/6/7/8/9/8/7/6/5 w 6\n");
    let table = fs::read_to_string(path).unwrap();
    let ends: Vec<&str> = table.trim_end().rsplitn(3, ',').collect();
    assert!(ends[0] == "7" && ends[1].parse::<f64>().unwrap() > 0.0, "{table}");
}

#[test]
fn x_wins_leaves_draws_out_in_every_command() {
    let drawn = "w1/1b w 2";
    let (_, table, _) = run(&["review", "-"], format!("[FEN \"{drawn}\"]\na1 *"));
    assert!(table.contains(" 0%    +0.0") && !table.contains("50%    +0.0"), "{table}");
    assert!(run(&["play", drawn], "hint\n").1.contains("(draw (proven))"));
}

#[test]
fn one_ply_is_drawn_and_a_table_has_a_row_for_each_turn() {
    let game = format!("[FEN \"{LAST_TURN}\"]\nc1 b3 *");
    let lesson = shown("review - --ply 1", &game);
    assert!(lesson.contains("b b W") && lesson.contains("c1 belonged on b3"), "{lesson}");
    assert!(shown("show --file -", &lesson).contains("w1w/wbw/bbw b 12"));
    let (status, _, errors) = run(&["review", "-", "--ply", "3"], &game);
    assert!(status == Some(2) && errors.contains("ends with ply 2"), "{errors}");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("turns.csv").display().to_string();
    shown(&format!("review - -o {path}"), &game.repeat(2).replace("*[", "*\n["));
    let table = fs::read_to_string(&path).unwrap();
    let rows: Vec<&str> = table.lines().collect();
    assert!(rows.len() == 5 && rows[0].starts_with("game_number,game,ply,"), "{table}");
    assert!(rows[3].starts_with(&format!("2,symple,1,first,{LAST_TURN},c1,b3,")), "{table}");
    assert!(rows[3].contains(",blunder,,c1>b3:"), "{table}");

    shown(&format!("review - -o {path}"), "[Variant \"hexxagon\"]\n*");
    assert_eq!(fs::read_to_string(path).unwrap(), format!("{}\n", rows[0]));
}

#[test]
fn why_explains_the_last_turn_here_and_on_a_server() {
    let server = Server::start(&[]);
    let (_, here, errors) = run(&["play", LAST_TURN], "why\nc1\nwhy\n");
    assert!(errors.contains("no turn has been played"), "{errors}");
    assert!(
        here.contains("c1 belonged on b3") && here.contains("The reply, b3. No better"),
        "{here}"
    );
    assert_eq!(run(&["play", LAST_TURN, "--server", &server.url], "c1\nwhy\n").1, here);
}

#[test]
fn a_game_outlasts_its_server() {
    let gone = Server::start(&[]).url.clone();
    let (status, shown, errors) =
        run(&["play", "--server", &gone, "--retry-for", "0s"], "a2\na4\n");
    assert_eq!(errors.matches("no answer from").count(), 2, "{errors}");
    assert!(status == Some(0) && shown.ends_with("Moves: a2\n"), "{shown}");
}
