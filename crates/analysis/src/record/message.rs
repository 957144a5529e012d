//! Between a `Record` message and a checked record.

use sixfold_proto::v1;
use sixfold_rules::record::{Node, Record};
use sixfold_rules::{Notation, Outcome, Side};

use super::{annotate, start_only};
use crate::{Caps, Reason, Refusal, setup, wire};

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
    if game.moves.len() > caps.moves as usize {
        let asked = format!("a list of {}", game.moves.len());
        return Err(Refusal::over_limit(&format!("{path}.moves"), asked, "max-moves", caps.moves));
    }
    let start_path = format!("{path}.start");
    let start = start_only(game.start.take(), &start_path)?;
    if start.notation.parse() == Ok(Notation::AbstractPlay) {
        let (field, why) = (format!("{start_path}.notation"), "a record is in Sixfold's notation");
        return Err(Refusal::new(Reason::BadSetup, field, why));
    }
    let start = start.start().map_err(|error| Refusal::from_rules(&start_path, error))?;
    let nodes = game.moves.drain(..).enumerate().map(|(index, written)| node(written, index, path));
    let nodes = nodes.collect::<Result<Vec<_>, _>>()?;
    let record = Record::from_nodes(start, &nodes);
    let record = record.map_err(|error| Refusal::from_rules(path, error.in_field("moves")))?;
    if game.review.is_empty() {
        return Ok(record);
    }
    annotate::with_review(&record, &game.review, &format!("{path}.review"))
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
