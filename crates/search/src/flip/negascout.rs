//! NegaScout: the first move gets a full window, and the others only have to prove worse.

use arrayvec::ArrayVec;
use sixfold_rules::flip::{Action, Board, Geometry};

use super::kernel::Kernel;
use super::node::Node;
use super::ordering::MoveList;
use super::score::{MAX_PLY, Score, Window};
use super::selectivity::{Rank, Verdict};
use super::table::{Bound, Entry, Key};
use super::worker::{Searched, Worker};

/// The best that a node has found so far.
struct Best {
    score: Score,
    action: Action,
    /// The first moves that did not cut off.
    failed: ArrayVec<Action, 16>,
    tried: i32,
}

impl<G: Geometry, C: Kernel> Worker<'_, '_, G, C> {
    /// The score of `board` for the side to move. Outside the window it is a bound.
    #[inline(always)]
    pub fn search(&mut self, board: &Board<G>, node: Node) -> Searched<Score> {
        self.visit()?;
        if node.window.is_open() {
            self.variations[node.ply].clear();
        }
        if let Some(score) = Score::of_ending(board, node.ply) {
            return Ok(score);
        }
        if node.depth <= 0 || node.ply >= MAX_PLY - 1 {
            return Ok(self.standing(board, Key::of(board)).score);
        }
        self.cpu.run(
            #[inline(always)]
            || self.search_interior(board, node),
        )
    }

    #[inline(always)]
    fn search_interior(&mut self, board: &Board<G>, mut node: Node) -> Searched<Score> {
        let key = Key::of(board);
        self.shared.table.prefetch(key);
        // The evaluation hides the wait for the table.
        let standing = self.standing(board, key);
        if self.is_beyond_doubt(node, standing) {
            return Ok(standing.score);
        }
        let stored = self.shared.table.probe(key, node.ply);
        if !node.window.is_open() {
            match self.judge_node(node, standing, stored) {
                Verdict::Settled(score) => return Ok(score),
                Verdict::Search { depth } => node.depth = depth,
            }
        }
        let hint = stored.and_then(|entry| entry.hint(board));
        let best = self.search_moves(board, node, hint)?;
        let bound = Bound::of(best.score, node.window);
        if bound == Bound::Lower {
            self.orderer.reward(board, node.last.to(), best.action, &best.failed, node.depth);
        }
        let entry = Entry { action: best.action, score: best.score, bound, depth: node.depth };
        self.shared.table.store(key, node.ply, entry);
        Ok(best.score)
    }

    /// Tries the stored move, and only if that fails to cut off lists the others.
    #[inline(always)]
    fn search_moves(
        &mut self,
        board: &Board<G>,
        mut node: Node,
        hint: Option<Action>,
    ) -> Searched<Best> {
        let action = hint.unwrap_or(Action::PASS);
        let mut best = Best { score: -Score::INFINITE, action, failed: ArrayVec::new(), tried: 0 };
        if let Some(hinted) = hint {
            let score = -self
                .search(&board.after(hinted), node.child(hinted, node.depth - 1, node.window))?;
            if self.record(&mut best, &mut node, hinted, score) {
                return Ok(best);
            }
        }
        let mut room = MoveList::default();
        let moves = self.orderer.list(board, node.last.to(), self.breadth(board, node), &mut room);
        let (mut top, last_rank) = (None, self.last_rank(node));
        for (action, priority) in moves {
            let rank = Rank { tried: best.tried, gap: *top.get_or_insert(priority) - priority };
            if hint == Some(action) {
                continue;
            }
            if !best.score.is_loss() && rank.is_past(last_rank) {
                break;
            }
            let score = self.search_move(board, node, action, rank)?;
            if self.record(&mut best, &mut node, action, score) {
                break;
            }
        }
        Ok(best)
    }

    /// A later move is scouted at reduced depth, then at full depth, and searched with the whole
    /// window only if it has beaten alpha each time.
    #[inline(always)]
    pub fn search_move(
        &mut self,
        board: &Board<G>,
        node: Node,
        action: Action,
        rank: Rank,
    ) -> Searched<Score> {
        let (after, full_depth) = (board.after(action), node.depth - 1);
        let is_scouted = rank.tried > 0 && self.shared.settings.scout;
        let mut window = if is_scouted { Window::above(node.window.alpha) } else { node.window };
        let mut depth = full_depth - self.reduction(board, node, action, rank);
        loop {
            let score = -self.search(&after, node.child(action, depth, window))?;
            if score <= node.window.alpha {
                return Ok(score);
            } else if depth < full_depth {
                depth = full_depth;
            } else if node.window.is_open() && !window.is_open() {
                window = node.window;
            } else {
                return Ok(score);
            }
        }
    }

    /// Takes note of a move's score, and says whether it cuts off.
    #[inline(always)]
    fn record(&mut self, best: &mut Best, node: &mut Node, action: Action, score: Score) -> bool {
        best.tried += 1;
        best.score = best.score.max(score);
        if score > node.window.alpha {
            best.action = action;
            if node.window.is_open() {
                self.extend_variation(node.ply, action);
            }
            if score >= node.window.beta {
                return true;
            }
            node.window.alpha = score;
        }
        // Moves beyond the first few are too late in the order to be worth a penalty.
        let _ = best.failed.try_push(action);
        false
    }

    /// Makes `action` and the best line after it the best line from `ply`.
    pub fn extend_variation(&mut self, ply: usize, action: Action) {
        let (here, deeper) = self.variations.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(action);
        here[ply].extend(deeper[0].iter().copied());
    }
}
