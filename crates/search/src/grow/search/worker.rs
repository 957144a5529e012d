//! One thread's playouts.

use fastrand::Rng;

use super::Task;
use super::exchange::{Account, Exchange};
use super::explorer::{Explorer, Log};
use super::guide::Guide;
use super::judge::Judge;
use super::lessons::Lessons;
use super::nomination::Contender;
use super::tree::Tree;
use crate::grow::credit::{Credit, Zones};
use crate::grow::playout::{Board, MAX_ZONES};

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
    judge: Judge<'a>,
    /// Plays the lines of answers. It keeps snapshots from changing what `judge` remembers.
    pub narrator: Judge<'a>,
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
    /// What the network expected before each turn of the playout but the first.
    outlooks: Vec<Zones>,
    expected: Expectation,
}

impl<'a> Worker<'a> {
    pub fn new(task: &'a Task<'a>, number: usize) -> Self {
        let variance = task.settings.noise * task.root.vacancies as f32;
        let explained_cells = if task.request.explain { task.grid.cells.len() } else { 0 };
        Self {
            task,
            lessons: &task.lessons[number],
            account: (task.request.threads > 1).then(Account::default),
            judge: Judge::new(task),
            narrator: Judge::new(task),
            tree: Tree::new(1),
            contest: Tree::new(0),
            ownership: vec![0.0; explained_cells],
            owned: 0.0,
            random: Rng::with_seed(number as u64),
            log: Log::default(),
            board: task.root.clone(),
            outlooks: Vec::new(),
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
            deviation: self.expected.variance.sqrt().max(self.task.settings.least_deviation),
            local_deviation: self
                .expected
                .local_variance
                .sqrt()
                .max(self.task.settings.least_deviation),
            playouts: self.lessons.playouts() as f32,
        }
    }

    /// Plays one game out, from the root or from a contender's turn, and learns from it. Returns the
    /// nodes that this has cost.
    pub fn play_out(&mut self, contender: Option<(usize, &Contender)>) -> u64 {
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
        let (board, judge) = (&mut self.board, &mut self.judge);
        let first_ply = board.ply;
        self.outlooks.clear();
        while !explorer.is_done(board) {
            if task.is_deep && board.ply > first_ply {
                self.outlooks.push(judge.appraise(board));
            }
            judge.play_turn(board, std::mem::take(&mut pending), &mut explorer);
        }
        let points = explorer.look_back(judge.appraise(board), &self.outlooks, board.ply);
        let lead = points.iter().sum();
        explorer.record(lead);
        explorer.learn(0..board.ply - self.outlooks.len(), self.expected.compare(task, &points));
        // Lesser contenders show games that nobody means to play.
        if task.request.explain && contender.is_none_or(|(index, _)| index == 0) {
            let ownership = judge.ownership(board, &mut explorer);
            self.note_ownership(&ownership);
        }
        self.lessons.count_playout();
        if let Some(account) = &mut self.account {
            account.walks.extend(self.log.walk(lead));
        }
        self.judge.bill()
    }

    /// The account, and the tree of the run under way.
    pub fn books(&mut self, is_contest: bool) -> Option<(&mut Account, &mut Tree)> {
        Some((self.account.as_mut()?, if is_contest { &mut self.contest } else { &mut self.tree }))
    }

    pub fn is_due_to_settle(&self) -> bool {
        let interval = self.task.settings.exchange_interval as u64;
        self.account.as_ref().is_some_and(|account| account.is_due(self.lessons, interval))
    }

    /// Gives the other threads what this one has learnt, and takes what they have.
    pub fn settle(&mut self, exchange: &Exchange, is_contest: bool) {
        let lessons = self.lessons;
        if let Some((account, tree)) = self.books(is_contest) {
            exchange.settle(account, lessons, tree);
        }
    }

    fn note_ownership(&mut self, latest: &[f32]) {
        self.owned += 1.0;
        let rate = 1.0 / self.owned.min(LONG_MEMORY);
        for (chance, latest) in self.ownership.iter_mut().zip(latest) {
            *chance += rate * (latest - *chance);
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
