//! Varied starts for self-play in the flip games.

use fastrand::Rng;
use sixfold_rules::flip::{Action, Bitboard, Board, Hex, Square};
use sixfold_rules::{Blocked, Content, Game, Layout, Position, Setup, Side};

use crate::flip_game::FlipGame;

/// The share of games with random holes, so that the network meets boards it has not seen.
const RANDOM_HOLES: f32 = 0.25;
/// The share of the other games that take a named layout other than the default.
const OTHER_LAYOUT: f32 = 0.3;
const RANDOM_PLIES: std::ops::RangeInclusive<u32> = 2..=10;

/// A start position and a few random plies. The game may be over already.
pub fn random_opening<G: FlipGame>(random: &mut Rng) -> anyhow::Result<Board<G>> {
    let mut board = if random.f32() < RANDOM_HOLES {
        with_random_holes(start::<G>(None)?, random)
    } else {
        start::<G>(G::GAME.layouts().last().filter(|_| random.f32() < OTHER_LAYOUT))?
    };
    for _ in 0..random.u32(RANDOM_PLIES) {
        board = random_action(&board, random).map_or(board, |action| board.after(action));
    }
    Ok(board)
}

/// A [`random_opening`] of Hexxagon or of Ataxx.
pub fn random_position(game: Game, random: &mut Rng) -> anyhow::Result<Position> {
    if game.is_hex() {
        random_opening(random).map(Hex::position)
    } else {
        random_opening(random).map(Square::position)
    }
}

/// An unequal position, as people bring from casual games and the editor. The game may be over.
pub fn random_puzzle<G: FlipGame>(random: &mut Rng) -> anyhow::Result<Board<G>> {
    let board = match random.u32(..6) {
        0 => scattered(start::<G>(None)?, random),
        1 => casual_game(random_opening::<G>(random)?, random),
        2 => with_handicap(random_opening::<G>(random)?, random),
        _ => with_handicap(thinned(start::<G>(None)?, random), random),
    };
    let board = if random.bool() { board } else { board.after(Action::PASS) };
    Ok(board.with_quiet_plies(0))
}

/// The sides get unequal numbers of moves.
fn with_handicap<G: FlipGame>(mut board: Board<G>, random: &mut Rng) -> Board<G> {
    let (idleness, restlessness) = ([random.f32().powf(0.25), 0.0], random.f32().powi(4));
    for ply in 0..random.usize(4..70) {
        let clones: Vec<_> = (G::spread(board.ours()) & board.vacant()).collect();
        // Of two cells, the one with more neighbours keeps the stones together.
        let drawn = [(); 2].map(|()| random.choice(&clones).copied());
        let snug = drawn.into_iter().flatten().max_by_key(|&to| (G::near(to) & board.ours()).len());
        let action = if random.f32() < restlessness {
            random_action(&board, random)
        } else {
            snug.map(Action::clone_to)
        };
        let action = action.filter(|_| random.f32() >= idleness[ply % 2]);
        board = board.after(action.unwrap_or(Action::PASS));
    }
    board
}

/// One side takes what it can, and the other often moves at random.
fn casual_game<G: FlipGame>(mut board: Board<G>, random: &mut Rng) -> Board<G> {
    let carelessness = [random.f32(), 0.1];
    for ply in 0..random.usize(10..70) {
        let mut actions = board.actions();
        random.shuffle(&mut actions);
        let gain =
            |action: &Action| 2 * board.flips(action.to()).len() + u32::from(!action.is_jump());
        let action = if random.f32() < carelessness[ply % 2] {
            random_action(&board, random)
        } else {
            actions.into_iter().max_by_key(gain)
        };
        let after = action.map(|action| board.after(action));
        board = after.filter(|after| after.ending().is_none()).unwrap_or(board);
    }
    board
}

/// Stones all over the board, each side's at a density of its own.
fn scattered<G: FlipGame>(board: Board<G>, random: &mut Rng) -> Board<G> {
    let cells = G::CELLS ^ board.holes();
    let [ours, theirs] = [0.8 * random.f32(), 0.5 * random.f32().powi(2)]
        .map(|density| cells.filter(|_| random.f32() < density).collect());
    Board::new([ours, theirs, cells], Side::First, Blocked::Pass)
}

/// Each side keeps one of its stones, so that it grows from there alone.
fn thinned<G: FlipGame>(board: Board<G>, random: &mut Rng) -> Board<G> {
    let [ours, theirs] = [board.ours(), board.theirs()]
        .map(|stones| random.choice(Vec::from_iter(stones)).into_iter().collect());
    Board::new([ours, theirs, G::CELLS ^ board.holes()], Side::First, Blocked::Pass)
}

/// Half the time a clone, where there is one, since jumps are many and most of them are poor.
pub fn random_action<G: FlipGame>(board: &Board<G>, random: &mut Rng) -> Option<Action> {
    let actions = board.actions();
    let clones: Vec<Action> = actions.iter().copied().filter(|action| !action.is_jump()).collect();
    let choices = if random.bool() && !clones.is_empty() { clones } else { actions };
    random.choice(choices)
}

fn start<G: FlipGame>(layout: Option<&Layout>) -> anyhow::Result<Board<G>> {
    let layout = layout.map(Layout::to_string).unwrap_or_default();
    let position: Position =
        Setup { game: G::GAME.to_string(), layout, ..Setup::default() }.start()?;
    let holding =
        |content| G::CELLS.filter(|&point| position.content(G::cell(point)) == content).collect();
    let sets =
        [Content::Stone(Side::First), Content::Stone(Side::Second), Content::Vacant].map(holding);
    Ok(Board::new(sets, Side::First, Blocked::Pass))
}

/// Scattered holes, mirrored or turned by a random symmetry as real layouts are.
fn with_random_holes<G: FlipGame>(board: Board<G>, random: &mut Rng) -> Board<G> {
    let vacant: Vec<_> = board.vacant().collect();
    let mut holes: Bitboard =
        (0..random.u32(1..=4)).filter_map(|_| random.choice(&vacant).copied()).collect();
    for _ in 0..random.u32(0..=2) {
        let symmetry = random.usize(..G::SHAPE.symmetries());
        holes |= holes
            .filter_map(|point| G::point(G::SHAPE.transform(G::cell(point), symmetry)?))
            .collect();
    }
    Board::new([board.ours(), board.theirs(), board.vacant() & !holes], Side::First, Blocked::Pass)
}
