//! Building a legal turn out of small decisions.
//!
//! The first decision is the kind of turn. In growth each group then picks one of its open
//! liberties, and a stone closes the liberties of every group that it touches. The group with the
//! likeliest cell picks first, so that the policy can bring about any growth that the rules allow.

use std::ops::Range;

use super::action::{Action, Kind};
use super::board::{Board, Group};
use super::grid::Spot;
use super::randomness::Randomness;

/// An action that was on offer.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// The action.
    pub action: Action,
    /// The chance that the policy gave it.
    pub chance: f32,
    /// Whether it was taken.
    pub is_taken: bool,
}

impl Offer {
    /// The slope of the log of the taken action's chance, along this action's logit.
    #[inline(always)]
    pub fn excess(&self) -> f32 {
        f32::from(self.is_taken) - self.chance
    }
}

/// A turn, with the decisions that led to it. Building another in its place reuses its memory.
#[derive(Clone, Default)]
pub struct Turn {
    stones: Vec<Spot>,
    offers: Vec<Offer>,
    decisions: Vec<Range<usize>>,
    /// The liberties on which a group may still grow, with their logits.
    open: Vec<(Spot, f32)>,
    /// The options of the decision under way, with their logits.
    options: Vec<(Action, f32)>,
}

impl Turn {
    /// The stones, growth first.
    pub fn stones(&self) -> &[Spot] {
        &self.stones
    }

    /// The offers of each decision that had more than one.
    pub fn decisions(&self) -> impl Iterator<Item = &[Offer]> {
        self.decisions.iter().map(|range| &self.offers[range.clone()])
    }

    /// Becomes a turn for a board with a vacant cell, starting from the `pending` growth.
    ///
    /// `logit` is the binary logarithm of an action's odds. With luck, actions are drawn by their
    /// odds. Without, the likeliest are taken.
    pub fn build(
        &mut self,
        board: &Board,
        pending: &[Spot],
        logit: impl Fn(Action) -> f32,
        randomness: Option<Randomness>,
    ) {
        self.set(&[]);
        let is_liberty = |spot: &&Spot| !board.touch(board.mover(), **spot).is_empty();
        let liberties = board.vacant().iter().filter(is_liberty);
        self.open.extend(liberties.map(|&spot| (spot, logit(Action::Growth(spot)))));
        let (can_grow, can_place) = (!self.open.is_empty(), self.open.len() < board.vacant().len());
        pending.iter().for_each(|&spot| self.grow_at(board, spot));
        let is_legal = |kind: &Kind| match kind {
            Kind::Place => can_place && pending.is_empty(),
            Kind::Grow => can_grow,
            Kind::Balance => can_grow && can_place && board.may_balance(),
        };
        let kinds = Kind::ALL.into_iter().filter(is_legal).map(Action::Kind);
        self.options.extend(kinds.map(|action| (action, logit(action))));
        let kind = self.decide(randomness);
        if kind != Some(Action::Kind(Kind::Place)) {
            self.grow(board, randomness);
        }
        if kind != Some(Action::Kind(Kind::Grow)) {
            self.place(board, logit, randomness);
        }
    }

    /// Becomes a turn that was decided elsewhere.
    pub(super) fn set(&mut self, stones: &[Spot]) {
        stones.clone_into(&mut self.stones);
        self.offers.clear();
        self.decisions.clear();
        self.open.clear();
    }

    fn grow(&mut self, board: &Board, randomness: Option<Randomness>) {
        while let Some(group) = self.next_group(board) {
            let liberties = liberties_of(group, board, &self.open);
            self.options.extend(liberties.map(|&(spot, logit)| (Action::Growth(spot), logit)));
            let Some(Action::Growth(spot)) = self.decide(randomness) else { return };
            self.grow_at(board, spot);
        }
    }

    /// Of the groups beside the likeliest open cell, the one with the most choice.
    fn next_group(&self, board: &Board) -> Option<Group> {
        let &(spot, _) =
            self.open.iter().reduce(|best, it| if it.1 > best.1 { it } else { best })?;
        let touch = board.touch(board.mover(), spot);
        if !touch.is_shared() {
            return Some(touch.first());
        }
        touch.groups().max_by_key(|&group| liberties_of(group, board, &self.open).count())
    }

    fn grow_at(&mut self, board: &Board, spot: Spot) {
        self.stones.push(spot);
        for grown in board.touch(board.mover(), spot).groups() {
            self.open.retain(|&(open, _)| !board.touch(board.mover(), open).contains(grown));
        }
    }

    /// If a balance turn's growth has left no cell for a new group, the turn is plain growth.
    fn place(
        &mut self,
        board: &Board,
        logit: impl Fn(Action) -> f32,
        randomness: Option<Randomness>,
    ) {
        let is_apart = |spot: &&Spot| {
            board.touch(board.mover(), **spot).is_empty()
                && self.stones.iter().all(|&fresh| !board.grid.neighbours(fresh).contains(spot))
        };
        let actions = board.vacant().iter().filter(is_apart).map(|&spot| Action::Placement(spot));
        self.options.extend(actions.map(|action| (action, logit(action))));
        let placed = self.decide(randomness).and_then(Action::spot);
        self.stones.extend(placed);
    }

    /// Takes one of the options, if there are any, and uses them up.
    fn decide(&mut self, randomness: Option<Randomness>) -> Option<Action> {
        if self.options.len() < 2 {
            return self.options.pop().map(|(action, _)| action);
        }
        let highest = self.options.iter().fold(f32::MIN, |highest, it| highest.max(it.1));
        let first = self.offers.len();
        self.offers.extend(self.options.drain(..).map(|(action, logit)| Offer {
            action,
            chance: libm::exp2f(logit - highest),
            is_taken: false,
        }));
        self.decisions.push(first..self.offers.len());
        let offers = &mut self.offers[first..];
        let total: f32 = offers.iter().map(|offer| offer.chance).sum();
        offers.iter_mut().for_each(|offer| offer.chance /= total);
        let taken = &mut offers[race(offers, randomness)];
        taken.is_taken = true;
        Some(taken.action)
    }
}

fn liberties_of<'a>(
    group: Group,
    board: &Board,
    open: &'a [(Spot, f32)],
) -> impl Iterator<Item = &'a (Spot, f32)> {
    open.iter().filter(move |(spot, _)| board.touch(board.mover(), *spot).contains(group))
}

/// Each offer waits a random time over its chance. The first to arrive has been drawn by its chance.
fn race(offers: &[Offer], randomness: Option<Randomness>) -> usize {
    let speed = |offer: &Offer| {
        offer.chance
            / randomness.map_or(1.0, |randomness| randomness.at(offer.action.index()).wait())
    };
    let faster = |best: (usize, f32), it: (usize, f32)| if it.1 > best.1 { it } else { best };
    offers.iter().map(speed).enumerate().fold((0, 0.0), faster).0
}
