//! Which lines are listed, and how long they are.

use sixfold_rules::{Game, Move, Position};
use sixfold_search::{Limits, Report, Request};

use crate::{MIDDLE_GAMES, analyze, legal_moves, request, sample_game};

/// A name that all the mirror images of a position share.
fn canonical(position: &Position) -> String {
    let shape = position.shape();
    let image = |symmetry| {
        let cells = shape.cells().map(|cell| shape.transform(cell, symmetry).unwrap());
        cells.map(|cell| position.symbol(cell)).collect()
    };
    (0..shape.symmetries()).map(image).min().unwrap()
}

fn after(position: &Position, chosen: &Move) -> String {
    let mut after = position.clone();
    after.play(chosen).unwrap();
    canonical(&after)
}

fn from_the_start(game: Game, lines: usize) -> (Position, Report) {
    let start = Position::start(game);
    let asked = Request { lines, limits: Limits::nodes(20_000), ..Request::new(start.clone()) };
    (start, analyze(&asked))
}

#[test]
fn mirror_images_get_one_value() {
    for game in [Game::Hexxagon, Game::Ataxx] {
        let (start, Report { lines, .. }) = from_the_start(game, usize::MAX);
        assert_eq!(lines.len(), legal_moves(&start).len());
        for line in &lines {
            let result = after(&start, &line.moves[0]);
            let images =
                Vec::from_iter(lines.iter().filter(|it| after(&start, &it.moves[0]) == result));
            assert!(images.len() > 1);
            assert!(images.iter().all(|image| image.evaluation == line.evaluation), "{game}");
        }
    }
}

#[test]
fn mirror_images_do_not_fill_the_list() {
    for game in [Game::Hexxagon, Game::Ataxx] {
        let (start, Report { lines, .. }) = from_the_start(game, 4);
        let mut results: Vec<_> = lines.iter().map(|line| after(&start, &line.moves[0])).collect();
        results.sort();
        results.dedup();
        assert_eq!(results.len(), 4, "{game}");
    }
}

#[test]
fn a_line_is_as_long_as_the_search_is_deep_or_ends_the_game() {
    for position in [Game::Hexxagon, Game::Ataxx].into_iter().flat_map(|game| sample_game(game, 5))
    {
        for (lines, nodes) in [(1, 7_000), (3, 2_500)] {
            let limits = Limits::nodes(nodes);
            let report = analyze(&Request { lines, limits, ..Request::new(position.clone()) });
            for line in &report.lines {
                let mut end = position.clone();
                line.moves.iter().for_each(|chosen| end.play(chosen).unwrap());
                let is_whole = line.moves.len() >= report.depth as usize || end.ending().is_some();
                assert!(is_whole, "{position}: {line:?} at depth {}", report.depth);
            }
        }
    }
}

#[test]
fn a_seed_gives_another_search_that_repeats() {
    for text in MIDDLE_GAMES {
        let [usual, one, again] =
            [0, 24, 24].map(|seed| analyze(&Request { seed, lines: 3, ..request(text, 20_000) }));
        assert_eq!(one, again);
        assert_ne!(one.lines, usual.lines);
        assert!(one.evaluation.lead_error.is_some_and(|error| error > 0.0));
    }
}
