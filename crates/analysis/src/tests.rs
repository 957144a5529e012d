//! What replies say. The service's own behaviour is tested in `tests/e2e`.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, from_value, json};
use sixfold_proto::v1::{Analysis, TurnKind};

use super::*;
use crate::search::Search;

fn analysed(request: Value, is_stopped: bool) -> Analysis {
    analyze(from_value(request).unwrap(), &AtomicBool::new(is_stopped)).unwrap()
}

#[test]
fn only_a_search_that_ran_its_course_is_reproducible() {
    assert!(analysed(json!({"limits": {"nodes": 100}}), false).reproducible);
    assert!(!analysed(json!({"limits": {"depth": 60}}), true).reproducible);
}

#[test]
fn a_search_has_the_threads_that_it_was_granted_and_not_those_that_it_asked_for() {
    let found = |threads: u32| {
        let request = json!({"limits": {"nodes": 50_000}, "options": {"threads": threads}});
        let search = Search::new(from_value(request).unwrap(), &Caps::NONE).unwrap();
        let Analysis { lines, nodes, depth, .. } = search.run(1, &mut ()).unwrap();
        (lines, nodes, depth)
    };
    assert_eq!(found(4), found(1));
}

#[test]
fn a_later_line_is_tied_only_if_it_is_as_good_as_the_first() {
    // Either clone takes o's only stone, and the jump does not.
    let tied = |position: &str, only: [&str; 2]| {
        let options = json!({"lines": 2, "only": only});
        let request =
            json!({"setup": {"position": position}, "limits": {"depth": 2}, "options": options});
        Vec::from_iter(analysed(request, false).lines.iter().map(|line| line.tied))
    };
    let position = "7/7/7/2x1o2/7/7/7 x";
    assert_eq!(tied(position, ["d5", "d3"]), [false, true]);
    assert_eq!(tied(position, ["d5", "c4a4"]), [false, false]);
}

#[test]
fn a_grow_explanation_has_the_cells_the_groups_and_each_kind_of_turn() {
    let setup = json!({"position": "w2/3/2b w 4"});
    let request = json!({"setup": setup, "limits": {"nodes": 200}, "options": {"explain": true}});
    let explanation = analysed(request, false).explanation.unwrap();
    let owner = |name: &str| explanation.ownership.iter().find(|it| it.cell == name).unwrap();
    assert!((0.0..=1.0).contains(&owner("b2").first_owns()));
    assert_eq!(explanation.groups.len(), 2);
    let kinds = Vec::from_iter(explanation.best_turns.iter().map(|turn| turn.kind()));
    assert_eq!(kinds, [TurnKind::Place, TurnKind::Grow]);
}

#[test]
fn a_state_has_its_pending_cells_in_canonical_form() {
    let setup = from_value(json!({"game": "symple", "size": 3, "pending": [" B2"]})).unwrap();
    assert_eq!(describe(setup, &Caps::default()).unwrap().pending, ["b2"]);
}
