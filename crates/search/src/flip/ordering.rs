//! Which move to try next: the policy's opinion, corrected by what this search has seen.

use arrayvec::ArrayVec;
use sixfold_rules::flip::{Action, Board, Geometry, Point};

use super::policy::{Outlook, POLICY_WEIGHTS};
use super::settings::Settings;

/// No board has more: at most one jump for each pair of cells at distance 2, and a clone a cell.
const MOST_MOVES: usize = 336;

/// Moves with their priorities. Each is one number, so that finding the best is a vector maximum.
#[derive(Default)]
pub struct MoveList(ArrayVec<i32, MOST_MOVES>);

impl MoveList {
    #[inline(always)]
    fn push(&mut self, action: Action, priority: i32) {
        self.0.push(priority * Action::COUNT as i32 + action.index() as i32);
    }

    /// The moves from the most promising down, with their priorities.
    #[inline(always)]
    pub fn best_first(&self) -> BestFirst<'_> {
        BestFirst { moves: &self.0, ceiling: i32::MAX }
    }
}

/// Few moves are tried before a cutoff, so each is picked by a scan and the list is never sorted.
pub struct BestFirst<'a> {
    moves: &'a [i32],
    ceiling: i32,
}

impl Iterator for BestFirst<'_> {
    type Item = (Action, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<(Action, i32)> {
        let mut best = i32::MIN;
        for &packed in self.moves {
            best = best.max(if packed < self.ceiling { packed } else { i32::MIN });
        }
        self.ceiling = best;
        (best != i32::MIN)
            .then(|| (Action::from_index(best as usize), best >> Action::COUNT.ilog2()))
    }
}

/// Orders moves, and learns from cutoffs as it goes.
pub struct Orderer<'a> {
    policy: &'a [i16; POLICY_WEIGHTS],
    settings: &'a Settings,
    /// How often each action has cut off lately, for each side.
    history: [[i16; Action::COUNT]; 2],
    /// The same for each target, as a reply to the opponent's last target.
    replies: [[i16; 64]; 64],
}

impl<'a> Orderer<'a> {
    /// History scores stay within this, in policy units.
    const HISTORY_LIMIT: i32 = 512;

    pub fn new(policy: &'a [i16; POLICY_WEIGHTS], settings: &'a Settings) -> Self {
        Self { policy, settings, history: [[0; Action::COUNT]; 2], replies: [[0; 64]; 64] }
    }

    #[inline(always)]
    fn weight(&self, term: usize) -> i32 {
        self.policy[term % POLICY_WEIGHTS].into()
    }

    /// Lists the moves of a running game. `last` is where the opponent has just arrived.
    #[inline(always)]
    pub fn list<G: Geometry>(&self, board: &Board<G>, last: Point, moves: &mut MoveList) {
        let targets = board.reach(board.ours());
        if targets.is_empty() {
            return moves.push(Action::PASS, 0);
        }
        let outlook = Outlook::of(board);
        let mut departures = [0; 64];
        for from in G::spread(G::spread(targets)) & board.ours() {
            let [gap, exposure] = outlook.departure(from);
            departures[from.index()] = self.weight(gap) + self.weight(exposure);
        }
        for to in targets {
            let [a, b, c] = outlook.arrival(to);
            if G::near(to).meets(board.ours()) {
                let action = Action::clone_to(to);
                let prior = self.weight(a) + self.weight(b) + self.weight(c);
                moves.push(action, prior + self.experience(board, last, action));
            }
            let idle = if board.flips(to).is_empty() { self.settings.idle_jump_penalty } else { 0 };
            let arrival = self.weight(a + 1) + self.weight(b + 1) + self.weight(c + 1) - idle;
            for from in G::far(to) & board.ours() {
                let action = Action::jump(from, to);
                let prior =
                    arrival + departures[from.index()] + self.weight(outlook.overlap(from, to));
                moves.push(action, prior + self.experience(board, last, action));
            }
        }
    }

    #[inline(always)]
    fn experience<G: Geometry>(&self, board: &Board<G>, last: Point, action: Action) -> i32 {
        let history = self.history[board.turn().index()][action.index()];
        let reply = self.replies[last.index()][action.to().index()];
        ((i32::from(history) + i32::from(reply)) * self.settings.history_weight.min(1024)) >> 8
    }

    /// Favours a move that cut off over those that were tried before it.
    #[inline(always)]
    pub fn reward<G: Geometry>(
        &mut self,
        board: &Board<G>,
        last: Point,
        best: Action,
        failed: &[Action],
        depth: i32,
    ) {
        let bonus = (8 * depth * depth).min(Self::HISTORY_LIMIT / 2);
        let mut nudge = |action: Action, change: i32| {
            let history = &mut self.history[board.turn().index()][action.index()];
            for score in [history, &mut self.replies[last.index()][action.to().index()]] {
                *score += (change - i32::from(*score) * bonus / Self::HISTORY_LIMIT) as i16;
            }
        };
        failed.iter().for_each(|&action| nudge(action, -bonus));
        nudge(best, bonus);
    }
}
