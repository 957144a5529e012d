//! The outputs and the jobs that the release left, taken up by the same commands of this build.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use sixfold_search::ENGINE;

use super::broker::Broker;
use super::detached::fetch;
use super::{Desk, assert_ends};
use crate::harness::{Server, released};

const RELEASED: &str = "sixfold-0.1.0-4";
/// How many items the half-done outputs hold, and how many the waiting job has results for.
const DONE: usize = 6;

/// A command that the release ran on `book.jsonl`, and the output that it began.
#[derive(Clone, Copy)]
struct Begun {
    out: &'static str,
    limits: &'static [&'static str],
}

/// Its job on the broker is finished.
const CSV: Begun = Begun { out: "half.csv", limits: &["--nodes", "12500"] };
/// Its job on the broker is waiting. Each version searches with its own default budget.
const JSON_LINES: Begun = Begun { out: "half.jsonl", limits: &[] };

impl Begun {
    fn desk(self) -> Desk {
        let desk = desk_with_the_book();
        for name in [self.out, &self.journal()] {
            fs::copy(released(name), desk.path(name)).unwrap();
        }
        desk
    }

    fn journal(self) -> String {
        format!("{}.resume", self.out)
    }

    fn command(self, desk: &Desk, options: &[&str]) -> Command {
        desk.sixfold(&[&["batch", "in", "-o", self.out], self.limits, options].concat())
    }

    /// The release's rows, and then those that this build gives for the rest of the book.
    fn completed(self) -> String {
        let rest: String = text("book.jsonl").split_inclusive('\n').skip(DONE).collect();
        // Blank lines keep the line numbers.
        let desk = Desk::with("\n".repeat(DONE) + &rest);
        assert_ends(&mut self.command(&desk, &[]), 3, "5 items, 1 refused");
        let new = self.in_released_columns(desk.read(self.out));
        let rows = new.split_inclusive('\n').filter(|row| !row.starts_with("id,"));
        text(self.out) + &rows.collect::<String>()
    }

