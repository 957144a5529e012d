//! Playing pairs of games on several threads.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::{Context, Result};
use sixfold_rules::{Game, Side};

use super::openings::{Opening, Openings};
use super::player;
use super::referee::{self, Contestant, Played, Timeouts};
use super::settings::Settings;

/// As much as a main thread has, since searches run on these threads.
const STACK_BYTES: usize = 8 << 20;

/// One opening, played with both colours.
pub struct Pair {
    /// Counted from 0.
    index: u64,
    games: [Played; 2],
}

impl Pair {
    /// Each game with its number in the match, from 1, and the side that A had in it.
    pub fn games(&self) -> impl Iterator<Item = (u64, Side, &Played)> {
        (2 * self.index + 1..)
            .zip(Side::BOTH)
            .zip(&self.games)
            .map(|((number, a), game)| (number, a, game))
    }
}

pub struct Schedule<'a> {
    pub players: &'a [Settings; 2],
    pub pairs: u64,
    pub concurrency: usize,
    pub timeouts: Timeouts,
    pub trace: bool,
}

/// What the threads share.
struct Shared<'a> {
    game: Game,
    /// The openings, and how many have been handed out.
    openings: Mutex<(&'a mut Openings, u64)>,
    closed: AtomicBool,
}

impl Schedule<'_> {
    /// Plays until the pairs run out or `on_pair` breaks off.
    pub fn play(
        &self,
        openings: &mut Openings,
        on_pair: impl FnMut(&Pair) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let shared = &Shared {
            game: openings.game(),
            openings: Mutex::new((openings, 0)),
            closed: false.into(),
        };
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(0);
            let spawned = (0..self.pairs).take(self.concurrency).try_for_each(move |_| {
                let sender = sender.clone();
                let work = move || {
                    if let Err(error) = self.work(shared, &sender) {
                        // Nobody listens if the match has ended for another reason.
                        let _ = sender.send(Err(error));
                    }
                };
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).map(drop)
            });
            let ended =
                spawned.context("cannot start a thread").and_then(|()| in_order(receiver, on_pair));
            shared.closed.store(true, Ordering::Relaxed);
            ended
        })
    }

    fn work(&self, shared: &Shared, results: &SyncSender<Result<Pair>>) -> Result<()> {
        let enter = |settings| {
            let player = player::create(settings, shared.game, self.timeouts.timeout, self.trace);
            player.map(|player| Contestant { player, settings })
        };
        let (mut a, mut b) = (enter(&self.players[0])?, enter(&self.players[1])?);
        while let Some((index, opening)) = self.next_opening(shared)? {
            let first = referee::play([&mut a, &mut b], &opening, self.timeouts, &shared.closed);
            let games = first.and_then(|first| {
                Some([
                    first,
                    referee::play([&mut b, &mut a], &opening, self.timeouts, &shared.closed)?,
                ])
            });
            if games.is_none_or(|games| results.send(Ok(Pair { index, games })).is_err()) {
                break;
            }
        }
        Ok(())
    }

    fn next_opening(&self, shared: &Shared) -> Result<Option<(u64, Opening)>> {
        let (openings, drawn) =
            &mut *shared.openings.lock().unwrap_or_else(PoisonError::into_inner);
        if *drawn == self.pairs {
            return Ok(None);
        }
        *drawn += 1;
        Ok(Some((*drawn - 1, openings.draw()?)))
    }
}

/// Hands pairs on in the order of their openings. In the order of their ends, short games would
/// have too much say in a match that stops early.
fn in_order(
    results: Receiver<Result<Pair>>,
    mut on_pair: impl FnMut(&Pair) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let (mut early, mut next) = (BTreeMap::new(), 0);
    for result in results {
        let pair = result?;
        early.insert(pair.index, pair);
        while let Some(pair) = early.remove(&next) {
            next += 1;
            if on_pair(&pair)?.is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}
