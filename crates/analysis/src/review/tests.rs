use futures_util::TryStreamExt;
use serde_json::{Value, from_value, json};
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{self, Judgement, ReviewSummary, TurnKind, TurnReview};
use sixfold_rules::{Family, Game, Move, Position, Side};

use super::blame::repairs;
use super::comparison::{Comparison, Line};
use super::smoothing::reconcile;
use super::summary::Summary;
use super::verdict;
use crate::{Analyst, Capacity, Caps, Deadline, Refusal, wire};

/// White's last turn wins by joining its two groups on b3, and loses by growing one on c1.
const LAST_TURN: &str = "w1w/wbw/bb1 w 12";

fn line(first_win: f64, first_lead: f64, lead_error: f64) -> Line {
    let evaluation =
        json!({"firstWin": first_win, "firstLead": first_lead, "leadError": lead_error});
    Line { moves: vec![Move::Pass], evaluation: from_value(evaluation).unwrap() }
}

fn first_moves(family: Family, best: Line, played: Line) -> Comparison {
    Comparison::new(Side::First, family, played, vec![best])
}

async fn review(request: Value) -> Result<(Vec<TurnReview>, ReviewSummary), Refusal> {
    review_within(Caps::default(), request).await
}

async fn review_within(
    caps: Caps,
    request: Value,
) -> Result<(Vec<TurnReview>, ReviewSummary), Refusal> {
    let analyst = Analyst::new(Capacity::default(), caps, &mut Default::default());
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
        let turn = first_moves(Family::Grow, line(0.6, 3.0, 0.0), line(first_win, 1.0, 0.0));
        assert_eq!((turn.judgement(), turn.loss().points), (judgement, 2.0), "{first_win}");
    }
}

#[test]
fn the_greater_the_doubt_the_milder_the_judgement() {
    let with = |error| first_moves(Family::Grow, line(0.6, 3.0, error), line(0.3, 0.0, 0.0));
    let judgements = [0.7, 0.8, 1.1, 1.6].map(|error| with(error).judgement() as u8);
    assert_eq!(judgements, [3, 2, 1, 0]);
    assert_eq!(
        [2.9, 3.0].map(|error| with(error).loss().points),
        [3.0, 0.0],
        "a tie loses nothing"
    );
}

#[test]
fn a_decided_game_is_judged_by_its_points() {
    let judge = |family, points: f64| {
        first_moves(family, line(1.0, 40.0, 0.2), line(1.0, 40.0 - points, 0.2)).judgement() as u8
    };
    assert_eq!([2.4, 2.5, 5.0, 10.0].map(|points| judge(Family::Grow, points)), [0, 1, 2, 3]);
    assert_eq!([2.4, 10.0].map(|points| judge(Family::Flip, points)), [0, 1]);
}

#[test]
fn a_proven_win_still_has_a_margin_to_lose() {
    let won = |lead, error| {
        let mut line = line(1.0, lead, error);
        line.evaluation.set_proven(v1::Outcome::FirstWins);
        line
    };
    let judge = |error| first_moves(Family::Flip, won(20.0, error), won(16.0, 0.0)).judgement();
    assert_eq!([0.5, 2.5].map(judge), [Judgement::Inaccuracy, Judgement::Unspecified]);
}

#[test]
fn losses_are_the_movers_and_a_draw_counts_half() {
    let (win, mut draw) = (line(0.0, -4.0, 0.0), line(0.0, 0.0, 0.0));
    draw.evaluation.draw = Some(1.0);
    let loss = |mover| {
        let loss = Comparison::new(mover, Family::Flip, draw.clone(), vec![win.clone()]).loss();
        (loss.win, loss.points)
    };
    assert_eq!([loss(Side::Second), loss(Side::First)], [(0.5, 4.0), (0.0, 0.0)]);
}

