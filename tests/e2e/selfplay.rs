//! `sixfold selfplay`

use std::collections::HashSet;
use std::fs;

use serde_json::Value;
use sixfold_rules::{Setup, record};

use crate::harness::{Server, run_with_input as run, sixfold, stdout_of};

fn selfplay(options: &str) -> String {
    stdout_of(sixfold().arg("selfplay").args(options.split(' ')))
}

#[test]
fn games_differ_at_every_level_and_follow_from_the_seed_anywhere() {
    let server = Server::start(&[]);
    for options in ["--level 1,10", "--game hexsymple --size 5 --level 10"] {
        let options = format!("{options} --nodes 60 --games 3 --seed 5");
        let pgn = selfplay(&options);
        let games = record::read(&pgn, &Setup::default()).map(|entry| entry.record.unwrap());
        let finished = games.filter(|game| game.end().outcome().is_some());
        assert_eq!(finished.map(|game| game.main_line()).collect::<HashSet<_>>().len(), 3);
        assert_eq!(selfplay(&format!("{options} --workers 3 --server {}", server.url)), pgn);
        assert_ne!(selfplay(&format!("{options}0")), pgn);
    }
}

#[test]
fn positions_go_through_a_batch_with_their_results() {
    let folder = tempfile::tempdir().unwrap();
    let options = "--game symple --size 3 --balance any --games 2 --level 1 --seed 1";
    let pgn = selfplay(options);
    let game = record::read(&pgn, &Setup::default()).last().unwrap().record.unwrap();
    for name in ["p.csv", "p.tsv", "p.jsonl"] {
        let path = folder.path().join(name);
        selfplay(&format!("{options} -o {}", path.display()));
        let (status, replies, errors) =
            run(&["batch", "-", "--nodes", "9", "--keep-columns"], fs::read(path).unwrap());
        assert_eq!(status, Some(0), "{errors}");
        let last: Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
        assert_eq!(last["id"], format!("2:{}", game.main_line().len() - 1));
        assert_eq!(last["analysis"]["balance"], "any");
        assert_eq!(last["columns"]["result"], game.tag("Result").unwrap());
    }
}

#[test]
fn what_cannot_be_played_or_written_is_refused() {
    let cases: [(&[&str], &str); _] = [
        (&["w1w/wbw/bb1 w 12", "--games", "2", "--level", "10"], "only 1 different game"),
        (&["wb/bb w 2"], "not over"),
        (&["--level", "1,2,3"], "one level or two"),
        (&["--level", "1", "-o", "/dev/null/a.xlsx"], "not as .xlsx"),
        (&["--game", "symple", "--depth", "2"], "depth"),
    ];
    for (arguments, saying) in cases {
        let (status, _, errors) = run(&[&["selfplay"], arguments].concat(), "");
        assert!(status == Some(2) && errors.contains(saying), "{arguments:?}: {errors}");
    }
}
