//! Whole runs on local cores. Those on servers and queues are in `tests/e2e`.

use std::fs;
use std::future::pending;
use std::num::NonZeroUsize;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::Notify;

use super::*;

const START: &str = "x5o/7/7/7/7/7/o5x x";

/// A folder with an input file.
struct Folder(TempDir);

impl Folder {
    fn with(input: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in"), input).unwrap();
        Self(folder)
    }

    fn batch(&self) -> Batch {
        let defaults = serde_json::from_value(json!({"limits": {"nodes": 5}})).unwrap();
        let mut batch = Batch::open(&self.0.path().join("in"), defaults).unwrap();
        batch.keep_columns(Vec::new());
        batch
    }

    async fn run_until(
        &self,
        batch: Batch,
        out: &str,
        reporter: &dyn Reporter,
        stop: impl Future<Output = ()>,
    ) -> Result<Summary, Error> {
        let place = Place::Local(Cores::new(Some(NonZeroUsize::MIN)).unwrap());
        batch.run(&place, Some(&self.0.path().join(out)), reporter, stop).await
    }

    async fn run(&self, out: &str) -> Summary {
        self.run_until(self.batch(), out, &(), pending()).await.unwrap()
    }

    fn lines(&self, out: &str) -> Vec<String> {
        fs::read_to_string(self.0.path().join(out)).unwrap().lines().map(String::from).collect()
    }
}

#[tokio::test]
async fn a_table_keeps_the_users_numbers_and_defuses_their_formulas() {
    let folder = Folder::with(&format!("fen,note\n{START},-1.5\n{START},=1+1\n{START},plain\n"));
    folder.run("out.csv").await;
    let lines = folder.lines("out.csv");
    let notes: Vec<_> = lines.iter().map(|line| line.rsplit(',').next().unwrap()).collect();
    assert_eq!(notes, ["note", "-1.5", "'=1+1", "plain"]);
}

#[tokio::test]
async fn an_id_is_quoted_where_a_spreadsheet_could_split_it() {
    let folder = Folder::with(&format!("id,fen\nplain,{START}\n\"a,b\",{START}\n"));
    folder.run("out.tsv").await;
    let lines = folder.lines("out.tsv");
    let ids: Vec<_> = lines.iter().map(|line| line.split('\t').next().unwrap()).collect();
    assert_eq!(ids, ["id", "plain", "\"a,b\""]);
}

#[tokio::test]
async fn a_second_run_counts_what_the_first_has_written() {
    let folder = Folder::with(&format!("{START}\nx5o/7/7 x\n{START}\n"));
    for resumed in [0, 3] {
        let summary = folder.run("out.jsonl").await;
        assert_eq!((summary.items, summary.refused, summary.resumed), (3, 1, resumed));
        assert_eq!(folder.lines("out.jsonl").len(), 3);
    }
}

#[tokio::test]
async fn an_interrupted_run_writes_what_is_finished() {
    struct FirstResult(Notify);
    impl Reporter for FirstResult {
        fn progress(&self, so_far: &Summary) {
            if so_far.items == 1 {
                self.0.notify_one();
            }
        }
    }
    let quick = json!({"id": "quick", "setup": {"position": START}});
    let endless = json!({"id": "endless", "limits": {"time": "200s"}});
    let (folder, first) =
        (Folder::with(&format!("{quick}\n{endless}\n")), FirstResult(Notify::new()));
    let mut batch = folder.batch();
    batch.set_chunk_size(NonZeroUsize::MIN);
    let ending = folder.run_until(batch, "out.jsonl", &first, first.0.notified()).await;
    assert!(matches!(ending, Err(Error::Interrupted)), "{ending:?}");
    let [line] = &folder.lines("out.jsonl")[..] else { panic!("not one line") };
    assert_eq!(serde_json::from_str::<Value>(line).unwrap()["id"], "quick");
}

#[tokio::test]
async fn an_input_that_changes_during_the_run_fails_it() {
    let folder = Folder::with(&format!("{START}\n"));
    let batch = folder.batch();
    fs::write(folder.0.path().join("in"), format!("{START}\n{START}\n")).unwrap();
    let error = folder.run_until(batch, "out.jsonl", &(), pending()).await.unwrap_err();
    assert!(error.to_string().contains("changed during the run"), "{error}");
}
