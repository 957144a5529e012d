//! Which move to try next: the policy's opinion, corrected by what this search has seen.

use sixfold_rules::flip::{Action, Board, Geometry, Point};

use super::policy::{Outlook, POLICY_WEIGHTS};
use super::settings::Settings;

/// No board has more: at most one jump for each pair of cells at distance 2, and a clone a cell.
const MOST_MOVES: usize = 336;
/// A scan takes this many moves at a time.
const BLOCK: usize = 16;
const NO_MOVE: i32 = i32::MIN;

/// Room for a node's moves. A move and its priority are one number, so that finding the best is a
/// vector maximum.
pub struct MoveList([i32; MOST_MOVES]);

impl Default for MoveList {
    #[inline(always)]
    fn default() -> Self {
        Self([NO_MOVE; MOST_MOVES])
    }
}

/// Moves with their priorities, from the most promising down. Few are tried before a cutoff, so
/// each is picked by a scan and the list is never sorted.
pub struct BestFirst<'a> {
    blocks: &'a [[i32; BLOCK]],
    ceiling: i32,
}

impl Iterator for BestFirst<'_> {
    type Item = (Action, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<(Action, i32)> {
        let mut lanes = [NO_MOVE; BLOCK];
        for block in self.blocks {
            for lane in 0..BLOCK {
                lanes[lane] =
                    lanes[lane].max(if block[lane] < self.ceiling { block[lane] } else { NO_MOVE });
            }
        }
        let best = lanes.into_iter().fold(NO_MOVE, i32::max);
        self.ceiling = best;
        (best != NO_MOVE)
            .then(|| (Action::from_index(best as usize), best >> Action::COUNT.ilog2()))
    }
}

/// Which jumps are listed. Clones always are.
#[derive(Clone, Copy, PartialEq)]
pub enum Breadth {
    Full,
    /// Jumps that flip nothing are left out, unless there is no clone.
    NoIdleJumps,
}

/// Orders moves, and learns from cutoffs as it goes.
pub struct Orderer<'a> {
    policy: &'a [i16; POLICY_WEIGHTS],
    settings: &'a Settings,
    /// How often each action has cut off lately, for each side, in policy units.
    history: [[i16; Action::COUNT]; 2],
    /// The same for each target, as a reply to the opponent's last target.
    replies: [[i16; 64]; 64],
}

impl<'a> Orderer<'a> {
    pub fn new(policy: &'a [i16; POLICY_WEIGHTS], settings: &'a Settings) -> Self {
        Self { policy, settings, history: [[0; Action::COUNT]; 2], replies: [[0; 64]; 64] }
    }

    /// Disturbs the order a little, which makes for another search. Seed 0 leaves it alone.
    pub fn shake(&mut self, seed: u64) {
        const MOST: i16 = 40;
        if seed != 0 {
            let mut random = fastrand::Rng::with_seed(seed);
            self.replies.as_flattened_mut().fill_with(|| random.i16(-MOST..=MOST));
        }
    }

    /// Lists the moves of a running game. `last` is where the opponent has just arrived.
    #[inline(always)]
    pub fn list<'m, G: Geometry>(
        &self,
        board: &Board<G>,
        last: Point,
        breadth: Breadth,
        MoveList(moves): &'m mut MoveList,
    ) -> BestFirst<'m> {
        let history = &self.history[board.turn().index()];
        let mut count = 0;
        let mut push = |action: Action, prior: i32| {
            let priority = prior + i32::from(history[action.index()]);
            moves[count] = priority * Action::COUNT as i32 + action.index() as i32;
            count += 1;
        };
        if board.reach(board.ours()).is_empty() {
            push(Action::PASS, 0);
        }
        self.judge_moves(board, &self.replies[last.index()], breadth, push);
        BestFirst { blocks: &moves.as_chunks().0[..count.div_ceil(BLOCK)], ceiling: i32::MAX }
    }

    #[inline(always)]
    fn judge_moves<G: Geometry>(
        &self,
        board: &Board<G>,
        replies: &[i16; 64],
        breadth: Breadth,
        mut push: impl FnMut(Action, i32),
    ) {
        let (outlook, clones) = (Outlook::of(board), G::spread(board.ours()) & board.vacant());
        let mut landings = board.reach(board.ours());
        if breadth == Breadth::NoIdleJumps && !clones.is_empty() {
            landings = landings & G::spread(board.theirs());
        }
        for to in clones | landings {
            let (terms, reply) = (outlook.arrival(to), i32::from(replies[to.index()]));
            if clones.contains(to) {
                push(Action::clone_to(to), reply + self.weigh(terms));
            }
            if !landings.contains(to) {
                continue;
            }
            let idle = if board.flips(to).is_empty() { self.settings.idle_jump_penalty } else { 0 };
            let arrival = reply + self.weigh(terms.map(|term| term + 1)) - idle;
            for from in G::far(to) & board.ours() {
                let [gap, exposure] = outlook.departure(from);
                let departure = self.weigh([gap, exposure, outlook.overlap(from, to)]);
                push(Action::jump(from, to), arrival + departure);
            }
        }
    }

    #[inline(always)]
    fn weigh(&self, [a, b, c]: [usize; 3]) -> i32 {
        let weight = |term: usize| i32::from(self.policy[term % POLICY_WEIGHTS]);
        weight(a) + weight(b) + weight(c)
    }

    /// Favours a move that cut off over those that were tried before it. A deeper search moves the
    /// scores further towards their limits.
    #[inline(always)]
    pub fn reward<G: Geometry>(
        &mut self,
        board: &Board<G>,
        last: Point,
        best: Action,
        failed: &[Action],
        depth: i32,
    ) {
        let (settings, pull) =
            (self.settings, (self.settings.history_pull * depth * depth).min(512));
        let mut nudge = |action: Action, sign: i32| {
            let history = &mut self.history[board.turn().index()][action.index()];
            let reply = &mut self.replies[last.index()][action.to().index()];
            for (score, limit) in [(history, settings.history_limit), (reply, settings.reply_limit)]
            {
                *score += ((sign * limit - i32::from(*score)) * pull / 1024) as i16;
            }
        };
        failed.iter().for_each(|&action| nudge(action, -1));
        nudge(best, 1);
    }
}
