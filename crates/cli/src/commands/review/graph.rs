//! A small graph of the first player's expected result, in block characters.

use sixfold_proto::v1::{Judgement, TurnReview};

const ROWS: usize = 6;
const MOST_COLUMNS: usize = 72;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A column shows the last of its turns. A mark below it tells the worst of their faults.
pub fn draw(turns: &[TurnReview]) -> Vec<String> {
    let columns: Vec<&[TurnReview]> =
        turns.chunks(turns.len().div_ceil(MOST_COLUMNS).max(1)).collect();
    let width = (MOST_COLUMNS / columns.len().max(1)).min(3);
    let row = |row: usize| {
        let block = |turns: &&[TurnReview]| {
            let height = turns.last().map_or(0.0, first_share) * (8 * ROWS) as f64;
            let eighths = (height.round() as usize).saturating_sub(8 * row).min(8);
            EIGHTHS[eighths].to_string().repeat(width)
        };
        let label = match row {
            0 => "0%",
            _ if row == ROWS - 1 => "100%",
            _ => "",
        };
        format!("{label:>5}│{}│", columns.iter().map(block).collect::<String>())
    };
    let caret = |turns: &&[TurnReview]| {
        let mark = match turns.iter().map(TurnReview::judgement).max().unwrap_or_default() {
            Judgement::Unspecified => "",
            Judgement::Inaccuracy => ".",
            Judgement::Mistake | Judgement::Blunder => "^",
        };
        format!("{mark:^width$}")
    };
    let marks = format!("      {}", columns.iter().map(caret).collect::<String>());
    (0..ROWS).rev().map(row).chain([marks.trim_end().to_owned()]).collect()
}

/// The first player's expected result after a turn, a draw counting half.
fn first_share(turn: &TurnReview) -> f64 {
    let evaluation = turn.played_evaluation.unwrap_or_default();
    evaluation.first_win() + evaluation.draw() / 2.0
}

#[test]
fn a_column_is_as_high_as_the_win_chance() {
    let turn = |first_win: f64, judgement: &str| {
        let turn = serde_json::json!({"playedEvaluation": {"firstWin": first_win}, "judgement": judgement});
        serde_json::from_value::<TurnReview>(turn).unwrap()
    };
    let turns = [turn(1.0, "JUDGEMENT_UNSPECIFIED"), turn(0.25, "JUDGEMENT_BLUNDER")];
    let graph = draw(&turns);
    assert_eq!((&*graph[0], &*graph[4]), (" 100%│███   │", "     │███▄▄▄│"));
    assert_eq!(graph[5..], ["   0%│██████│", "          ^"]);
    assert_eq!(draw(&vec![turns[0].clone(); 144])[0].chars().count(), 7 + MOST_COLUMNS);
}