/// The first player's chance after each turn with hindsight, from those after the best and the played.
fn graph(turns: &[(f64, f64)]) -> Vec<f64> {
    let line = |win: f64| line(win, 10.0 * (win - 0.5), 0.0);
    let turn = |&(best, played): &(f64, f64)| first_moves(Family::Flip, line(best), line(played));
    let (mut turns, mut standing): (Vec<_>, _) = (turns.iter().map(turn).collect(), None);
    let settle = |index| {
        let (turn, later) = turns[index..].split_first_mut().unwrap();
        reconcile(standing, turn, later.iter());
        standing.insert(turn.played.evaluation).first_win()
    };
    (0..3).map(settle).collect()
}

#[test]
fn the_graph_swings_at_a_fault_and_nowhere_else() {
    assert_eq!(graph(&[(0.5, 0.5), (0.51, 0.2), (0.22, 0.22)]), [0.5, 0.2, 0.22]);
    assert_eq!(graph(&[(0.5, 0.5), (0.5, 0.5), (0.8, 0.8)]), [0.72, 0.76, 0.8]);
    assert_eq!(graph(&[(0.5, 0.5), (0.7, 0.7), (0.5, 0.5)]), [0.5, 0.54, 0.5]);
}

#[test]
fn a_repair_changes_one_place_and_stones_that_share_a_group_change_together() {
    let repaired = |played, best| {
        let whole: Position = "w5w/7/7/3b3/7/7/w1w4 w 6".parse().unwrap();
        let Position::Grow(position) = &whole else { unreachable!() };
        let [played, best] = [played, best].map(|turn| whole.parse_move(turn).unwrap());
        wire::names(repairs(position, &played, &best))
    };
    assert_eq!(repaired("a2,a6,c2,g6", "b1,b7,g6"), ["a6,b1,g6", "a2,b7,c2,g6"]);
    assert_eq!(repaired("d2", "e6"), ["e6"]);
}

#[test]
fn a_verdict_tells_no_loss_of_nothing_and_lists_no_long_turn() {
    let words = |fields: Value| {
        let turn: TurnReview = from_value(fields).unwrap();
        let (played, best) = ("a1,b2,c3,d4".to_owned(), "a2,b2,c3,d4".to_owned());
        verdict(&TurnReview { played, best, loss_error: Some(0.4), ..turn })
    };
    assert_eq!(
        words(json!({"pointsLoss": 0.6, "winLoss": 0.001})),
        "No clear fault, though a turn with a2 may gain 0.6 ± 0.4 points."
    );
    assert_eq!(
        words(json!({"pointsLoss": 6, "judgement": "JUDGEMENT_MISTAKE"})),
        "Mistake: loses 6.0 ± 0.4 points. No one stone stands out. Best was a turn with a2."
    );
    let blaming = |points: f64| {
        let stone =
            json!({"played": ["a1"], "better": ["a2"], "pointsLoss": points, "lossError": 0.01});
        words(json!({"pointsLoss": 6, "judgement": "JUDGEMENT_MISTAKE", "misplaced": [stone]}))
    };
    assert!(blaming(6.0).ends_with("points. The stone on a1 belonged on a2."));
    assert!(blaming(4.0).ends_with("The stone on a1 belonged on a2, for 4.0 ± 0.1 points."));
}

#[test]
fn the_summary_skips_passes_and_keeps_the_costliest_turns() {
    let mut summary = Summary::new(&Position::start(Game::Ataxx));
    for (ply, loss) in (1..).zip([0.3, 0.0, 0.15, 0.15, 0.1, 0.45, 0.15, 0.05]) {
        let turn = first_moves(Family::Flip, line(0.5, 1.0, 0.0), line(0.5 - loss, 0.0, 0.0));
        let (mover, judgement) = (v1::Side::First.into(), turn.judgement().into());
        summary.add(&TurnReview {
            ply,
            mover,
            judgement,
            win_loss: Some(loss),
            ..Default::default()
        });
    }
    summary.add(&from_value(json!({"mover": "SIDE_SECOND", "played": "0000"})).unwrap());
    let summary = summary.finish();
    let (first, second) = (summary.first.unwrap(), summary.second.unwrap());
    assert_eq!(summary.turning_points, [1, 3, 4, 6, 7]);
    assert_eq!((first.inaccuracies(), first.mistakes(), first.blunders()), (1, 1, 5));
    assert!((first.accuracy() - 53.73).abs() < 0.01, "{}", first.accuracy());
    assert_eq!((second.turns, second.accuracy), (Some(0), None));
}

