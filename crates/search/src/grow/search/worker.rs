//! One thread's playouts.

use fastrand::Rng;
use sixfold_rules::Side;

use super::Task;
use super::exchange::{Account, Exchange};
use super::explorer::{Explorer, Log};
use super::guide::Guide;
use super::lessons::Lessons;
use super::nomination::Contender;
use super::tree::Tree;
use crate::grow::credit::{Credit, Zones};
use crate::grow::playout::{Board, MAX_ZONES, Player};

/// Running means follow about this many playouts, as the play in them keeps changing.
const MEMORY: f32 = 50.0;
/// The same for ownership, which is drawn and should not flicker.
const LONG_MEMORY: f32 = 2_000.0;

/// What a thread has come to expect of a playout.
struct Expectation {
    playouts: f32,
    points: Zones,
    variance: f32,
    local_variance: f32,
}

pub struct Worker<'a> {
    task: &'a Task<'a>,
    lessons: &'a Lessons,
    /// Only in a search with several threads.
    account: Option<Account>,
    pub player: Player<'a>,
    /// The tree of the open search.
    pub tree: Tree,
    /// The tree with a root for each contender.
    pub contest: Tree,
    /// The chance that each cell, in reading order, ends up White's. Empty unless it was asked for.
    pub ownership: Vec<f32>,
    /// The playouts that `ownership` has seen.
    owned: f32,
    random: Rng,
    log: Log,
    board: Board,
    expected: Expectation,
}

impl<'a> Worker<'a> {
    pub fn new(task: &'a Task<'a>, number: usize) -> Self {
        let variance = task.root.vacancies as f32;
        let explained_cells = if task.request.explain { task.grid.cells.len() } else { 0 };
        Self {
            task,
            lessons: &task.lessons[number],
            account: (task.request.threads > 1).then(Account::default),
            player: Player::new(task.cpu, &task.grid),
            tree: Tree::new(1),
            contest: Tree::new(0),
            ownership: vec![0.0; explained_cells],
            owned: 0.0,
            random: Rng::with_seed(number as u64),
            log: Log::default(),
            board: task.root.clone(),
            expected: Expectation {
                playouts: 0.0,
                points: [0.0; MAX_ZONES],
                variance,
                local_variance: variance / 2.0,
            },
        }
    }

    pub fn guide(&self) -> Guide<'a> {
        Guide {
            task: self.task,
            lessons: self.lessons,
            deviation: self.expected.variance.sqrt().max(1.0),
            local_deviation: self.expected.local_variance.sqrt().max(1.0),
            playouts: self.lessons.playouts() as f32,
        }
    }

    /// Plays one game out, from the root or from a contender's turn, and learns from it.
    pub fn play_out(&mut self, contender: Option<(usize, &Contender)>) {
        let (task, guide) = (self.task, self.guide());
        self.board.clone_from(&task.root);
        let (root, mut pending) = match contender {
            Some((index, contender)) => {
                self.board.play(&task.grid, &contender.stones);
                ((&mut self.contest, index), &[][..])
            }
            None => ((&mut self.tree, 0), &task.pending[..]),
        };
        let mut explorer = Explorer::new(guide, &mut self.random, &mut self.log, root);
        let (board, player) = (&mut self.board, &mut self.player);
        while board.vacancies > 0 && !guide.is_at_horizon(board) {
            player.play_turn(board, std::mem::take(&mut pending), &mut explorer);
        }
        let points = player.appraise(board, task.weights);
        let lead = points.iter().sum();
        explorer.learn(lead, self.expected.compare(task, &points));
        // Lesser contenders show games that nobody means to play.
        if task.request.explain && contender.is_none_or(|(index, _)| index == 0) {
            while board.vacancies > 0 {
                player.play_turn(board, &[], &mut explorer);
            }
            self.note_ownership();
        }
        self.lessons.count_playout();
        if let Some(account) = &mut self.account {
            account.walks.extend(self.log.walk(lead));
        }
    }

    /// The account, and the tree of the run under way.
    pub fn books(&mut self, is_contest: bool) -> Option<(&mut Account, &mut Tree)> {
        Some((self.account.as_mut()?, if is_contest { &mut self.contest } else { &mut self.tree }))
    }

    pub fn is_due_to_settle(&self) -> bool {
        self.account.as_ref().is_some_and(|account| account.is_due(self.lessons))
    }

    /// Gives the other threads what this one has learnt, and takes what they have.
    pub fn settle(&mut self, exchange: &Exchange, is_contest: bool) {
        let lessons = self.lessons;
        if let Some((account, tree)) = self.books(is_contest) {
            exchange.share_lessons(account, lessons);
            exchange.share_walks(account, tree);
        }
    }

    fn note_ownership(&mut self) {
        self.owned += 1.0;
        let rate = 1.0 / self.owned.min(LONG_MEMORY);
        for (chance, &(_, spot)) in self.ownership.iter_mut().zip(&self.task.grid.cells) {
            *chance += rate * (f32::from(self.board.holds(Side::First, spot)) - *chance);
        }
    }
}

impl Expectation {
    /// Measures a playout's surprise, and expects a little more of the same.
    fn compare(&mut self, task: &Task, points: &Zones) -> Credit {
        if self.playouts == 0.0 {
            self.points = *points;
        }
        let credit = task.kernel.credit(points, &self.points);
        self.playouts += 1.0;
        let rate = 1.0 / self.playouts.min(MEMORY);
        for (expected, points) in self.points.iter_mut().zip(points) {
            *expected += rate * (points - *expected);
        }
        let rate = 1.0 / (self.playouts + 2.0).min(4.0 * MEMORY);
        self.variance += rate * (credit.whole * credit.whole - self.variance);
        self.local_variance += rate * (task.kernel.mean_square(&credit) - self.local_variance);
        credit
    }
}
