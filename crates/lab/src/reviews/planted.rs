//! Whether a review finds a fault that is known to be there, and the stone that made it.

use std::io::{Write, stdout};

use anyhow::{Context, Result};
use fastrand::Rng;
use sixfold_proto::v1::Judgement;
use sixfold_rules::record::Record;
use sixfold_rules::{Cell, Move, Position};
use sixfold_search::{Limits, Request, analyze};

use super::{Args, fraction, review};

const LEAST_COST: f64 = 4.0;
const REFEREE_BUDGET: f64 = 50.0;
/// Few random changes cost that much, so shorter searches first drop those that cost under half,
/// and then under three quarters.
const SIEVE_BUDGET: f64 = 0.1;
const TRIES_IN_A_GAME: usize = 40;

struct Plant {
    position: Position,
    /// The engine's choice, and the faulty turn that was made of it.
    turns: [Move; 2],
}

pub async fn run(args: &Args, faults: usize, only_several: bool) -> Result<()> {
    let (mut random, mut games) = (Rng::with_seed(args.seed), args.games());
    let (mut found, mut named) = (Vec::new(), Vec::new());
    while found.len() < faults {
        let positions = positions(&games.next().context("the games have run out")??)?;
        for position in random.choose_multiple(positions, TRIES_IN_A_GAME) {
            if found.len() == faults {
                break;
            }
            let plant = Plant::new(position, args.limits(SIEVE_BUDGET), &mut random)?;
            let Some(plant) = plant.filter(|it| !only_several || it.moved_stone().is_some()) else {
                continue;
            };
            let Some(cost) = plant.high_cost(args)? else { continue };
            let turns = review(&plant.position, &plant.turns[1..], args.limits(1.0), 0).await?;
            let turn = turns.first().context("the review is empty")?;
            let blamed = || turn.misplaced.iter().take(1).flat_map(|stone| &stone.played);
            let is_named =
                plant.moved_stone().map(|it| blamed().any(|name| *name == it.to_string()));
            found.push(turn.judgement() != Judgement::Unspecified);
            named.extend(is_named);
            if args.verbose {
                let (Plant { position, turns }, verdict) = (&plant, &turn.verdict);
                let (stone, faulty) = (plant.moved_stone(), &turns[1]);
                writeln!(
                    stdout(),
                    "{position} | {faulty} | {cost:.1} {stone:?} {is_named:?} | {verdict}"
                )?;
            }
        }
    }
    writeln!(stdout(), "Found: {}", fraction(found.into_iter()))?;
    if !named.is_empty() {
        writeln!(stdout(), "The moved stone named first: {}", fraction(named.into_iter()))?;
    }
    Ok(())
}

/// The position before each turn of a game.
fn positions(game: &Record) -> Result<Vec<Position>> {
    let mut position = game.start().clone();
    let before = |turn| {
        let before = position.clone();
        position.play(turn)?;
        Ok(before)
    };
    game.main_line().iter().map(before).collect()
}

impl Plant {
    /// A random move of a flip game, or the engine's grow turn with one stone moved at random.
    fn new(position: Position, limits: Limits, random: &mut Rng) -> Result<Option<Self>> {
        let report = analyze(&Request { limits, ..Request::new(position.clone()) }, &mut ())?;
        let good = report.best_move().context("the game is over")?.clone();
        let mut others = match &position {
            Position::Flip(flip) => flip.legal_moves(),
            Position::Grow(_) => {
                let mut stones: Vec<String> = good.targets().map(|it| it.to_string()).collect();
                let moved = random.usize(..stones.len());
                let move_to = |cell: Cell| {
                    stones[moved] = cell.to_string();
                    position.parse_move(&stones.join(",")).ok()
                };
                position.shape().cells().filter_map(move_to).collect()
            }
        };
        others.retain(|other| *other != good);
        Ok(random.choice(others).map(|faulty| Self { position, turns: [good, faulty] }))
    }

    fn high_cost(&self, args: &Args) -> Result<Option<f64>> {
        if self.cost(args.limits(SIEVE_BUDGET))? < LEAST_COST / 2.0
            || self.cost(args.limits(1.0))? < 0.75 * LEAST_COST
        {
            return Ok(None);
        }
        Ok(Some(self.cost(args.limits(REFEREE_BUDGET))?).filter(|&cost| cost >= LEAST_COST))
    }

    fn cost(&self, limits: Limits) -> Result<f64> {
        // The review's own searches have small seeds.
        let (only, seed) = (self.turns.to_vec(), u64::MAX);
        let request =
            Request { limits, only, lines: 2, seed, ..Request::new(self.position.clone()) };
        let lines = analyze(&request, &mut ())?.lines;
        let lead = |turn: &Move| {
            lines.iter().find(|line| line.moves[0] == *turn).map(|line| line.evaluation.first_lead)
        };
        let gap = lead(&self.turns[0]).zip(lead(&self.turns[1])).map_or(0.0, |(a, b)| a - b);
        Ok([gap, -gap][self.position.turn().index()])
    }

    /// Only a turn of several stones leaves anything to name.
    fn moved_stone(&self) -> Option<Cell> {
        let [good, faulty] = &self.turns;
        let moved = faulty.targets().find(|&stone| good.targets().all(|cell| cell != stone));
        moved.filter(|_| faulty.targets().count() > 1)
    }
}
