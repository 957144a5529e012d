use futures_util::TryStreamExt;
use serde_json::{Value, from_value, json};
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{Judgement, Line, ReviewSummary, Side, TurnReview};
use sixfold_rules::{Game, Position};

use super::summary::Summary;
use super::turn::compare;
use crate::{Analyst, Capacity, Caps, Deadline, Refusal};

fn line(first: &str, first_win: f64, draw: f64, first_lead: f64) -> Line {
    let evaluation = json!({"firstWin": first_win, "draw": draw, "firstLead": first_lead});
    from_value(json!({"moves": [first], "evaluation": evaluation})).unwrap()
}

async fn review(request: Value) -> Result<(Vec<TurnReview>, ReviewSummary), Refusal> {
    let analyst = Analyst::new(Capacity::default(), Caps::default(), &mut Default::default());
    let stream = analyst.unwrap().review(from_value(request).unwrap(), Deadline::default())?;
    let mut items: Vec<_> = stream.map_ok(|reply| reply.item.unwrap()).try_collect().await?;
    let Some(Item::Summary(summary)) = items.pop() else { panic!("the summary comes last") };
    let turns = items.into_iter().map(|item| match item {
        Item::Turn(turn) => turn,
        Item::Summary(_) => panic!("there is one summary"),
    });
    Ok((turns.collect(), summary))
}

#[test]
fn judgements_begin_at_their_thresholds() {
    for (first_win, judgement) in [
        (0.551, Judgement::Unspecified),
        (0.55, Judgement::Inaccuracy),
        (0.501, Judgement::Inaccuracy),
        (0.5, Judgement::Mistake),
        (0.45, Judgement::Blunder),
    ] {
        let turn = compare(Side::First, &line("a", 0.6, 0.0, 3.0), &line("b", first_win, 0.0, 1.0));
        assert_eq!((turn.judgement(), turn.points_loss()), (judgement, 2.0), "{first_win}");
    }
}

#[test]
fn losses_are_the_movers_and_a_draw_counts_half() {
    let (win, draw) = (line("win", 0.0, 0.0, -4.0), line("draw", 0.0, 1.0, 0.0));
    let turn = compare(Side::Second, &win, &draw);
    assert_eq!((turn.win_loss(), turn.points_loss(), &*turn.best), (0.5, 4.0, "win"));
    let turn = compare(Side::First, &win, &draw);
    assert_eq!((turn.win_loss(), turn.points_loss(), &*turn.best), (0.0, 0.0, "draw"));
}

#[test]
fn the_summary_skips_passes_and_keeps_the_costliest_turns() {
    let mut summary = Summary::new(&Position::start(Game::Ataxx));
    for (ply, loss) in (1..).zip([0.3, 0.0, 0.15, 0.15, 0.1, 0.45, 0.15, 0.05]) {
        let (best, played) = (line("a", 0.5, 0.0, 0.0), line("b", 0.5 - loss, 0.0, 0.0));
        summary.add(&TurnReview { ply, ..compare(Side::First, &best, &played) });
    }
    let pass = line("0000", 0.5, 0.0, 0.0);
    summary.add(&compare(Side::Second, &pass, &pass));
    let summary = summary.finish();
    let (first, second) = (summary.first.unwrap(), summary.second.unwrap());
    assert_eq!(summary.turning_points, [1, 3, 4, 6, 7]);
    assert_eq!((first.inaccuracies(), first.mistakes(), first.blunders()), (1, 1, 5));
    assert!((first.accuracy() - 53.73).abs() < 0.01, "{}", first.accuracy());
    assert_eq!((second.turns, second.accuracy), (Some(0), None));
}

#[tokio::test]
async fn a_thrown_win_is_a_blunder_and_the_winning_move_loses_nothing() {
    // White's last turn wins by joining its two groups, and loses by growing one.
    let setup = |turn: &str| json!({"position": "w1w/wbw/bb1 w 12", "moves": [turn]});
    let judge = async |turn| review(json!({"setup": setup(turn)})).await.unwrap();
    let (thrown, summary) = judge("c1").await;
    assert_eq!((&*thrown[0].best, thrown[0].judgement()), ("b3", Judgement::Blunder));
    assert_eq!(summary.turning_points, [1]);
    let (best, summary) = judge("b3").await;
    assert_eq!((best[0].win_loss(), summary.first.unwrap().accuracy()), (0.0, 100.0));
}

#[tokio::test]
async fn turns_come_in_order_whatever_the_budget() {
    for nodes in [1, 2000] {
        let setup = json!({"moves": ["A1-C3", "a4", "c4", "e1e3"]});
        let (turns, _) = review(json!({"setup": setup, "limits": {"nodes": nodes}})).await.unwrap();
        let played: Vec<_> = turns.iter().map(|turn| (turn.ply, &*turn.played)).collect();
        assert_eq!(played, [(1, "a1c3"), (2, "a4"), (3, "c4"), (4, "e1e3")]);
    }
}

#[tokio::test]
async fn a_bad_request_is_refused_before_any_search() {
    for (request, field) in [
        (json!({"setup": {"moves": ["a2", "a2"]}}), "setup.moves[1]"),
        (json!({"setup": {"game": "symple"}, "limits": {"depth": 2}}), "limits.depth"),
        (json!({"setup": {"game": "symple", "pending": ["a1"]}}), "setup.pending"),
    ] {
        assert!(review(request).await.unwrap_err().to_string().starts_with(field));
    }
}
