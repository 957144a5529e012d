//! Putting a finished reply into the notation of its request.

use sixfold_proto::v1;
use sixfold_rules::{Notation, Position};

use crate::{review, setup};

/// Renames the cells and moves of replies about one position.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub notation: Notation,
    pub position: &'a Position,
}

impl Naming<'_> {
    /// `start` is the position that the state's moves lead on from.
    pub fn state(self, mut state: v1::State, start: &Position) -> v1::State {
        if self.notation == Notation::Sixfold {
            return state;
        }
        Naming { notation: self.notation, position: start }.line(&mut state.moves);
        self.turns(state.legal_moves.iter_mut().chain([&mut state.pending_move]));
        self.cells(state.cells.iter_mut().map(|cell| &mut cell.name));
        self.cells(state.playable.iter_mut().chain(&mut state.pending));
        self.cells(state.placements.iter_mut().chain(&mut state.forbidden));
        self.groups(&mut state.groups);
        for legal in &mut state.flip_moves {
            self.turns([&mut legal.r#move]);
            self.cells(legal.from.iter_mut().chain([&mut legal.to]).chain(&mut legal.flips));
        }
        state
    }

    pub fn analysis(self, mut analysis: v1::Analysis) -> v1::Analysis {
        if self.notation == Notation::Sixfold {
            return analysis;
        }
        self.turns([&mut analysis.best_move]);
        analysis.lines.iter_mut().for_each(|line| self.line(&mut line.moves));
        if let Some(explanation) = &mut analysis.explanation {
            self.cells(explanation.first_safe.iter_mut().chain(&mut explanation.second_safe));
            self.cells(explanation.unstable.iter_mut().map(|unstable| &mut unstable.cell));
            self.cells(explanation.ownership.iter_mut().map(|owner| &mut owner.cell));
            self.groups(&mut explanation.groups);
            self.turns(explanation.best_turns.iter_mut().map(|best| &mut best.r#move));
        }
        analysis
    }

    fn groups(self, groups: &mut [v1::Group]) {
        for group in groups {
            self.cells(group.cells.iter_mut().chain(&mut group.liberties));
        }
    }

    /// An empty name stays empty, here and in `turns`.
    fn cells<'b>(self, names: impl IntoIterator<Item = &'b mut String>) {
        for name in names {
            if let Ok(cell) = name.parse() {
                *name = self.notation.write_cell(self.position.shape(), cell);
            }
        }
    }

    /// Moves that could each be played now.
    fn turns<'b>(self, texts: impl IntoIterator<Item = &'b mut String>) {
        texts.into_iter().for_each(|text| self.line(std::slice::from_mut(text)));
    }

    /// Moves that are played one after another. Returns with the first that is not legal.
    fn line(self, texts: &mut [String]) {
        let mut position = self.position.clone();
        for text in texts {
            let Ok(chosen) = position.parse_move(text) else { return };
            *text = self.notation.write_move(&position, &chosen);
            position.play(&chosen).expect("a move that was parsed is legal");
        }
    }
}

/// Turns the reviews of the turns of a game that began at `start` from Sixfold's notation into another.
pub fn review_renamer(
    start: Position,
    notation: Notation,
) -> impl FnMut(&mut v1::TurnReview) + Send {
    move |turn| {
        let setup = v1::Setup { position: turn.position.clone(), ..setup::at(&start) };
        let Ok(position) = setup::raw(setup).start() else { return };
        let naming = Naming { notation, position: &position };
        naming.turns([&mut turn.played, &mut turn.best]);
        naming.line(&mut turn.best_line);
        for stone in &mut turn.misplaced {
            naming.cells(stone.played.iter_mut().chain(&mut stone.better));
        }
        naming.cells(turn.ideas.iter_mut().flat_map(|idea| &mut idea.cells));
        turn.verdict = review::verdict(turn);
    }
}
