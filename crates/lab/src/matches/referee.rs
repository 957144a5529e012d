//! One game between two players, under our rules and our clock.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sixfold_rules::{Move, Outcome, Position, Side};
use sixfold_search::Clock;

use super::openings::Opening;
use super::player::{Fault, Offence, Player, Prompt, Reply};
use super::settings::{self, Settings};

/// How long the referee waits.
#[derive(Clone, Copy, clap::Args)]
pub struct Timeouts {
    /// By how much a player may overrun its move time or its clock before it forfeits
    #[arg(long, value_name = "DURATION", default_value = "1s", value_parser = settings::duration)]
    pub overrun: Duration,
    /// How long a player may take to start up, or over a move that has no time limit
    #[arg(long, value_name = "DURATION", default_value = "2min", value_parser = settings::duration)]
    pub timeout: Duration,
}

/// A player with the settings that it is held to.
pub struct Contestant<'a> {
    pub player: Box<dyn Player + 'a>,
    pub settings: &'a Settings,
}

/// What a player has spent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub moves: u32,
    pub time: Duration,
    pub longest: Duration,
    /// The nodes that it reported, and the time that they took.
    pub nodes: u64,
    pub node_time: Duration,
}

impl Usage {
    fn of(reply: &Reply) -> Self {
        let (nodes, node_time) = reply.work.unwrap_or_default();
        Self { moves: 1, time: reply.elapsed, longest: reply.elapsed, nodes, node_time }
    }

    pub fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.time += other.time;
        self.longest = self.longest.max(other.longest);
        self.nodes = self.nodes.saturating_add(other.nodes);
        self.node_time += other.node_time;
    }
}

/// How a game ended.
#[derive(Clone, Debug)]
pub enum End {
    /// On the board, with the first side this far ahead.
    Lead(i32),
    /// With this side's fault.
    Forfeit(Side, Fault),
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct Played {
    pub start: Position,
    pub moves: Vec<Move>,
    pub end: End,
    /// The first side's and the second's.
    pub usage: [Usage; 2],
}

impl Played {
    pub fn outcome(&self) -> Outcome {
        match self.end {
            End::Lead(lead) => Outcome::from_lead(lead),
            End::Forfeit(offender, _) => Outcome::Win(!offender),
        }
    }
}

/// Plays a game between the first side and the second, unless it is abandoned.
pub fn play<'a>(
    sides: [&mut Contestant<'a>; 2],
    opening: &Opening,
    timeouts: Timeouts,
    abandoned: &AtomicBool,
) -> Option<Played> {
    let position = opening.position.clone();
    let mut game = Game { sides, timeouts, position, moves: Vec::new(), usage: Default::default() };
    let end = match game.play_out(opening.seed, abandoned) {
        Ok(lead) => End::Lead(lead?),
        Err((offender, fault)) => {
            game.sides[offender.index()].player.reset();
            End::Forfeit(offender, fault)
        }
    };
    Some(Played { start: opening.position.clone(), moves: game.moves, end, usage: game.usage })
}

struct Game<'a, 'b> {
    sides: [&'a mut Contestant<'b>; 2],
    timeouts: Timeouts,
    position: Position,
    moves: Vec<Move>,
    usage: [Usage; 2],
}

impl Game<'_, '_> {
    /// The first side's final lead, or none if the game is abandoned.
    fn play_out(
        &mut self,
        seed: u64,
        abandoned: &AtomicBool,
    ) -> Result<Option<i32>, (Side, Fault)> {
        let mut seeds = fastrand::Rng::with_seed(seed);
        for side in Side::BOTH {
            let player = &mut self.sides[side.index()].player;
            player.new_game(&self.position, seeds.u64(..)).map_err(|fault| (side, fault))?;
        }
        while self.position.ending().is_none() && !abandoned.load(Ordering::Relaxed) {
            let side = self.position.turn();
            self.take_turn(side).map_err(|fault| (side, fault))?;
        }
        Ok(self.position.final_lead())
    }

    fn take_turn(&mut self, side: Side) -> Result<(), Fault> {
        let allowed = self.allowed(side);
        let prompt = Prompt {
            position: &self.position,
            last_move: self.moves.last(),
            clocks: Side::BOTH.map(|side| self.clock(side, Duration::ZERO)),
            allowed,
        };
        let reply = self.sides[side.index()].player.choose(&prompt)?;
        self.usage[side.index()].add(Usage::of(&reply));
        if reply.elapsed > allowed {
            let detail = format!("a move took {:.1?} of {allowed:.1?}", reply.elapsed);
            return Err(Fault::new(Offence::Timeout, detail));
        }
        let played = self.position.parse_move(&reply.text).and_then(|chosen| {
            self.position.play(&chosen)?;
            self.moves.push(chosen);
            Ok(())
        });
        played.map_err(|error| {
            Fault::new(Offence::IllegalMove, format!("{error}, in {}", self.position))
        })
    }

    /// A side's clock, had it started with `extra` more. An overrun thus stays a debt all game.
    fn clock(&self, side: Side, extra: Duration) -> Option<Clock> {
        let Clock { remaining, increment } = self.sides[side.index()].settings.clock?;
        let Usage { moves, time, .. } = self.usage[side.index()];
        let remaining = (remaining + extra + increment * moves).saturating_sub(time);
        Some(Clock { remaining, increment })
    }

    fn allowed(&self, side: Side) -> Duration {
        let Timeouts { overrun, timeout } = self.timeouts;
        let by_move = self.sides[side.index()].settings.limits.time.map(|time| time + overrun);
        let by_clock = self.clock(side, overrun).map(|clock| clock.remaining);
        by_move.into_iter().chain(by_clock).min().unwrap_or(timeout)
    }
}
