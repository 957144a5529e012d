//! Building a legal turn out of a chooser's answers. Every legal turn can come about.

use sixfold_rules::Balance;
use sixfold_rules::cpu::CpuPath;

use super::chains::{Chains, spots};
use super::features::Context;
use super::survey::{Survey, link};
use super::{Board, Chooser, Grid, Kind, Question, Spot, Topic};

/// A playout chooses among at most about this many placements.
const PLACEMENT_SAMPLE: u32 = 32;

/// When a group that has an open cell may go without a stone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Skipping {
    Never,
    /// If other groups' growth could still close all of its cells.
    IfShared,
    /// In a balance turn that may grow any of the groups.
    Freely,
}

/// The working space for playing turns on one grid.
pub struct Player<'a> {
    cpu: CpuPath,
    pub(super) grid: &'a Grid,
    pub(super) survey: Box<Survey>,
    pub(super) chains: Chains,
    pub(super) context: Context,
    stones: Vec<Spot>,
}

impl<'a> Player<'a> {
    pub fn new(cpu: CpuPath, grid: &'a Grid) -> Self {
        let (survey, chains, context, stones) = Default::default();
        Self { cpu, grid, survey, chains, context, stones }
    }

    /// Plays a turn that includes the `pending` growth, and returns its stones, growth first.
    pub fn play_turn(
        &mut self,
        board: &mut Board,
        pending: &[Spot],
        chooser: &mut impl Chooser,
    ) -> &[Spot] {
        self.look(board);
        self.stones.clear();
        pending.iter().for_each(|&spot| self.grow_at(board, spot));
        match self.choose_kind(board, chooser) {
            Kind::Place => _ = self.place(board, chooser),
            Kind::Grow => self.grow_all(board, chooser),
            Kind::Balance => self.balance(board, chooser),
        }
        board.play(self.grid, &self.stones);
        &self.stones
    }

    /// Surveys the board for the side to move.
    pub(super) fn look(&mut self, board: &mut Board) {
        let mover = board.mover.index();
        self.survey.update(self.cpu, self.grid, board);
        self.chains.gather(self.grid, &self.survey, board.last_group[mover]);
        self.context = Context::new(self.grid, board, &self.survey);
        board.live[mover] = self.chains.live.len() as u32;
    }

    fn choose_kind(&self, board: &Board, chooser: &mut impl Chooser) -> Kind {
        let liberties = self.survey.census.liberties;
        if liberties == 0 {
            return Kind::Place;
        } else if liberties == board.vacancies {
            return Kind::Grow;
        }
        let allowed = [self.stones.is_empty(), true, board.may_balance()];
        let features = self.context.kinds(board, &self.survey, &self.chains);
        let kinds = Kind::ALL.into_iter().filter(|&kind| allowed[kind as usize]);
        let options = kinds.map(|kind| (kind.option(board.ply), features(kind)));
        chooser.choose(ask(Topic::Kind, board), options).map_or(Kind::Grow, Kind::of_option)
    }

    fn balance(&mut self, board: &Board, chooser: &mut impl Chooser) {
        match board.balance {
            Balance::Any => _ = self.grow_each(board, chooser, Skipping::Freely),
            Balance::All => self.grow_all(board, chooser),
        }
        if !self.place(board, chooser) {
            self.grow_each(board, chooser, Skipping::Never);
        }
    }

    /// Grows until the set is complete: a skipped group that nobody blocked has to grow after all.
    fn grow_all(&mut self, board: &Board, chooser: &mut impl Chooser) {
        if self.grow_each(board, chooser, Skipping::IfShared) {
            self.grow_each(board, chooser, Skipping::Never);
        }
    }

