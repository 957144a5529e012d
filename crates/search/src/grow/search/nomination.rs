//! Choosing whole turns that are worth comparing, and that differ in substance.

use sixfold_rules::Move;

use super::candidate::Candidate;
use super::task::Task;
use crate::grow::grid::SPOTS;
use crate::grow::{Action, Kind, Spot, Turn};

/// The most lines that a search reports, however many are asked for.
const MAX_LINES: usize = 512;
/// The lines that are worth making even when time is up.
pub const UNHURRIED_LINES: usize = 16;
/// With turns to avoid, the search's favourite may be out, so a few others are compared.
const FEWEST_WITH_AVOID: usize = 4;
/// The doublings by which each earlier use holds a cell back, raised until the turn differs.
const AVERSIONS: [f32; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 256.0];
/// Two turns differ in substance if one stone in this many is elsewhere.
const SUBSTANCE: usize = 3;
/// A single line meets another kind of turn if that is within so many doublings of its odds.
const PLAUSIBLE: f32 = 4.0;

impl Candidate {
    /// The cells that another turn would have to leave alone to be a different idea.
    fn claims(&self, task: &Task) -> Vec<Spot> {
        let mut claims = self.stones.clone();
        if matches!(self.turn, Move::Place(_)) && task.compares_turns() {
            claims.extend(task.root.grid.neighbours(self.stones[0]));
        }
        claims
    }
}

/// The candidates of a play-off, with the likeliest first. The request admits them all.
pub fn nominate(task: &Task, is_hurried: impl FnMut() -> bool) -> Vec<Candidate> {
    if !task.prescribed.is_empty() {
        return task.prescribed.clone();
    }
    let mut shortlist =
        Shortlist { task, candidates: Vec::new(), claims: Vec::new(), uses: [0.0; SPOTS] };
    let favourite = shortlist.pick(None, 0.0);
    let kind = favourite.as_ref().map_or(Kind::Place, |favourite| Kind::of(&favourite.turn));
    shortlist.add(favourite);
    if task.compares_turns() {
        shortlist.add_lines(kind, is_hurried);
    } else {
        shortlist.add_rivals(kind);
    }
    shortlist.candidates
}

/// The turns nominated so far.
struct Shortlist<'a> {
    task: &'a Task<'a>,
    candidates: Vec<Candidate>,
    /// The claims of each turn that has come up, admitted or not.
    claims: Vec<Vec<Spot>>,
    /// How often each spot is among those.
    uses: [f32; SPOTS],
}

impl Shortlist<'_> {
    /// The turns that came closest to being the favourite.
    fn add_rivals(&mut self, kind: Kind) {
        let least = self.logit(Action::Kind(kind)) - PLAUSIBLE;
        for other in Kind::ALL {
            if self.logit(Action::Kind(other)) > least {
                self.add(self.pick(Some(other), 0.0));
            }
        }
        self.add_variation(kind, |_, _| true);
    }

    /// The best of each other kind, and enough variations to fill the lines.
    fn add_lines(&mut self, kind: Kind, mut is_hurried: impl FnMut() -> bool) {
        let request = self.task.request;
        let fewest = if request.avoid.is_empty() { 1 } else { FEWEST_WITH_AVOID };
        let wanted = request.lines.clamp(fewest, MAX_LINES);
        for other in Kind::ALL {
            self.add(self.pick(Some(other), 0.0));
        }
        let others = self.candidates.len().saturating_sub(1);
        let any_kind = Kind::ALL.map(|kind| (kind, wanted));
        for (kind, goal) in [(kind, wanted + others)].into_iter().chain(any_kind) {
            for _ in 0..goal + request.avoid.len() {
                let goal = if is_hurried() { goal.min(UNHURRIED_LINES) } else { goal };
                if self.candidates.len() >= goal
                    || !self.add_variation(kind, Self::differs_in_substance)
                {
                    break;
                }
            }
        }
        self.fill(wanted, is_hurried);
    }

    fn logit(&self, action: Action) -> f32 {
        self.task.gains.logit(&self.task.prediction, 0, action)
    }

    /// The likeliest turn, of this kind if that is legal.
    fn pick(&self, kind: Option<Kind>, aversion: f32) -> Option<Candidate> {
        let logit = |action: Action| match (action.spot(), kind) {
            (Some(spot), _) => self.logit(action) - aversion * self.uses[spot.index()],
            (None, Some(kind)) => f32::from(action == Action::Kind(kind)),
            (None, None) => self.logit(action),
        };
        let (task, mut turn) = (self.task, Turn::default());
        turn.build(&task.root, &task.pending, logit, None);
        let cells = task.root.grid.cells(turn.stones());
        Some(Candidate::new(task.position, task.position.resume_turn(&cells).ok()?.to_move()?))
    }

    fn has(&self, turn: &Move) -> bool {
        self.candidates.iter().any(|known| known.turn == *turn)
    }

    fn add(&mut self, candidate: Option<Candidate>) {
        let Some(candidate) = candidate.filter(|candidate| !self.has(&candidate.turn)) else {
            return;
        };
        let claims = candidate.claims(self.task);
        claims.iter().for_each(|spot| self.uses[spot.index()] += 1.0);
        self.claims.push(claims);
        if self.task.request.admits(&candidate.turn) {
            self.candidates.push(candidate);
        }
    }

    /// Adds the best new turn that differs enough, or else one that differs at all.
    fn add_variation(&mut self, kind: Kind, is_enough: fn(&Self, &Candidate) -> bool) -> bool {
        let mut different = None;
        for aversion in AVERSIONS {
            let found = self.pick(Some(kind), aversion).filter(|found| !self.has(&found.turn));
            let is_enough = found.as_ref().is_some_and(|found| is_enough(self, found));
            different = found.or(different);
            if is_enough {
                break;
            }
        }
        let found = different.is_some();
        self.add(different);
        found
    }

    fn differs_in_substance(&self, Candidate { stones, .. }: &Candidate) -> bool {
        let needed = (stones.len() - self.task.pending.len()).div_ceil(SUBSTANCE);
        let elsewhere =
            |claims: &Vec<Spot>| stones.iter().filter(|spot| !claims.contains(spot)).count();
        self.claims.iter().all(|claims| elsewhere(claims) >= needed)
    }

    /// Adds any legal turns that are still needed, so that a small position shows all it has.
    fn fill(&mut self, wanted: usize, mut is_hurried: impl FnMut() -> bool) {
        let task = self.task;
        let Ok(begun) = task.position.resume_turn(&task.request.pending) else { return };
        if self.candidates.len() < wanted {
            begun.find_completion(|whole| {
                self.add(whole.to_move().map(|turn| Candidate::new(task.position, turn)));
                self.candidates.len()
                    >= if is_hurried() { wanted.min(UNHURRIED_LINES) } else { wanted }
            });
        }
    }
}
