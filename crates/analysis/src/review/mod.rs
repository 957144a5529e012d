//! `ReviewGame`: each turn against the best one, and then the game as a whole.

mod summary;
#[cfg(test)]
mod tests;
mod turn;

use std::future::ready;

use futures_util::{Stream, StreamExt, stream};
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{self, AnalyzeRequest, ReviewGameRequest, ReviewGameResponse};
use sixfold_rules::Resolved;

use self::summary::Summary;
use self::turn::Turn;
use crate::search::Search;
use crate::{Analyst, Deadline, Reason, Refusal, resolve, review_renamer, setup};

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
        let limits = request.limits.unwrap_or_default();
        let mut rename = review_renamer(start.clone(), notation);
        let turns = (1..).zip(moves).scan(start, move |position, (ply, played)| {
            let before = position.clone();
            position.play(&played).expect("a resolved setup has legal moves");
            Some(Turn { ply, position: before, played, limits })
        });
        let analyst = self.clone();
        let judged = stream::iter(turns)
            .map(move |turn| turn.judge(analyst.clone(), deadline))
            .buffered(self.workers());

        let items = judged.map(Some).chain(stream::iter([None]));
        Ok(items.scan(Some(Summary::new(&end)), move |summary, judged| {
            let _held_to_the_end = &place;
            ready(next_item(summary, judged, &mut rename))
        }))
    }

    /// Refuses now whatever a turn's search would refuse later.
    fn check_review(&self, request: &ReviewGameRequest) -> Result<Resolved, Refusal> {
        let resolved = resolve(request.setup.clone().unwrap_or_default(), self.caps())?;
        if !resolved.pending.is_empty() {
            return Err(Refusal::new(
                Reason::BadSetup,
                "setup.pending",
                "a review is of whole turns",
            ));
        }
        let setup = Some(setup::at(&resolved.start));
        Search::new(AnalyzeRequest { setup, limits: request.limits, options: None }, self.caps())?;
        Ok(resolved)
    }
}

/// What to send for a turn or, after the last, for the game. Without a summary, the stream is over.
fn next_item(
    summary: &mut Option<Summary>,
    judged: Option<Result<v1::TurnReview, Refusal>>,
    rename: &mut impl FnMut(&mut v1::TurnReview),
) -> Option<Result<ReviewGameResponse, Refusal>> {
    let mut so_far = summary.take()?;
    let item = match judged {
        Some(Ok(mut turn)) => {
            so_far.add(&turn);
            rename(&mut turn);
            *summary = Some(so_far);
            Ok(Item::Turn(turn))
        }
        Some(Err(refusal)) => Err(refusal),
        None => Ok(Item::Summary(so_far.finish())),
    };
    Some(item.map(|item| ReviewGameResponse { item: Some(item) }))
}

/// A side's win chance from 0 to 1, a draw counting half.
pub fn share(evaluation: &v1::Evaluation, side: v1::Side) -> f64 {
    let first = evaluation.first_win() + evaluation.draw() / 2.0;
    if side == v1::Side::First { first } else { 1.0 - first }
}
