//! Games of the engine against itself, labelled by its own search.

use std::fs::OpenOptions;
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use fastrand::Rng;
use sixfold_rules::flip::{Action, Board};
use sixfold_search::flip::training::{Player, Score, Weights, final_margin, untrained_policy};

use super::sample::Sample;
use super::{FlipGame, sigmoid};
use crate::flip_openings::{random_action, random_opening, random_puzzle};

const NODES: u64 = 400;
const EXPLORATION: f32 = 0.01;
const LAMBDA: f32 = 0.7;
const PUZZLES: f32 = 0.5;
const PUZZLE_LAMBDA: f32 = 0.98;

/// Plays games and appends their positions to a file. Run it again to resume.
#[derive(Args)]
pub struct Arguments {
    /// The file of samples.
    out: PathBuf,
    /// Stop when the file holds this many positions.
    #[arg(long)]
    positions: u64,
    /// The weights that play [default: the embedded ones].
    #[arg(long)]
    pub weights: Option<PathBuf>,
    /// Play by the hand-written evaluation and ordering, as the first generation does.
    #[arg(long, conflicts_with = "weights")]
    pub handwritten: bool,
    /// Each search ends with the first depth that takes it past this many nodes.
    #[arg(long, default_value_t = NODES)]
    pub nodes: u64,
    /// The share of moves that are made at random.
    #[arg(long, default_value_t = EXPLORATION)]
    exploration: f32,
    /// How much a label owes to the next position's label, and not to its own search.
    #[arg(long, default_value_t = LAMBDA)]
    pub lambda: f32,
    /// The share of games that start from an unequal position.
    #[arg(long, default_value_t = PUZZLES)]
    puzzles: f32,
    /// The lambda of those games. A short search misjudges them, so their labels lean on the result.
    #[arg(long, default_value_t = PUZZLE_LAMBDA)]
    puzzle_lambda: f32,
    /// Give each file a seed of its own.
    #[arg(long)]
    seed: u32,
}

impl Arguments {
    /// With the defaults of the command line.
    pub fn new(out: PathBuf, positions: u64, seed: u32) -> Self {
        Self {
            out,
            positions,
            weights: None,
            handwritten: false,
            nodes: NODES,
            exploration: EXPLORATION,
            lambda: LAMBDA,
            puzzles: PUZZLES,
            puzzle_lambda: PUZZLE_LAMBDA,
            seed,
        }
    }
}

/// Openings more lopsided than this teach little.
const WIDEST_OPENING: i32 = 700;
/// Longer runs of jumps repeat the same few positions, so they are played out but not stored.
const MOST_QUIET_PLIES: u8 = 10;

/// One ply of a game.
struct Step<G> {
    board: Board<G>,
    best: Action,
    score: Score,
    explored: bool,
}

pub fn run<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<()> {
    // Windows cannot shorten a file that is open for appending.
    let file = OpenOptions::new().create(true).write(true).truncate(false).open(&arguments.out);
    let mut file = file.with_context(|| format!("cannot open {}", arguments.out.display()))?;
    let mut stored = file.metadata()?.len() / size_of::<Sample>() as u64;
    file.set_len(stored * size_of::<Sample>() as u64)?;
    file.seek(SeekFrom::End(0))?;
    let mut player = Player::new(weights::<G>(arguments)?, arguments.handwritten);
    let mut random = Rng::with_seed(u64::from(arguments.seed) << 32 ^ stored);
    while stored < arguments.positions {
        let is_puzzle = random.f32() < arguments.puzzles;
        let (opening, lambda) = if is_puzzle {
            (random_puzzle::<G>(&mut random)?, arguments.puzzle_lambda)
        } else {
            (fair_opening::<G>(&mut player, arguments, &mut random)?, arguments.lambda)
        };
        let (steps, end) = play(&mut player, opening, arguments, &mut random);
        let mut samples = label(&steps, &end, lambda, random.u8(..));
        // Where the sides are level again, such noisy labels do more harm than good.
        samples.retain(|sample| !is_puzzle || is_lopsided(sample));
        file.write_all(bytemuck::cast_slice(&samples))?;
        stored += samples.len() as u64;
    }
    eprintln!("{} holds {stored} positions", arguments.out.display());
    Ok(())
}

fn weights<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<Weights> {
    let mut weights = G::weights_or_embedded(arguments.weights.as_deref())?;
    if arguments.handwritten {
        weights.parts_mut().0.policy.copy_from_slice(&untrained_policy());
    }
    Ok(weights)
}

fn fair_opening<G: FlipGame>(
    player: &mut Player,
    arguments: &Arguments,
    random: &mut Rng,
) -> anyhow::Result<Board<G>> {
    loop {
        let board = random_opening::<G>(random)?;
        if board.ending().is_none()
            && player.play(G::erase(board), arguments.nodes).1.get().abs() <= WIDEST_OPENING
        {
            return Ok(board);
        }
    }
}

/// The plies of a game and its last board.
fn play<G: FlipGame>(
    player: &mut Player,
    mut board: Board<G>,
    arguments: &Arguments,
    random: &mut Rng,
) -> (Vec<Step<G>>, Board<G>) {
    let mut steps = Vec::new();
    while board.ending().is_none() {
        let (best, score) = player.play(G::erase(board), arguments.nodes);
        let explores = random.f32() < arguments.exploration;
        let played = explores.then(|| random_action(&board, random)).flatten().unwrap_or(best);
        steps.push(Step { board, best, score, explored: played != best });
        board = board.after(played);
    }
    (steps, board)
}

/// TD(λ): from the end backwards, each label blends its own search with the next label. A random
/// move breaks the chain, since what follows it says nothing about the position.
fn label<G: FlipGame>(steps: &[Step<G>], end: &Board<G>, lambda: f32, game: u8) -> Vec<Sample> {
    let mut margin = final_margin(end).unwrap_or_default();
    let mut target = final_value::<G>(margin);
    let mut samples = Vec::with_capacity(steps.len());
    for Step { board, best, score, explored } in steps.iter().rev() {
        let estimate = || sigmoid(score.get() as f32 / Score::UNIT as f32);
        let searched = score.margin().map_or_else(estimate, final_value::<G>);
        target = if *explored { searched } else { searched + lambda * (1.0 - target - searched) };
        margin = -margin;
        if board.quiet_plies() <= MOST_QUIET_PLIES {
            samples.push(Sample {
                sets: [board.ours().0, board.theirs().0, board.vacant().0],
                best: best.index() as u16,
                score: score.get() as i16,
                target: (target * f32::from(u16::MAX)) as u16,
                margin: margin as i8,
                game,
            });
        }
    }
    samples
}

/// Whether a side has half as many stones again as the other, and a few more.
fn is_lopsided(sample: &Sample) -> bool {
    let [ours, theirs, _] = sample.sets.map(u64::count_ones);
    2 * ours.max(theirs) >= 3 * ours.min(theirs) + 6
}

/// A finished game's value. A little of it depends on the margin, so that an engine which is sure
/// to win still has something to play for.
fn final_value<G: FlipGame>(margin: i32) -> f32 {
    const FOR_WINNING: f32 = 0.42;
    const FOR_THE_WHOLE_BOARD: f32 = 0.075;
    0.5 + FOR_WINNING * margin.signum() as f32
        + FOR_THE_WHOLE_BOARD * margin as f32 / G::CELLS.len() as f32
}
