//! Ataxx moves as pychess and Fairy-Stockfish write them.

use crate::error::{Quoted, one_of};
use crate::moves::parse_hop;
use crate::{Cell, Content, Error, Move, Position};

enum Written<'a> {
    /// `P@b7`
    Drop(Cell),
    /// `Pe4`, with the column or row of the source where several stones could jump: `Ped4`, `P7d6`.
    Leap { source: &'a str, to: Cell },
}

/// Whether a word has the form of that notation, which no other has.
pub(crate) fn is_move(text: &str) -> bool {
    read(text).is_some()
}

fn read(text: &str) -> Option<Written<'_>> {
    let rest = text.strip_prefix('P')?;
    if let Some(cell) = rest.strip_prefix('@') {
        return cell.parse().ok().map(Written::Drop);
    }
    let (source, to) = rest.split_at_checked(rest.len().checked_sub(2)?)?;
    let is_source = source.len() <= 2 && source.bytes().all(|byte| byte.is_ascii_alphanumeric());
    Some(Written::Leap { source, to: to.parse().ok().filter(|_| is_source)? })
}

/// The same move in Sixfold's notation, if the text is in theirs.
pub(super) fn translate(position: &Position, text: &str) -> Result<Option<Move>, Error> {
    let is_own = |cell| position.content(cell) == Content::Stone(position.turn());
    Ok(match (read(text), position) {
        (Some(Written::Drop(to)), _) => Some(Move::Clone(to)),
        // A pass is a stone's move onto itself.
        (Some(Written::Leap { to, .. }), _) if is_own(to) => Some(Move::Pass),
        (Some(_), _) if position.ending().is_some() => return Err(Error::game_over()),
        (Some(Written::Leap { source, to }), Position::Flip(flip)) => {
            Some(only_jump(flip.legal_moves(), source, to, text)?)
        }
        _ => matches!(parse_hop(text), Ok((Some(from), to)) if from == to).then_some(Move::Pass),
    })
}

fn only_jump(mut moves: Vec<Move>, source: &str, target: Cell, text: &str) -> Result<Move, Error> {
    moves.retain(|legal| match legal {
        Move::Jump { from, to } => *to == target && from.to_string().contains(source),
        _ => false,
    });
    let problem = match &moves[..] {
        [only] => return Ok(only.clone()),
        [] => format!("no such stone can jump to {target}"),
        several => format!("{} could be {}", Quoted(text), one_of(several)),
    };
    Err(Error::illegal(problem, [target]))
}
