//! Node and time limits, stopping and snapshots.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use sixfold_rules::Game;
use sixfold_search::{Limits, Observer, Report, Request, StopReason};

use crate::{analyze, checked, request, self_play, stage, start};

#[derive(Default)]
struct Watcher {
    questions: u64,
    stop_at: Option<u64>,
    snapshots: Vec<Report>,
}

impl Observer for Watcher {
    fn should_stop(&mut self) -> bool {
        self.questions += 1;
        self.stop_at.is_some_and(|question| self.questions >= question)
    }

    fn snapshot(&mut self, report: &Report) {
        self.snapshots.push(report.clone());
    }
}

#[test]
fn one_node_a_turn_plays_a_legal_game_on_every_board() {
    for game in [Game::Hexsymple, Game::Symple] {
        for size in game.sizes() {
            let penalty = 2 + 2 * (u32::from(size) % 6);
            let end = self_play(start(game.name(), size.into(), penalty), 1).pop().unwrap();
            let report = sixfold_search::analyze(&request(&end, 1), &mut ()).unwrap();
            assert_eq!((report.lines.len(), report.stop), (0, Some(StopReason::GameOver)));
        }
    }
}

#[test]
fn a_node_budget_is_spent_exactly() {
    let position = stage(start("hexsymple", 6, 6), 70);
    for (lines, threads) in [(1, 1), (3, 1), (1, 3), (3, 2)] {
        for nodes in [1, 2, 31, 32, 33, 200, 777] {
            let report = analyze(&Request { lines, threads, ..request(&position, nodes) });
            assert_eq!((report.nodes, report.stop), (nodes, Some(StopReason::Nodes)));
            assert_eq!(report.lines.len(), lines);
        }
    }
}

#[test]
fn a_time_limit_ends_the_search_and_the_solver() {
    for position in [start("hexsymple", 13, 6), start("symple", 5, 2), start("symple", 4, 2)] {
        for (milliseconds, lines, threads) in [(0, 1, 1), (2, 4, 1), (2, 1, 2)] {
            let limits = Limits::time(Duration::from_millis(milliseconds));
            let request = Request { limits, lines, threads, ..Request::new(position.clone()) };
            assert_eq!(analyze(&request).stop, Some(StopReason::Time));
        }
    }
}

#[test]
fn a_search_that_is_stopped_before_it_starts_has_all_its_lines() {
    let request = Request { lines: 3, explain: true, ..request(&start("symple", 15, 6), u64::MAX) };
    let report = sixfold_search::analyze(&request, &mut &AtomicBool::new(true)).unwrap();
    let report = checked(&request, report);
    assert_eq!((report.lines.len(), report.stop), (3, Some(StopReason::Stopped)));
    assert!(report.nodes < 64, "{} nodes are more than one playout", report.nodes);
}

#[test]
fn the_observer_is_asked_at_every_evaluation_and_obeyed() {
    // An evaluation of these boards takes up to 2, 1 and 4 nodes. The solver has the second.
    for (position, nodes) in [
        (start("hexsymple", 5, 6), 50..=200),
        (start("symple", 4, 2), 50..=101),
        (start("hexsymple", 7, 6), 100..=400),
    ] {
        let mut watcher = Watcher { stop_at: Some(100), ..Watcher::default() };
        let report = sixfold_search::analyze(&request(&position, u64::MAX), &mut watcher).unwrap();
        assert_eq!(report.stop, Some(StopReason::Stopped));
        assert!(nodes.contains(&report.nodes), "{}", report.nodes);
    }
}

#[test]
fn snapshots_are_whole_reports_and_change_nothing() {
    for lines in [1, 3] {
        let request = Request { lines, ..request(&stage(start("hexsymple", 6, 4), 60), 1_000) };
        let mut watcher = Watcher::default();
        let watched = sixfold_search::analyze(&request, &mut watcher).unwrap();
        assert_eq!(checked(&request, watched), analyze(&request));
        assert!(watcher.snapshots.len() >= 3);
        assert!(watcher.snapshots.is_sorted_by(|earlier, later| earlier.nodes < later.nodes));
        for snapshot in watcher.snapshots {
            assert_eq!((snapshot.stop, snapshot.lines.len()), (None, lines));
            checked(&request, snapshot);
        }
    }
}
