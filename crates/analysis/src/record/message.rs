//! Between a `Record` message and a checked record.

use sixfold_proto::v1;
use sixfold_rules::record::{MAX_TOKENS, Node, Record};
use sixfold_rules::{Notation, Outcome, Side};

use super::{annotate, start_only};
use crate::{Caps, Reason, Refusal, setup, wire};

/// With these, a game of the most moves is still one that can be read back.
const MOST_GLYPHS: usize = MAX_TOKENS / 2;

pub fn from_record(record: &Record) -> v1::Record {
    let tag = |(name, value): &(String, String)| v1::Tag { name: name.into(), value: value.into() };
    let node = |node: &Node| v1::RecordMove {
        parent: node.parent.map(|parent| parent as u32),
        r#move: node.chosen.to_string(),
        comment: node.comment.clone(),
        glyphs: node.glyphs.iter().copied().map(u32::from).collect(),
    };
    let [first_player, second_player] =
        Side::BOTH.map(|side| record.player(side).unwrap_or_default().to_owned());
    v1::Record {
        tags: record.tags().iter().map(tag).collect(),
        start: Some(setup::at(record.start())),
        comment: record.comment.clone(),
        moves: record.nodes().iter().map(node).collect(),
        result: wire::outcome(record.outcome()).into(),
        first_player,
        second_player,
        main_line: wire::names(record.main_line()),
        review: Vec::new(),
        notes: Vec::new(),
    }
}

/// Checks the message at `path`.
pub fn to_record(mut game: v1::Record, path: &str, caps: &Caps) -> Result<Record, Refusal> {
    let mut record = tree(&mut game, path, caps)?;
    for (index, tag) in game.tags.iter().enumerate() {
        let refuse = |error| Refusal::from_rules(&format!("{path}.tags[{index}]"), error);
        record.set_tag(&tag.name, &tag.value).map_err(refuse)?;
    }
    for (side, name) in Side::BOTH.into_iter().zip([&game.first_player, &game.second_player]) {
        if !name.is_empty() {
            record.set_player(side, name);
        }
    }
    match game.result() {
        v1::Outcome::Unspecified => {}
        v1::Outcome::FirstWins => record.set_outcome(Outcome::Win(Side::First)),
        v1::Outcome::SecondWins => record.set_outcome(Outcome::Win(Side::Second)),
        v1::Outcome::Draw => record.set_outcome(Outcome::Draw),
    }
    record.comment = game.comment;
    Ok(record)
}

/// The start and the moves, with the review worked in.
fn tree(game: &mut v1::Record, path: &str, caps: &Caps) -> Result<Record, Refusal> {
    let start_path = format!("{path}.start");
    let start = start_only(game.start.take(), &start_path)?;
    if start.notation.parse() == Ok(Notation::AbstractPlay) {
        let (field, why) = (format!("{start_path}.notation"), "a record is in Sixfold's notation");
        return Err(Refusal::new(Reason::BadSetup, field, why));
    }
    let start = start.start().map_err(|error| Refusal::from_rules(&start_path, error))?;
    let field = if game.moves.is_empty() { "main_line" } else { "moves" };
    let nodes = nodes(game, path, caps)?;
    let record = Record::from_nodes(start, &nodes);
    let record = record.map_err(|error| Refusal::from_rules(path, error.in_field(field)))?;
    if game.review.is_empty() {
        return Ok(record);
    }
    annotate::with_review(&record, &game.review, &format!("{path}.review"))
}

/// The tree of moves or, without one, the main line.
fn nodes(game: &mut v1::Record, path: &str, caps: &Caps) -> Result<Vec<Node<String>>, Refusal> {
    if game.moves.is_empty() {
        caps.check_moves(&format!("{path}.main_line"), &game.main_line)?;
        let line = game.main_line.drain(..).enumerate();
        return Ok(line.map(|(index, chosen)| Node::new(index.checked_sub(1), chosen)).collect());
    }
    let field = format!("{path}.moves");
    if game.moves.len() > caps.moves as usize {
        let asked = format!("a list of {}", game.moves.len());
        return Err(Refusal::over_limit(&field, asked, "max-moves", caps.moves));
    }
    let glyphs: usize = game.moves.iter().map(|written| written.glyphs.len()).sum();
    if glyphs > MOST_GLYPHS {
        let asked = format!("a count of {glyphs} glyphs");
        return Err(Refusal::over_limit(&field, asked, "game-glyphs", MOST_GLYPHS));
    }
    game.moves.drain(..).enumerate().map(|(index, written)| node(written, index, path)).collect()
}

fn node(written: v1::RecordMove, index: usize, path: &str) -> Result<Node<String>, Refusal> {
    let glyphs = written.glyphs.into_iter().map(u8::try_from).collect::<Result<_, _>>();
    let glyphs = glyphs.map_err(|_| {
        let field = format!("{path}.moves[{index}].glyphs");
        Refusal::new(Reason::BadNotation, field, "a glyph is a number from 0 to 255")
    })?;
    let parent = written.parent.map(|parent| parent as usize);
    Ok(Node { parent, chosen: written.r#move, comment: written.comment, glyphs })
}
