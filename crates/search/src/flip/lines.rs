//! From the state of the search to the lines of a report.

use std::cmp::Reverse;

use sixfold_rules::Outcome;
use sixfold_rules::flip::{Action, Board, Geometry};

use super::calibration;
use super::kernel::Kernel;
use super::margin_bounds::MarginBounds;
use super::root::Root;
use super::score::Score;
use super::symmetry::View;
use super::table::Key;
use super::worker::Worker;
use crate::{Evaluation, Line, Request};

/// The images of a line that begin with a move that the caller wants.
pub fn wanted_images<G: Geometry>(
    view: &View<G>,
    line: &[Action],
    request: &Request,
) -> Vec<Vec<Action>> {
    let mut images = view.images(line);
    images.retain(|image| request.admits(&image[0].to_move::<G>()));
    images
}

impl<G: Geometry, C: Kernel> Worker<'_, '_, G, C> {
    /// How the position stands, and its best lines.
    ///
    /// Mirror images of a line follow it only where no other move is left to take their place.
    pub fn lines(
        &self,
        root: &Root<G>,
        view: &View<G>,
        request: &Request,
    ) -> (Evaluation, Vec<Line>) {
        let (ranked, mut lines) = (self.ranked(root), Vec::new());
        for (rank, &(index, score)) in ranked.iter().enumerate() {
            let evaluation = self.evaluation(root, index, score, root.candidates[index].known);
            let room = request.lines - lines.len() - (ranked.len() - rank - 1);
            let images = wanted_images(view, &self.whole_line(root, index), request);
            lines.extend(images.into_iter().take(room).map(|actions| Line {
                moves: actions.into_iter().map(Action::to_move::<G>).collect(),
                evaluation,
            }));
        }
        let (best, score) = ranked[0];
        (self.evaluation(root, best, score, root.known_from(0)), lines)
    }

    /// The lines' candidates with their scores, best first.
    fn ranked(&self, root: &Root<G>) -> Vec<(usize, Score)> {
        // After a stop in mid-depth, later lines still carry older scores that may be higher.
        let mut ceiling = Score::INFINITE;
        let score = |index: usize| {
            let candidate = &root.candidates[index];
            let own = candidate.score.unwrap_or_else(|| self.glance(&root.board, candidate.action));
            ceiling = ceiling.min(own);
            (index, candidate.known.correct(ceiling))
        };
        let mut ranked: Vec<_> = (0..root.lines).map(score).collect();
        ranked.sort_by_key(|&(index, score)| Reverse((root.candidates[index].known.wins(), score)));
        ranked
    }

    /// A move's score without a search.
    fn glance(&self, board: &Board<G>, action: Action) -> Score {
        let after = board.after(action);
        -Score::of_ending(&after, 1).unwrap_or_else(|| self.evaluate(&after))
    }

    /// A line that is as long as the search is deep. The search knows less of a move that has only
    /// just taken the lead, so that goes on by the table, or else by the best glance.
    fn whole_line(&self, root: &Root<G>, index: usize) -> Vec<Action> {
        let mut line: Vec<_> = root.candidates[index].line().collect();
        let mut board = line.iter().fold(root.board, |board, &action| board.after(action));
        while line.len() < root.depth as usize && board.ending().is_none() {
            let stored = self.shared.table.probe(Key::of(&board), 0);
            let glanced = || board.actions().into_iter().max_by_key(|&it| self.glance(&board, it));
            let next = stored.and_then(|entry| entry.hint(&board)).or_else(glanced);
            let next = next.unwrap_or(Action::PASS);
            line.push(next);
            board = board.after(next);
        }
        line
    }

    fn evaluation(
        &self,
        root: &Root<G>,
        index: usize,
        score: Score,
        known: MarginBounds,
    ) -> Evaluation {
        let (mover, curve) = (root.board.turn(), &self.shared.weights.parts().0.curve);
        let for_first = |margin: i32| [margin, -margin][mover.index()];
        if let Some(margin) = known.margin() {
            return Evaluation::exact(for_first(margin));
        }
        let estimate = match score {
            Score::DRAW if root.suspicion(index) == Some(0) => calibration::LIKELY_DRAW,
            _ => calibration::evaluation(curve, known.correct(score), mover),
        };
        let estimate = known.result().map_or(estimate, |sign| {
            Evaluation::certain(Outcome::from_lead(for_first(sign)), estimate.first_lead)
        });
        Evaluation { lead_error: Some(calibration::lead_error(curve, &root.scores)), ..estimate }
    }
}
