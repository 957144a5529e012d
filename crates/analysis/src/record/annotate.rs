//! Working a review into a record: comments, glyphs and the better lines.

use std::collections::HashSet;

use sixfold_proto::v1::{Judgement, TurnReview};
use sixfold_rules::record::{Node, Record};

use crate::{Reason, Refusal};

/// Open the parts of a comment that a review owns, so that the next review can replace them.
const MARKER: &str = "[%review ";
const WHY: &str = " [%why ";
const JUDGEMENTS: [(Judgement, &str, u8); 3] = [
    (Judgement::Inaccuracy, "inaccuracy", 6),
    (Judgement::Mistake, "mistake", 2),
    (Judgement::Blunder, "blunder", 4),
];
/// Enough of the best line to show its idea.
const SHOWN_TURNS: usize = 4;

/// `path` is that of `review` in the request.
pub fn with_review(record: &Record, review: &[TurnReview], path: &str) -> Result<Record, Refusal> {
    let mut nodes: Vec<Node<String>> = record.nodes().iter().map(written).collect();
    let main_line = main_line(&nodes);
    let mut known: HashSet<_> =
        nodes.iter().map(|node| (node.parent, node.chosen.clone())).collect();
    for (index, turn) in review.iter().enumerate() {
        let played = (turn.ply as usize).checked_sub(1).and_then(|ply| main_line.get(ply));
        let Some(&played) = played.filter(|&&played| nodes[played].chosen == turn.played) else {
            let description = "its ply and played move are not those of a turn of the main line";
            return Err(Refusal::new(Reason::BadSetup, format!("{path}[{index}]"), description));
        };
        describe(&mut nodes[played], turn);
        let mut parent = nodes[played].parent;
        if turn.judgement() != Judgement::Unspecified && known.insert((parent, turn.best.clone())) {
            for chosen in turn.best_line.iter().take(SHOWN_TURNS) {
                nodes.push(Node::new(parent, chosen.clone()));
                parent = Some(nodes.len() - 1);
            }
        }
    }
    Record::from_nodes(record.start().clone(), &nodes)
        .map_err(|error| Refusal::new(error.kind.into(), path, error))
}

fn written(node: &Node) -> Node<String> {
    let Node { parent, chosen, comment, glyphs } = node.clone();
    Node { parent, chosen: chosen.to_string(), comment, glyphs }
}

/// Parents come first, so one pass meets each first child in turn.
fn main_line(nodes: &[Node<String>]) -> Vec<usize> {
    let mut line: Vec<usize> = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        if node.parent == line.last().copied() {
            line.push(index);
        }
    }
    line
}

fn describe(node: &mut Node<String>, turn: &TurnReview) {
    take_part(&mut node.comment, WHY);
    if let Some(earlier) = take_part(&mut node.comment, MARKER) {
        let judged = JUDGEMENTS.iter().find(|(_, name, _)| earlier.contains(name));
        node.glyphs.retain(|glyph| judged.is_none_or(|(.., given)| given != glyph));
    }
    let standing = turn.played_evaluation.unwrap_or_default();
    let (win, lead) = (100.0 * standing.first_win(), standing.first_lead());
    node.comment += &format!(" {MARKER}{win:.0}% {lead:+.1}");
    if let Some((_, name, glyph)) = JUDGEMENTS.iter().find(|(it, ..)| *it == turn.judgement()) {
        // Rounded down, so that no loss seems to have earned a worse judgement than it has.
        let win = (100.0 * turn.win_loss() + 1e-6).floor();
        let (points, best) = (turn.points_loss(), &turn.best);
        node.comment += &format!(" {name}: loses {win:.0}% and {points:.1} points, best {best}");
        if !node.glyphs.contains(glyph) {
            node.glyphs.push(*glyph);
        }
    }
    node.comment.push(']');
    if !turn.ideas.is_empty() || !turn.misplaced.is_empty() || turn.better_kind != 0 {
        node.comment += &format!("{WHY}{}]", turn.verdict.replace(']', ")"));
    }
}

fn take_part(comment: &mut String, marker: &str) -> Option<String> {
    let start = comment.find(marker)?;
    let length = comment[start..].find(']')?;
    Some(comment.drain(start..=start + length).collect())
}
