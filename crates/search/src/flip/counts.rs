//! What no window can see: material, threats that span five cells, and who runs out of moves.

use sixfold_rules::flip::{Bitboard, Board, Geometry};

use super::threats::{NeighbourCounts, Threats};

/// A lead for each number of vacant cells up to ten, since near the end each stone is worth more.
const LATE_LEADS: usize = 11 * 64;

/// The number of values that each of [`counts`] can take. Larger ones pass for the last.
pub const COUNT_RANGES: [usize; 16] = [
    64,
    64,
    32,
    32,
    81,
    81,
    64,
    16,
    16,
    LATE_LEADS,
    LATE_LEADS,
    32,
    LATE_LEADS,
    LATE_LEADS,
    11 * 64,
    36 * 16,
];

/// `room` counts the vacant cells beside each cell.
#[inline(always)]
pub fn counts<G: Geometry>(
    board: &Board<G>,
    [us, them]: &[Threats; 2],
    room: NeighbourCounts,
) -> [u32; 16] {
    let (ours, theirs, vacant) = (board.ours().len(), board.theirs().len(), board.vacant().len());
    let lead = |gain: u32, loss: u32| (32 + ours + gain).saturating_sub(theirs + loss).min(63);
    let lateness = 64 * vacant.min(10);
    [
        lead(0, 0),
        vacant,
        us.victims.len(),
        them.victims.len(),
        best_flips(us),
        best_flips(them),
        8 * big_targets(us) + big_targets(them),
        (us.reach & !them.reach).len(),
        (them.reach & !us.reach).len(),
        lateness + lead(0, 0),
        lateness + lead(2 * us.flips.highest(us.reach), 0),
        board.holes().len(),
        lateness + lead(0, 2 * them.flips.highest(them.reach)),
        lateness + lead(us.victims.len(), them.victims.len()),
        lateness + lone_vacancies(room, us, them),
        clones_in_hand(us, them),
    ]
}

/// The most flips by a clone and by a jump, as one number.
#[inline(always)]
fn best_flips(side: &Threats) -> u32 {
    9 * side.flips.highest(side.clones) + side.flips.highest(side.reach & !side.clones)
}

#[inline(always)]
fn big_targets(side: &Threats) -> u32 {
    (side.reach & side.flips.at_least_three()).len().min(7)
}

/// Of the vacant cells with none beside them: those that each side can only jump to, and those
/// that both can clone to.
#[inline(always)]
fn lone_vacancies(room: NeighbourCounts, us: &Threats, them: &Threats) -> u32 {
    let count = |cells: Bitboard| (cells & !room.at_least_one()).len().min(3);
    16 * count(us.reach & !us.clones)
        + 4 * count(them.reach & !them.clones)
        + count(us.clones & them.clones)
}

/// The clones that each side can keep for later, and whether it has only a few in all.
#[inline(always)]
fn clones_in_hand(us: &Threats, them: &Threats) -> u32 {
    let kept = |side: &Threats, other: &Threats| (side.clones & !other.reach).len().min(5);
    let all = |side: &Threats| side.clones.len().min(3);
    16 * (6 * kept(us, them) + kept(them, us)) + 4 * all(us) + all(them)
}
