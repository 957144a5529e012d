//! One depth of search over the first moves.

use sixfold_rules::flip::{Action, Board, Geometry};

use super::kernel::Kernel;
use super::margin_bounds::MarginBounds;
use super::node::Node;
use super::ordering::{Breadth, MoveList};
use super::score::{Score, Window};
use super::selectivity::Rank;
use super::worker::{Searched, Variation, Worker};

/// A first move, and what the search knows of it.
#[derive(Clone)]
pub struct Candidate {
    pub action: Action,
    /// From the last search in which it led its line.
    pub score: Option<Score>,
    /// The play expected after it.
    pub variation: Variation,
    pub known: MarginBounds,
    /// The nodes spent on it.
    pub nodes: u64,
    gap: i32,
}

impl Candidate {
    /// The move and the play expected after it.
    pub fn line(&self) -> impl Iterator<Item = Action> {
        std::iter::once(self.action).chain(self.variation.iter().copied())
    }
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
    /// The best score of each of those depths.
    pub scores: Vec<Score>,
    /// For how many depths the best move has stayed the same.
    pub steady_depths: usize,
}

impl<G> Root<G> {
    pub fn put_wins_first(&mut self) {
        self.candidates.sort_by_key(|candidate| !candidate.known.wins());
    }
}

impl<G: Geometry, C: Kernel> Worker<'_, '_, G, C> {
    /// The root of a running game, with the first moves that `admits` lets through.
    pub fn root(&self, board: Board<G>, lines: usize, admits: impl Fn(Action) -> bool) -> Root<G> {
        let mut room = MoveList::default();
        let moves = self.orderer.list(&board, Action::PASS.to(), Breadth::Full, &mut room);
        let mut top = None;
        let candidate = |(action, priority)| Candidate {
            action,
            score: None,
            variation: Variation::new(),
            known: MarginBounds::at_sight(&board.after(action)),
            nodes: 0,
            gap: *top.get_or_insert(priority) - priority,
        };
        let candidates: Vec<_> =
            moves.filter(|&(action, _)| admits(action)).map(candidate).collect();
        let lines = lines.min(candidates.len());
        let mut root =
            Root { board, lines, candidates, depth: 0, scores: Vec::new(), steady_depths: 0 };
        root.put_wins_first();
        root
    }

    /// Finds each line in turn, as the best of the moves that no earlier line has taken.
    pub fn search_depth(&mut self, root: &mut Root<G>) -> Searched<()> {
        let (depth, leader) = (root.depth as i32 + 1, root.candidates[0].action);
        for line in 0..root.lines {
            self.search_line(&root.board, &mut root.candidates[line..], depth)?;
            root.candidates[..=line].sort_by_key(|candidate| std::cmp::Reverse(candidate.score));
        }
        let best = &root.candidates[0];
        root.steady_depths = if best.action == leader { root.steady_depths + 1 } else { 0 };
        root.scores.extend(best.score);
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
            let (rank, nodes_before) = (Rank { tried: index as i32, gap }, self.nodes);
            let score = self.search_move(board, node, candidate.action, rank)?;
            candidate.nodes += self.nodes - nodes_before;
            best = best.max(score);
            if score > node.window.alpha {
                candidate.score = Some(score);
                // A score above the window comes without a variation.
                if score < node.window.beta {
                    candidate.variation.clone_from(&self.variations[1]);
                }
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