    /// A table without `lead_error` and `seed`, which hold no commas.
    fn in_released_columns(self, output: String) -> String {
        if !output.starts_with("id,") || output.starts_with(text(self.out).as_str()) {
            return output;
        }
        output.lines().map(|row| row.rsplitn(3, ',').last().unwrap().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn assert_is_completed(self, desk: &Desk, options: &[&str]) {
        let change = format!("changes: {RELEASED} from item 1, and now {ENGINE} from item 7.");
        assert_ends(&mut self.command(desk, options), 3, &change);
        assert_eq!(desk.read(self.out), self.completed());
        let journal: Value = serde_json::from_str(&desk.read(&self.journal())).unwrap();
        let engines =
            json!([{"engine": RELEASED, "first_item": 1}, {"engine": ENGINE, "first_item": 7}]);
        assert_eq!(journal["engines"], engines);
    }

    #[track_caller]
    fn assert_one_engine_is_refused(self, desk: &Desk, options: &[&str]) {
        let files = || [self.out, &self.journal()].map(|name| desk.read(name));
        let (before, mix) = (files(), format!("would mix {RELEASED} with {ENGINE}"));
        assert_ends(self.command(desk, options).arg("--one-engine"), 2, &mix);
        assert_eq!(files(), before);
    }
}

fn text(name: &str) -> String {
    fs::read_to_string(released(name)).unwrap()
}

fn desk_with_the_book() -> Desk {
    Desk::with(text("book.jsonl"))
}

fn states(broker: &Broker) -> Vec<[Value; 2]> {
    broker.jobs().iter().map(|job| [job["state"].clone(), job["engine"].clone()]).collect()
}

#[test]
fn a_half_done_output_is_finished_locally_unless_one_engine_is_asked_for() {
    for begun in [CSV, JSON_LINES] {
        let desk = begun.desk();
        begun.assert_one_engine_is_refused(&desk, &[]);
        begun.assert_is_completed(&desk, &[]);

        let both = format!("several engines: {RELEASED} from item 1, {ENGINE} from item 7.");
        assert_ends(&mut begun.command(&desk, &[]), 3, &both);
        begun.assert_one_engine_is_refused(&desk, &[]);
    }
}

#[test]
fn a_half_done_output_still_refuses_other_limits_and_another_input() {
    let desk = CSV.desk();
    assert_ends(&mut CSV.command(&desk, &["--depth", "1"]), 2, "other limits");
    fs::write(desk.path("in"), text("book.jsonl").replace("b2 f6", "b2 f5")).unwrap();
    let mut piped = desk.sixfold(&[&["batch", "-", "-o", CSV.out], CSV.limits].concat());
    assert_ends(piped.stdin(fs::File::open(desk.path("in")).unwrap()), 2, "another input");
    assert_eq!(desk.read(CSV.out), text(CSV.out));
}

#[test]
fn a_half_done_output_is_finished_on_upgraded_servers() {
    let (desk, server) = (CSV.desk(), Server::start(&[]));
    let options = ["--server", server.address(), "--retry-for", "0s"];
    CSV.assert_one_engine_is_refused(&desk, &options);
    CSV.assert_is_completed(&desk, &options);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_half_done_output_is_finished_on_a_queue_that_lacks_its_job() {
    let (desk, broker) = (CSV.desk(), Broker::start(&[]).await);
    let (_worker, url) = (broker.worker(), broker.url());
    CSV.assert_one_engine_is_refused(&desk, &["--queue", &url]);
    assert!(broker.jobs().is_empty());
    CSV.assert_is_completed(&desk, &["--queue", &url]);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_finished_job_is_collected_without_a_worker() {
    let broker = Broker::restore(&released("broker")).await;
    let url = broker.url();
    let id = broker.jobs()[0]["id"].as_str().unwrap().to_owned();
    let (elsewhere, host) = (Desk::with(""), ["--queue", &url]);
    assert_ends(&mut fetch(&elsewhere, &id, CSV.out, host), 1, "run its batch command again");
    for (desk, flags) in [(desk_with_the_book(), &[][..]), (CSV.desk(), &["--one-engine"])] {
        let origin = format!("is from engine {RELEASED}, and has its results");
        assert_ends(CSV.command(&desk, flags).args(["--queue", &url]), 3, &origin);
        assert_eq!(CSV.in_released_columns(desk.read(CSV.out)), text("finished.csv"));
    }
    assert_ends(&mut fetch(&elsewhere, &id, CSV.out, host), 3, "11 items");
    assert_eq!(CSV.in_released_columns(elsewhere.read(CSV.out)), text("finished.csv"));
    assert_eq!(states(&broker), [["done", RELEASED], ["waiting", RELEASED]]);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_waiting_job_is_finished_by_new_workers() {
    let broker = Broker::restore(&released("broker")).await;
    let (desk, url, _worker) = (desk_with_the_book(), broker.url(), broker.worker());
    JSON_LINES.assert_one_engine_is_refused(&desk, &["--queue", &url]);
    assert_eq!(states(&broker), [["done", RELEASED], ["waiting", RELEASED]]);

    let moved = format!("is from engine {RELEASED}. Workers of {ENGINE} now get");
    assert_ends(&mut JSON_LINES.command(&desk, &["--queue", &url, "--detach"]), 0, &moved);
    JSON_LINES.assert_is_completed(&desk, &["--queue", &url]);
    assert_eq!(states(&broker), [["done", RELEASED], ["done", ENGINE]]);

    let (elsewhere, options) = (desk_with_the_book(), ["--queue", &url, "--one-engine"]);
    assert_ends(&mut JSON_LINES.command(&elsewhere, &options), 2, "would mix");
    assert!(!elsewhere.read(JSON_LINES.out).contains(ENGINE));
}
