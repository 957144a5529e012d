//! Where the search looks less far than its depth says.

use sixfold_rules::flip::{Action, Board, Geometry};

use super::kernel::Kernel;
use super::network::{Estimate, USUAL_DOUBT};
use super::node::Node;
use super::ordering::Breadth;
use super::score::{Score, Window};
use super::settings::PLY;
use super::table::Entry;
use super::worker::Worker;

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

impl Rank {
    #[inline(always)]
    pub fn is_past(self, last: Self) -> bool {
        self.tried > last.tried || self.gap > last.gap
    }
}

impl<G: Geometry, C: Kernel> Worker<'_, '_, G, C> {
    /// Tries the cheap ways of settling a node, which are the table and its static score.
    #[inline(always)]
    pub fn judge_node(&self, node: Node, standing: Estimate, stored: Option<Entry>) -> Verdict {
        let (settings, beta) = (self.shared.settings, node.window.beta);
        if let Some(entry) = stored
            && settings.table_cutoffs
            && entry.depth >= node.depth
            && entry.settles(node.window)
        {
            return Verdict::Settled(entry.score);
        }
        // An estimate says nothing about how a decided game ends.
        if beta.is_decisive() {
            return Verdict::Search { depth: node.depth };
        }
        let standing = Estimate { score: refined(standing.score, stored), ..standing };
        if self.is_beyond_doubt(node, standing) {
            return Verdict::Settled(standing.score);
        }
        let falls_short = settings.futility && standing.clears(beta, settings.reduce_margin);
        Verdict::Search { depth: (node.depth - i32::from(falls_short)).max(1) }
    }

    /// Whether the move that led here falls so far short that no search of this depth will save it.
    #[inline(always)]
    pub fn is_beyond_doubt(&self, node: Node, standing: Estimate) -> bool {
        let (settings, beta) = (self.shared.settings, node.window.beta);
        let margin = settings.drop_margin + settings.drop_margin_per_ply * node.depth;
        settings.futility
            && standing.clears(beta, margin)
            && !node.window.is_open()
            && !beta.is_decisive()
    }

    /// Which jumps a node lists. Listing them is most of its cost, and few are ever searched.
    #[inline(always)]
    pub fn breadth(&self, board: &Board<G>, node: Node) -> Breadth {
        /// With fewer vacant cells, a jump may be the only way to wait.
        const FEWEST_VACANT: u32 = 9;
        let settings = self.shared.settings;
        let depth = node.depth + i32::from(node.window.is_open());
        let may_idle = depth > settings.idle_jump_depth || board.vacant().len() < FEWEST_VACANT;
        if may_idle { Breadth::Full } else { Breadth::NoIdleJumps }
    }

    /// The last rank that is worth a search.
    #[inline(always)]
    pub fn last_rank(&self, node: Node) -> Rank {
        let settings = self.shared.settings;
        if !settings.late_pruning {
            return Rank { tried: i32::MAX, gap: i32::MAX };
        }
        let depth = node.depth + i32::from(node.window.is_open());
        Rank {
            tried: settings.moves_kept + settings.moves_kept_per_ply * depth * depth / 4 - 1,
            gap: settings.gap_kept + settings.gap_kept_per_ply * depth,
        }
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
        let is_fight = settings.fight_relief > 0 && continues_fight(board, node.last, action);
        let relief = i32::from(node.window.is_open()) * settings.principal_relief
            + i32::from(is_fight) * settings.fight_relief;
        ((lateness - relief + PLY / 2) / PLY).clamp(0, node.depth - 1)
    }
}

impl Estimate {
    /// Whether the score is above `bar` by a margin that is stated for the usual doubt.
    #[inline(always)]
    fn clears(self, bar: Score, margin: i32) -> bool {
        self.score >= bar + margin * self.doubt / USUAL_DOUBT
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