#[tokio::test]
async fn a_thrown_win_is_a_blunder_and_the_winning_move_loses_nothing() {
    let setup = |turn: &str| json!({"position": LAST_TURN, "moves": [turn]});
    let judge = async |turn| review(json!({"setup": setup(turn)})).await.unwrap();
    let (thrown, summary) = judge("c1").await;
    assert_eq!((&*thrown[0].best, thrown[0].judgement()), ("b3", Judgement::Blunder));
    assert_eq!(summary.turning_points, [1]);
    let (best, summary) = judge("b3").await;
    assert_eq!((best[0].win_loss(), summary.first.unwrap().accuracy()), (0.0, 100.0));
}

#[tokio::test]
async fn the_one_bad_stone_of_a_turn_is_named_with_its_idea() {
    // White's last link is k9. The group on c3 has its choice of cells too.
    let position = "2b3/3b3/1wwb1w2/1w2b1ww1/wwwwb2www/bbbbbb2b2/bbbbb1bb2/bbbbbbwbb/bbwbbw2/2wbbw1/2w1w1 w 12";
    let setup = json!({"position": position, "moves": ["b6,d4,k7,k11"]});
    let request = json!({"setup": setup, "limits": {"nodes": 12000}});
    let turn = review(request).await.unwrap().0.remove(0);
    let stone = &turn.misplaced[0];
    assert_eq!((stone.played.join(","), stone.better.join(",")), ("k7,k11".into(), "k9".into()));
    // A long search has the stone at about 7 points, and the whole turn at 8.
    assert_eq!((turn.judgement(), turn.second_look), (Judgement::Mistake, true));
    assert!(stone.points_loss() > turn.points_loss() / 2.0, "{turn:?}");
    let words = "It allows a cut at k9. In place of k7 and k11, it was better to play k9";
    assert!(turn.verdict.contains(words), "{turn:?}");
}

#[tokio::test]
async fn the_wrong_kind_of_turn_is_named_in_the_callers_notation() {
    let setup = json!({"position": "w1w/1bbb/bbbb1/bbbb/bbb w 12", "notation": "abstractplay", "moves": ["c5"]});
    let turn = review(json!({"setup": setup})).await.unwrap().0.remove(0);
    assert_eq!((turn.better_kind(), &*turn.best), (TurnKind::Grow, "e2"));
    assert!(turn.verdict.ends_with("It was time to grow, at e2."), "{}", turn.verdict);
}

#[tokio::test]
async fn one_ply_gets_a_close_look_within_the_caps_and_a_seed_another_search() {
    let setup = json!({"game": "hexsymple", "size": 5, "moves": ["a1", "e5", "c3"]});
    let look = async |seed: u64| {
        let request = json!({"setup": setup, "limits": {"nodes": 200}, "ply": 1, "seed": seed});
        review_within(Caps { nodes: 200, lines: 1, ..Caps::default() }, request).await.unwrap().0
    };
    let turns = look(0).await;
    assert!(matches!(&turns[..], [turn] if turn.ply == 1 && turn.second_look), "{turns:?}");
    assert_eq!(turns, look(0).await);
    assert_ne!(turns, look(1).await);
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
        (json!({"setup": {"moves": ["a2"]}, "ply": 2}), "ply"),
    ] {
        assert!(review(request).await.unwrap_err().to_string().starts_with(field));
    }
}
