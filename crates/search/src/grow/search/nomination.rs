//! Choosing whole turns that are worth comparing, and that differ in substance.

use sixfold_rules::Move;

use super::Task;
use super::picker::Picker;
use super::worker::Worker;
use crate::grow::playout::{Kind, SPOTS, Spot};

/// The most lines that a search reports, however many are asked for.
pub const MAX_LINES: usize = 512;
/// The lines that are worth making even when time is up.
pub const UNHURRIED_LINES: usize = 16;
/// With turns to avoid, the search's favourite may be out, so a few others are compared.
const FEWEST_WITH_AVOID: usize = 4;
/// The doublings by which each earlier use holds a cell back, raised until the turn differs.
const AVERSIONS: [f32; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 256.0];
/// Two turns differ in substance if one stone in this many is elsewhere.
const SUBSTANCE: usize = 3;

/// A legal first turn that the request admits.
#[derive(Clone)]
pub struct Contender {
    pub turn: Move,
    pub stones: Vec<Spot>,
}

impl Contender {
    fn of_turn(task: &Task, turn: Move) -> Self {
        Self { stones: task.grid.spots(turn.targets()), turn }
    }

    /// The turns that the request leaves no choice about, if it does: `only`, or a placed stone.
    pub fn prescribed(task: &Task) -> Vec<Self> {
        let request = task.request;
        let pending = task.position.resume_turn(&request.pending).ok();
        let ended =
            pending.filter(|turn| turn.playable().is_empty()).and_then(|turn| turn.to_move());
        let turns = ended.map_or_else(|| request.only.clone(), |turn| vec![turn]);
        let admitted = turns.into_iter().filter(|turn| request.admits(turn));
        admitted.map(|turn| Self::of_turn(task, turn)).collect()
    }

    /// The cells that another turn would have to leave alone to be a different idea.
    fn claims(&self, task: &Task) -> Vec<Spot> {
        let mut claims = self.stones.clone();
        if let Move::Place(_) = self.turn {
            claims.extend(task.grid.neighbours(self.stones[0]));
        }
        claims
    }
}

/// The turns nominated so far.
struct Slate<'a, 'b> {
    task: &'a Task<'a>,
    worker: &'b mut Worker<'a>,
    contenders: Vec<Contender>,
    /// The claims of each turn that has come up, admitted or not.
    claims: Vec<Vec<Spot>>,
    /// How often each spot is among those.
    uses: Vec<f32>,
}

/// The best turn, the best of each other kind, and enough variations to fill the lines.
pub fn nominate<'a>(
    task: &'a Task<'a>,
    worker: &mut Worker<'a>,
    mut is_hurried: impl FnMut() -> bool,
) -> Vec<Contender> {
    let fewest = if task.request.avoid.is_empty() { 1 } else { FEWEST_WITH_AVOID };
    let wanted = task.request.lines.clamp(fewest, MAX_LINES);
    let (contenders, claims) = Default::default();
    let mut slate = Slate { task, worker, contenders, claims, uses: vec![0.0; SPOTS] };
    let favourite = slate.pick(None, 0.0);
    let kind = favourite.as_ref().map(|favourite| Kind::of(&favourite.turn));
    slate.add(favourite);
    for other in Kind::ALL {
        let best = slate.pick(Some(other), 0.0);
        slate.add(best);
    }
    let others = slate.contenders.len().saturating_sub(1);
    let other_kinds = Kind::ALL.map(|kind| (Some(kind), wanted));
    for (kind, goal) in [(kind, wanted + others)].into_iter().chain(other_kinds) {
        for _ in 0..goal + task.request.avoid.len() {
            let goal = if is_hurried() { goal.min(UNHURRIED_LINES) } else { goal };
            if slate.contenders.len() >= goal || !slate.add_variation(kind) {
                break;
            }
        }
    }
    slate.fill(wanted, is_hurried);
    slate.contenders
}

impl Slate<'_, '_> {
    fn pick(&mut self, kind: Option<Kind>, aversion: f32) -> Option<Contender> {
        let task = self.task;
        let aversion: Vec<f32> = self.uses.iter().map(|uses| uses * aversion).collect();
        let mut picker = Picker::new(self.worker.guide(), &self.worker.tree, 0);
        (picker.kind, picker.aversion) = (kind, &aversion);
        let stones =
            self.worker.narrator.play_turn(&mut task.root.clone(), &task.pending, &mut picker);
        let turn = task.position.resume_turn(&task.grid.names(stones)).ok()?.to_move()?;
        Some(Contender::of_turn(task, turn))
    }

    fn has(&self, turn: &Move) -> bool {
        self.contenders.iter().any(|known| known.turn == *turn)
    }

    fn add(&mut self, contender: Option<Contender>) {
        let Some(contender) = contender.filter(|contender| !self.has(&contender.turn)) else {
            return;
        };
        let claims = contender.claims(self.task);
        claims.iter().for_each(|spot| self.uses[spot.index()] += 1.0);
        self.claims.push(claims);
        if self.task.request.admits(&contender.turn) {
            self.contenders.push(contender);
        }
    }

    /// Adds the best turn that differs in substance, or else one that differs at all.
    fn add_variation(&mut self, kind: Option<Kind>) -> bool {
        let mut different = None;
        for aversion in AVERSIONS {
            let found = self.pick(kind, aversion).filter(|found| !self.has(&found.turn));
            let is_enough = found.as_ref().is_some_and(|found| self.differs_in_substance(found));
            different = found.or(different);
            if is_enough {
                break;
            }
        }
        let found = different.is_some();
        self.add(different);
        found
    }

    fn differs_in_substance(&self, Contender { stones, .. }: &Contender) -> bool {
        let needed = (stones.len() - self.task.pending.len()).div_ceil(SUBSTANCE);
        let elsewhere =
            |claims: &Vec<Spot>| stones.iter().filter(|spot| !claims.contains(spot)).count();
        self.claims.iter().all(|claims| elsewhere(claims) >= needed)
    }

    /// Adds any legal turns that are still needed, so that a small position shows all it has.
    fn fill(&mut self, wanted: usize, mut is_hurried: impl FnMut() -> bool) {
        let task = self.task;
        let Ok(begun) = task.position.resume_turn(&task.request.pending) else { return };
        if self.contenders.len() < wanted {
            begun.find_completion(|whole| {
                self.add(whole.to_move().map(|turn| Contender::of_turn(task, turn)));
                self.contenders.len()
                    >= if is_hurried() { wanted.min(UNHURRIED_LINES) } else { wanted }
            });
        }
    }
}
