//! Counting move sequences, to check and to time move generation.

use super::{Action, Board, Geometry};
use crate::cpu::Cpu;

pub(super) fn perft<G: Geometry>(cpu: impl Cpu, board: &Board<G>, depth: u32) -> u64 {
    cpu.run(
        #[inline(always)]
        || match depth {
            0 => 1,
            1 => board.count_actions().into(),
            2 => count_replies(board),
            _ => {
                let mut count = 0;
                board.for_each_action(
                    #[inline(always)]
                    |action| count += perft(cpu, &board.after(action), depth - 1),
                );
                count
            }
        },
    )
}

/// The last two plies. Clones and jumps have a loop each, so that neither branches on its kind.
#[inline(always)]
fn count_replies<G: Geometry>(board: &Board<G>) -> u64 {
    if board.ending().is_some() {
        return 0;
    }
    if board.reach(board.ours()).is_empty() {
        return board.after(Action::PASS).count_actions().into();
    }
    let mut count = 0;
    for to in G::spread(board.ours()) & board.vacant() {
        count += board.after(Action::clone_to(to)).count_actions();
    }
    for from in board.ours() {
        for to in G::far(from) & board.vacant() {
            count += board.after(Action::jump(from, to)).count_actions();
        }
    }
    count.into()
}
