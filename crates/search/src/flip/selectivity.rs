//! Where the search looks less far than its depth says.

use sixfold_rules::cpu::Cpu;
use sixfold_rules::flip::{Action, Board, Geometry};

use super::negascout::Node;
use super::score::{Score, Window};
use super::settings::PLY;
use super::table::Entry;
use super::worker::{Searched, Worker};

/// What to do with a node off the principal variation.
pub enum Verdict {
    Settled(Score),
    Search { depth: i32 },
}

/// How late a move comes in its node's order.
#[derive(Clone, Copy)]
pub struct Rank {
    /// The moves searched before it.
    pub tried: i32,
    /// How far its priority trails the highest.
    pub gap: i32,
}

impl<G: Geometry, C: Cpu> Worker<'_, '_, G, C> {
    /// Tries the cheap ways of settling a node: the table, its static score, and a null move.
    #[inline(always)]
    pub fn judge_node(
        &mut self,
        board: &Board<G>,
        node: Node,
        standing: Score,
        stored: Option<Entry>,
    ) -> Searched<Verdict> {
        let (settings, beta) = (self.shared.settings, node.window.beta);
        if let Some(entry) = stored
            && settings.table_cutoffs
            && entry.depth >= node.depth
            && entry.settles(node.window)
        {
            return Ok(Verdict::Settled(entry.score));
        }
        // An estimate says nothing about how a decided game ends.
        if beta.is_decisive() {
            return Ok(Verdict::Search { depth: node.depth });
        }
        let standing = refined(standing, stored);
        if self.is_beyond_doubt(node, standing) {
            return Ok(Verdict::Settled(standing));
        }
        let surplus = standing.get() - beta.get();
        if settings.null_move && surplus >= 0 && self.survives_null_move(board, node)? {
            return Ok(Verdict::Settled(beta));
        }
        let falls_short = settings.futility && surplus >= settings.reduce_margin && node.depth > 1;
        Ok(Verdict::Search { depth: node.depth - i32::from(falls_short) })
    }

    /// Whether the move that led here falls so far short that no search of this depth will save it.
    #[inline(always)]
    pub fn is_beyond_doubt(&self, node: Node, standing: Score) -> bool {
        let (settings, beta) = (self.shared.settings, node.window.beta);
        let margin = settings.drop_margin + settings.drop_margin_per_ply * node.depth;
        settings.futility
            && standing >= beta + margin
            && !node.window.is_open()
            && !beta.is_decisive()
    }

    /// Whether the mover is doing well enough even without its move. Near the end a move may be a
    /// burden, so there the answer would mean nothing.
    #[inline(always)]
    fn survives_null_move(&mut self, board: &Board<G>, node: Node) -> Searched<bool> {
        const FEWEST_VACANT: u32 = 10;
        if node.depth < 3 || node.last == Action::PASS || board.vacant().len() < FEWEST_VACANT {
            return Ok(false);
        }
        let depth = node.depth - 1 - self.shared.settings.null_reduction - node.depth / 4;
        let child = node.child(Action::PASS, depth, node.window);
        Ok(-self.search(&board.after(Action::PASS), child)? >= node.window.beta)
    }

    /// Whether a move, and with it all that follow, is too unpromising to search.
    #[inline(always)]
    pub fn is_too_late(&self, node: Node, rank: Rank) -> bool {
        let settings = self.shared.settings;
        let depth = node.depth + i32::from(node.window.is_open());
        settings.late_pruning
            && (rank.tried >= settings.moves_kept + settings.moves_kept_per_ply * depth * depth / 4
                || rank.gap > settings.gap_kept + settings.gap_kept_per_ply * depth)
    }

    /// The plies by which a late move's first search is shortened.
    #[inline(always)]
    pub fn reduction(&self, board: &Board<G>, node: Node, action: Action, rank: Rank) -> i32 {
        let settings = self.shared.settings;
        if rank.tried == 0 || node.depth < 2 || !settings.late_reductions {
            return 0;
        }
        let lateness =
            settings.reduction_by_rank * log2_in_16ths(node.depth) * log2_in_16ths(rank.tried + 1)
                / 256
                + settings.reduction_by_gap * rank.gap.min(1 << 14) / 256;
        let relief = i32::from(node.window.is_open()) * settings.principal_relief
            + i32::from(continues_fight(board, node.last, action)) * settings.fight_relief;
        ((lateness - relief + PLY / 2) / PLY).clamp(0, node.depth - 1)
    }
}

/// A stored score is a better guess than the static one, as far as its bound goes.
#[inline(always)]
fn refined(standing: Score, stored: Option<Entry>) -> Score {
    match stored {
        Some(entry) if !entry.score.is_decisive() && entry.settles(Window::above(standing)) => {
            entry.score
        }
        _ => standing,
    }
}

/// Whether a move flips back stones that the last move placed or turned.
#[inline(always)]
fn continues_fight<G: Geometry>(board: &Board<G>, last: Action, action: Action) -> bool {
    (board.flips(action.to()) & (G::near(last.to()) | last.to().into())).len() >= 2
}

/// The binary logarithm, drawn straight between powers of two.
#[inline(always)]
fn log2_in_16ths(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * (whole - 1) + ((number << 4) >> whole)
}