    /// Lets each group choose a cell, and says whether any was skipped.
    fn grow_each(&mut self, board: &Board, chooser: &mut impl Chooser, rule: Skipping) -> bool {
        let mut skipped = false;
        for index in 0..self.chains.live.len() {
            // A balance turn grows something.
            let is_last_chance = self.stones.is_empty() && index + 1 == self.chains.live.len();
            let rule = if is_last_chance { Skipping::Never } else { rule };
            match self.choose_growth(board, chooser, self.chains.live[index], rule) {
                Some(spot) if spot.is_skip() => skipped = true,
                Some(spot) => self.grow_at(board, spot),
                None => {}
            }
        }
        skipped
    }

    #[inline(always)]
    fn choose_growth(
        &self,
        board: &Board,
        chooser: &mut impl Chooser,
        group: u8,
        rule: Skipping,
    ) -> Option<Spot> {
        let (chain, question) = (self.chains.of(group), ask(Topic::Growth, board));
        let (grid, survey, context) = (self.grid, &*self.survey, self.context);
        let describe = |spot| (spot, context.growth(grid, survey, chain, spot));
        let mut cells = self.chains.cells(chain);
        if chain.has_grown {
            return None;
        } else if chain.shared == 0 && rule != Skipping::Freely {
            let is_forced = chain.length == 1;
            return if is_forced {
                cells.next()
            } else {
                chooser.choose(question, cells.map(describe))
            };
        }
        let open = cells.filter(|&spot| self.is_open(board, spot));
        let may_skip = match rule {
            Skipping::Never => false,
            Skipping::IfShared => chain.shared == chain.length,
            Skipping::Freely => true,
        };
        let skip = (may_skip && open.clone().next().is_some())
            .then(|| (Spot::skip(group), context.skip(chain, rule == Skipping::Freely)));
        chooser.choose(question, open.map(describe).chain(skip))
    }

    /// Whether a liberty of a group that has yet to grow touches no group that has.
    #[inline(always)]
    fn is_open(&self, board: &Board, spot: Spot) -> bool {
        self.survey.links[spot] & link::JOINS == 0
            || self.groups_at(board, spot).iter().all(|&group| !self.chains.of(group).has_grown)
    }

    #[inline(always)]
    fn groups_at(&self, board: &Board, spot: Spot) -> [u8; 6] {
        self.grid.around(&board.groups[board.mover.index()], spot)
    }

    /// The board changes only when the turn ends, since the rules go by the groups at its start.
    #[inline(always)]
    fn grow_at(&mut self, board: &Board, spot: Spot) {
        self.chains.mark_grown(self.survey.first_group(spot));
        if self.survey.links[spot] & link::JOINS != 0 {
            self.groups_at(board, spot).into_iter().for_each(|group| self.chains.mark_grown(group));
        }
        for next in self.grid.neighbours(spot) {
            self.survey.links[next] |= link::FRESH;
        }
        self.stones.push(spot);
    }

    /// Starts a group, and says whether there was a cell for one.
    fn place(&mut self, board: &Board, chooser: &mut impl Chooser) -> bool {
        let count = board.vacancies - self.survey.census.liberties;
        let mut sample = self.survey.apart;
        for _ in 0..(count / PLACEMENT_SAMPLE).checked_ilog2().map_or(0, |halvings| halvings + 1) {
            sample[..self.grid.blocks]
                .iter_mut()
                .for_each(|bits| *bits &= chooser.sieve(board.ply));
        }
        let chosen = [&sample, &self.survey.apart].into_iter().find_map(|cells| {
            let blocks = cells[..self.grid.blocks].iter().enumerate();
            let options = blocks
                .flat_map(|(block, &bits)| spots(block, bits.into()))
                .filter(|&spot| self.survey.links[spot] & link::FRESH == 0)
                .map(|spot| (spot, self.context.placement(self.grid, &self.survey, spot)));
            chooser.choose(ask(Topic::Placement, board), options)
        });
        self.stones.extend(chosen);
        chosen.is_some()
    }
}

fn ask(topic: Topic, board: &Board) -> Question {
    Question { topic, side: board.mover, ply: board.ply }
}
