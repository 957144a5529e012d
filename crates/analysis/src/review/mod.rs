//! `ReviewGame`: each turn against the best one, and then the game as a whole. `docs/review.md`
//! describes the method.

mod blame;
mod comparison;
mod effort;
mod finding;
mod ideas;
mod smoothing;
mod summary;
#[cfg(test)]
mod tests;
mod turn;
mod verdict;

use std::future::ready;

use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{self, AnalyzeRequest, ReviewGameRequest, ReviewGameResponse};
use sixfold_rules::{Position, Resolved};

use self::effort::Effort;
use self::finding::Finding;
use self::smoothing::Smoother;
use self::summary::Summary;
use self::turn::Turn;
pub use self::verdict::verdict;
use crate::search::Search;
use crate::{Analyst, Deadline, Reason, Refusal, resolve, review_renamer, setup};

/// Turns leave in order, so the workers need later ones while they wait for a deep look.
const OPEN_TURNS_PER_WORKER: usize = 2;

impl Analyst {
    /// One item for each turn, in order, and then the summary. The turns are searched side by side
    /// as a batch is, and the first that fails ends the stream.
    pub fn review(
        &self,
        request: ReviewGameRequest,
        deadline: Deadline,
    ) -> Result<impl Stream<Item = Result<ReviewGameResponse, Refusal>> + use<>, Refusal> {
        let Resolved { start, moves, position: end, notation, .. } = self.check_review(&request)?;
        let place = self.open_batch()?;
        let ReviewGameRequest { limits, seed, ply: only, progress, .. } = request;
        let effort = Effort::new(limits, start.game(), self.caps())?;
        let analyst = self.clone();
        let turns = (1..).zip(moves).scan(start.clone(), move |position, (ply, played)| {
            let (before, analyst) = (position.clone(), analyst.clone());
            position.play(&played).expect("a resolved setup has legal moves");
            Some(Turn { ply, position: before, played, analyst, deadline, effort, seed })
        });
        let findings = match only {
            0 => in_two_passes(turns, OPEN_TURNS_PER_WORKER * self.workers()).left_stream(),
            _ => stream::iter(turns.filter(move |turn| turn.ply == only))
                .then(Turn::close_look)
                .right_stream(),
        };
        let dispatch = Replies::new(&end, progress, review_renamer(start, notation));
        let findings = findings.map(Some).chain(stream::iter([None]));
        let items = findings.scan(Some(dispatch), move |dispatch, finding| {
            let _held_to_the_end = &place;
            ready(next_items(dispatch, finding).map(stream::iter))
        });
        Ok(items.flatten())
    }

    /// Refuses now whatever a turn's search would refuse later.
    fn check_review(&self, request: &ReviewGameRequest) -> Result<Resolved, Refusal> {
        let resolved = resolve(request.setup.clone().unwrap_or_default(), self.caps())?;
        let refuse = |field, problem: &str| Err(Refusal::new(Reason::BadSetup, field, problem));
        if !resolved.pending.is_empty() {
            return refuse("setup.pending", "a review is of whole turns");
        }
        let (ply, last) = (request.ply, resolved.moves.len());
        if ply as usize > last {
            return refuse("ply", &format!("there is no ply {ply}: the game ends with ply {last}"));
        }
        let setup = Some(setup::at(&resolved.start));
        Search::new(AnalyzeRequest { setup, limits: request.limits, options: None }, self.caps())?;
        Ok(resolved)
    }
}

/// A turn's second look waits for the first pass over the next turn, which may show it up.
fn in_two_passes(
    turns: impl Iterator<Item = Turn>,
    open_turns: usize,
) -> impl Stream<Item = Result<Finding, Refusal>> {
    let first = stream::iter(turns).map(Turn::first_pass).buffered(open_turns);
    let mut waiting = None;
    let looks = first.map_ok(Some).chain(stream::iter([Ok(None)])).try_filter_map(move |next| {
        let sequel = next.as_ref().map(|next: &Finding| next.comparison.best.evaluation);
        let current = std::mem::replace(&mut waiting, next);
        ready(Ok(current.map(|finding| finding.looked_at_again(sequel))))
    });
    looks.try_buffered(open_turns)
}

/// What to send for a finding or, after the last, for the game. Without a dispatch, the stream is over.
fn next_items(
    dispatch: &mut Option<Replies<impl FnMut(&mut v1::TurnReview)>>,
    finding: Option<Result<Finding, Refusal>>,
) -> Option<Vec<Result<ReviewGameResponse, Refusal>>> {
    let mut open = dispatch.take()?;
    let items = match finding {
        Some(Ok(finding)) => {
            let items = open.add(finding);
            *dispatch = Some(open);
            items
        }
        Some(Err(refusal)) => return Some(vec![Err(refusal)]),
        None => open.finish(),
    };
    Some(items.into_iter().map(Ok).collect())
}

/// Makes the stream's messages from the findings.
struct Replies<R> {
    smoother: Smoother,
    summary: Summary,
    reports_progress: bool,
    rename: R,
}

impl<R: FnMut(&mut v1::TurnReview)> Replies<R> {
    fn new(end: &Position, reports_progress: bool, rename: R) -> Self {
        Self { smoother: Smoother::default(), summary: Summary::new(end), reports_progress, rename }
    }

    fn add(&mut self, finding: Finding) -> Vec<ReviewGameResponse> {
        let progress = ReviewGameResponse { item: None, progress: finding.turn.ply };
        let settled = self.smoother.add(finding).map(|finding| self.send(finding));
        self.reports_progress.then_some(progress).into_iter().chain(settled).collect()
    }

    fn finish(mut self) -> Vec<ReviewGameResponse> {
        let mut items = Vec::new();
        while let Some(finding) = self.smoother.settle() {
            items.push(self.send(finding));
        }
        items.push(response(Item::Summary(self.summary.finish())));
        items
    }

    fn send(&mut self, finding: Finding) -> ReviewGameResponse {
        let mut turn = finding.message();
        self.summary.add(&turn);
        (self.rename)(&mut turn);
        response(Item::Turn(turn))
    }
}

fn response(item: Item) -> ReviewGameResponse {
    ReviewGameResponse { item: Some(item), ..ReviewGameResponse::default() }
}
