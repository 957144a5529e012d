//! Iterative deepening over the first moves.

use sixfold_rules::cpu::Cpu;
use sixfold_rules::flip::{Action, Board, Geometry};

use super::negascout::Node;
use super::ordering::MoveList;
use super::proof::{Known, Prover};
use super::score::{Score, Window};
use super::selectivity::Rank;
use super::worker::{Searched, Variation, Worker};
use crate::{Limits, StopReason};

/// A first move, and what the search knows of it.
#[derive(Clone)]
pub struct Candidate {
    pub action: Action,
    /// From the last search in which it led its line.
    pub score: Option<Score>,
    /// The play expected after it.
    pub variation: Variation,
    pub known: Known,
    gap: i32,
}

/// The top of the tree.
#[derive(Clone)]
pub struct Root<G> {
    pub board: Board<G>,
    /// Best first. There is at least one.
    pub candidates: Vec<Candidate>,
    /// How many of them get a true score.
    pub lines: usize,
    /// The last depth that was searched to its end.
    pub depth: u32,
}

impl<G: Geometry, C: Cpu> Worker<'_, '_, G, C> {
    /// The root of a running game, with the first moves that `admits` lets through.
    pub fn root(&self, board: Board<G>, lines: usize, admits: impl Fn(Action) -> bool) -> Root<G> {
        let mut room = MoveList::default();
        let moves = self.orderer.list(&board, Action::PASS.to(), &mut room);
        let mut top = None;
        let candidate = |(action, priority)| Candidate {
            action,
            score: None,
            variation: Variation::new(),
            known: Known::NOTHING,
            gap: *top.get_or_insert(priority) - priority,
        };
        let candidates: Vec<_> =
            moves.filter(|&(action, _)| admits(action)).map(candidate).collect();
        Root { board, lines: lines.min(candidates.len()), candidates, depth: 0 }
    }

    /// Searches deeper and deeper, calling `progress` after each depth, until it has to stop.
    pub fn deepen(
        &mut self,
        root: &mut Root<G>,
        mut progress: impl FnMut(&mut Self, &Root<G>),
    ) -> StopReason {
        let last_depth = self
            .budget
            .limits()
            .depth
            .map_or(Limits::MAX_DEPTH, |depth| depth.clamp(1, Limits::MAX_DEPTH));
        let mut prover = Prover::default();
        loop {
            let searched = self.search_depth(root).and_then(|()| prover.examine(self, root));
            match searched {
                _ if root.is_solved() => return StopReason::Solved,
                Err(reason) => return reason,
                Ok(()) if root.depth >= last_depth => return StopReason::Depth,
                Ok(()) => progress(self, root),
            }
        }
    }

    /// Finds each line in turn, as the best of the moves that no earlier line has taken.
    pub fn search_depth(&mut self, root: &mut Root<G>) -> Searched<()> {
        let depth = root.depth as i32 + 1;
        for line in 0..root.lines {
            self.search_line(&root.board, &mut root.candidates[line..], depth)?;
            root.candidates[..=line].sort_by_key(|candidate| std::cmp::Reverse(candidate.score));
        }
        root.depth += 1;
        Ok(())
    }

    /// Starts with a narrow window around the last score, and widens it until the score is inside.
    fn search_line(
        &mut self,
        board: &Board<G>,
        candidates: &mut [Candidate],
        depth: i32,
    ) -> Searched<()> {
        const LEAST_DEPTH: i32 = 4;
        let settings = self.shared.settings;
        let mut width = settings.aspiration_width.max(1);
        let mut window = match candidates[0].score {
            Some(score) if settings.aspiration && depth >= LEAST_DEPTH && !score.is_decisive() => {
                Window { alpha: score - width, beta: score + width }
            }
            _ => Window::FULL,
        };
        loop {
            let node = Node { depth, ply: 0, window, last: Action::PASS };
            let score = self.cpu.run(
                #[inline(always)]
                || self.search_candidates(board, candidates, node),
            )?;
            width = (2 * width).min(Score::INFINITE.get());
            if score <= window.alpha {
                window.alpha = (score - width).max(Window::FULL.alpha);
            } else if score >= window.beta {
                window.beta = (score + width).min(Window::FULL.beta);
            } else {
                return Ok(());
            }
        }
    }

    /// A move that takes the lead goes to the front at once, so that a stop loses no work.
    #[inline(always)]
    fn search_candidates(
        &mut self,
        board: &Board<G>,
        candidates: &mut [Candidate],
        mut node: Node,
    ) -> Searched<Score> {
        let mut best = -Score::INFINITE;
        for index in 0..candidates.len() {
            let candidate = &mut candidates[index];
            // A move that has led before has outgrown the policy's doubts.
            let gap = if candidate.score.is_some() { 0 } else { candidate.gap };
            self.variations[1].clear();
            let score =
                self.search_move(board, node, candidate.action, Rank { tried: index as i32, gap })?;
            best = best.max(score);
            if score > node.window.alpha {
                candidate.score = Some(score);
                candidate.variation.clone_from(&self.variations[1]);
                candidates[..=index].rotate_right(1);
                if score >= node.window.beta {
                    break;
                }
                node.window.alpha = score;
            }
        }
        Ok(best)
    }
}
