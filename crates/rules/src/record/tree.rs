//! A game and its variations, kept as a flat list so that no walk over it needs deep recursion.

use super::{MAX_MOVES, MAX_NESTING};
use crate::{Error, Move, Position};

/// One move of a record, with what is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node<M = Move> {
    /// The index of the move before it, which comes earlier in the list; none at the start. Of the
    /// moves that share a parent, the first continues its line and the others are variations.
    pub parent: Option<usize>,
    /// The move.
    pub chosen: M,
    /// The comment that follows it.
    pub comment: String,
    /// PGN's numeric glyphs: 2 is `?`, 4 is `??` and 6 is `?!`.
    pub glyphs: Vec<u8>,
}

impl<M> Node<M> {
    /// A move about which nothing is said.
    pub fn new(parent: Option<usize>, chosen: M) -> Self {
        Self { parent, chosen, comment: String::new(), glyphs: Vec::new() }
    }
}

/// One game: its tags, its start, and a tree of legal moves. It displays as PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The comment before the first move.
    pub comment: String,
    pub(super) tags: Vec<(String, String)>,
    pub(super) start: Position,
    pub(super) nodes: Vec<Node>,
    /// The last move of the main line.
    pub(super) last: Option<usize>,
    /// The position after it.
    pub(super) end: Position,
}

impl Record {
    /// A game in which nobody has moved yet.
    pub fn new(start: Position) -> Self {
        let (comment, tags, nodes) = Default::default();
        Self { comment, tags, end: start.clone(), start, nodes, last: None }
    }

    /// Checks a tree of moves as people write them. An error's index is that of the node at fault.
    pub fn from_nodes(start: Position, written: &[Node<String>]) -> Result<Self, Error> {
        if written.len() > MAX_MOVES {
            return Err(too_many_moves());
        }
        let locate = |error: Error, index: usize| error.at_move(index, &written[index].chosen);
        if let Some(index) = (0..written.len()).find(|&index| written[index].parent >= Some(index))
        {
            return Err(locate(Error::notation("its parent must come before it"), index));
        }
        let children = Children::of(written);
        let mut record = Self::new(start);
        record.nodes = vec![Node::new(None, Move::Pass); written.len()];

        // Variations are checked before the line that they leave, so at most one position waits
        // for each level of nesting.
        let mut waiting = vec![(children.after(None), 0, 0, record.start.clone())];
        while let Some((siblings, done, nesting, mut position)) = waiting.pop() {
            let Some(&index) = siblings.iter().rev().nth(done) else { continue };
            let is_variation = done + 1 < siblings.len();
            if is_variation {
                waiting.push((siblings, done + 1, nesting, position.clone()));
            }
            let nesting = nesting + usize::from(is_variation);
            if nesting > MAX_NESTING {
                return Err(locate(nested_too_deep(), index));
            }
            let Node { parent, chosen, comment, glyphs } = written[index].clone();
            let chosen = play(&mut position, &chosen).map_err(|error| locate(error, index))?;
            record.nodes[index] = Node { parent, chosen, comment, glyphs };
            if nesting == 0 {
                (record.last, record.end) = (Some(index), position.clone());
            }
            waiting.push((children.after(Some(index)), 0, nesting, position));
        }
        Ok(record)
    }

    /// Adds a move to the main line, with a comment that may be empty.
    pub fn push(&mut self, chosen: &Move, comment: &str) -> Result<(), Error> {
        if self.nodes.len() == MAX_MOVES {
            return Err(too_many_moves());
        }
        let chosen = play(&mut self.end, &chosen.to_string())?;
        self.nodes.push(Node { comment: comment.to_owned(), ..Node::new(self.last, chosen) });
        self.last = Some(self.nodes.len() - 1);
        Ok(())
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the main line.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// Every move, in variations too.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The moves that were played.
    pub fn main_line(&self) -> Vec<Move> {
        let backwards = std::iter::successors(self.last, |&index| self.nodes[index].parent);
        let mut moves: Vec<Move> =
            backwards.map(|index| self.nodes[index].chosen.clone()).collect();
        moves.reverse();
        moves
    }
}

/// The moves that follow each move, and the start.
pub(super) struct Children(Vec<Vec<usize>>);

impl Children {
    pub fn of<M>(nodes: &[Node<M>]) -> Self {
        let mut lists = vec![Vec::new(); nodes.len() + 1];
        for (index, node) in nodes.iter().enumerate() {
            lists[Self::slot(node.parent)].push(index);
        }
        Self(lists)
    }

    pub fn after(&self, parent: Option<usize>) -> &[usize] {
        &self.0[Self::slot(parent)]
    }

    fn slot(parent: Option<usize>) -> usize {
        parent.map_or(0, |index| index + 1)
    }
}

/// Plays a move given as text, and returns its canonical form.
fn play(position: &mut Position, text: &str) -> Result<Move, Error> {
    let chosen = position.parse_move(text)?;
    position.play(&chosen)?;
    Ok(chosen)
}

pub(super) fn too_many_moves() -> Error {
    Error::notation(format!("a game has at most {MAX_MOVES} moves, its variations included"))
}

pub(super) fn nested_too_deep() -> Error {
    Error::notation(format!("variations nest at most {MAX_NESTING} deep"))
}
