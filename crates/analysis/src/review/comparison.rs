//! Two turns side by side: what the played one loses, how surely, and what that amounts to.

use sixfold_proto::v1::{self, Evaluation, Judgement};
use sixfold_rules::{Family, Move, Side};

use crate::report::tidy;

/// What it takes to earn a judgement: either loss, and that many standard errors.
struct Grade {
    judgement: Judgement,
    win: f64,
    points: f64,
    errors: f64,
}

const INACCURACY: Grade =
    Grade { judgement: Judgement::Inaccuracy, win: 0.05, points: 2.5, errors: 2.0 };
/// The worst first.
const GRADES: [Grade; 3] = [
    Grade { judgement: Judgement::Blunder, win: 0.15, points: 10.0, errors: 4.0 },
    Grade { judgement: Judgement::Mistake, win: 0.10, points: 5.0, errors: 3.0 },
    INACCURACY,
];

/// A turn with the play expected after it, and what that is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// At least one.
    pub moves: Vec<Move>,
    pub evaluation: Evaluation,
}

/// A side's expected result: a win is 1, and a draw a half.
pub fn share(evaluation: &Evaluation, side: Side) -> f64 {
    let first = evaluation.first_win() + evaluation.draw() / 2.0;
    if side == Side::First { first } else { 1.0 - first }
}

/// What orders a side's choices: its expected result, and then its lead.
pub fn worth(evaluation: &Evaluation, side: Side) -> (f64, f64) {
    (share(evaluation, side), [1.0, -1.0][side.index()] * evaluation.first_lead())
}

pub fn is_proven(evaluation: &Evaluation) -> bool {
    evaluation.proven() != v1::Outcome::Unspecified
}

/// By how much one evaluation falls short of another.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    pub win: f64,
    pub points: f64,
    /// The standard error of the points.
    pub error: f64,
    /// Both results are proven, and they differ.
    changes_the_result: bool,
}

impl Loss {
    pub fn between(better: &Evaluation, worse: &Evaluation, mover: Side) -> Self {
        let (high, low) = (worth(better, mover), worth(worse, mover));
        // Rounding keeps a loss of exactly a threshold from falling just short of it.
        let rounded = |value: f64| tidy(value.max(0.0)).unwrap_or_default();
        Self {
            win: rounded(high.0 - low.0),
            points: rounded(high.1 - low.1),
            error: rounded(libm::hypot(better.lead_error(), worse.lead_error())),
            changes_the_result: is_proven(better) && is_proven(worse) && high.0 > low.0,
        }
    }

    /// Whether the loss is more than so many standard errors.
    pub fn exceeds(self, errors: f64) -> bool {
        self.changes_the_result || self.points > errors * self.error
    }

    /// Whether the doubt would not stand in the way of a judgement.
    pub fn is_clear(self) -> bool {
        self.exceeds(INACCURACY.errors)
    }

    /// Whether it is beyond one error, and at least this part of an inaccuracy.
    pub fn nears_a_fault(self, part: f64) -> bool {
        let by_points = self.points >= part * INACCURACY.points;
        self.exceeds(1.0) && (by_points || self.win >= part * INACCURACY.win)
    }

    pub fn judgement(self, family: Family) -> Judgement {
        let earns = |grade: &Grade| {
            // A flip game's margin swings far more than its result does.
            let weighs_points = family == Family::Grow || grade.judgement == Judgement::Inaccuracy;
            let by_points = weighs_points && self.points >= grade.points;
            self.exceeds(grade.errors) && (by_points || self.win >= grade.win)
        };
        GRADES.into_iter().find(earns).map_or(Judgement::Unspecified, |grade| grade.judgement)
    }
}

/// The played turn and the best one, from one search.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub mover: Side,
    pub family: Family,
    pub played: Line,
    pub best: Line,
}

impl Comparison {
    /// The played turn counts as the best unless a rival beats it by more than the doubt.
    pub fn new(mover: Side, family: Family, played: Line, rivals: Vec<Line>) -> Self {
        let worth = |line: &Line| worth(&line.evaluation, mover);
        let best = rivals.into_iter().reduce(|a, b| if worth(&b) > worth(&a) { b } else { a });
        let is_better = |best: &Line| {
            worth(best) > worth(&played)
                && Loss::between(&best.evaluation, &played.evaluation, mover).exceeds(1.0)
        };
        Self { mover, family, best: best.filter(is_better).unwrap_or(played.clone()), played }
    }

    pub fn loss(&self) -> Loss {
        Loss::between(&self.best.evaluation, &self.played.evaluation, self.mover)
    }

    pub fn judgement(&self) -> Judgement {
        self.loss().judgement(self.family)
    }

    pub fn is_fault(&self) -> bool {
        self.judgement() != Judgement::Unspecified
    }
}
