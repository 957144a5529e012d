//! What lies around each cell, as one number. The number means the same anywhere on the board, so
//! the network learns it from every cell at once.
//!
//! Each of its bits is worked out for the whole board at once, as a bitboard.

use std::array;

use sixfold_rules::flip::{Bitboard, Board, Geometry};

use super::kernel::PLANES;
use super::threats::{NeighbourCounts, Threats};

/// Twelve bits for a vacant cell, for a stone of ours and for one of theirs.
pub const NEIGHBOURHOODS: usize = 3 << 12;

/// Where one side's moves would be worth making. A jump is the dearer, the more stones it leaves
/// beside the gap.
struct Prospects {
    /// The opponent's stones that a move could flip with at least two others.
    big_victims: Bitboard,
    /// The cells within a jump of a vacant one on which three stones or more would flip.
    near_big_target: Bitboard,
    /// The cells within a jump of a stone with few friends beside it.
    cheap_reach: Bitboard,
    /// The same for a stone that is not among friends on most sides.
    fair_reach: Bitboard,
    /// The cells beside a stone that stays open to attack when one cell is filled.
    beside_exposed: Bitboard,
}

/// The bits of every cell's number, from the lowest. All numbers are below [`NEIGHBOURHOODS`].
#[inline(always)]
pub fn planes<G: Geometry>(
    board: &Board<G>,
    [us, them]: &[Threats; 2],
    room: NeighbourCounts,
) -> [u64; PLANES] {
    let (ours, theirs, vacant) = (board.ours(), board.theirs(), board.vacant());
    let [our, their] = Prospects::both(board, [us, them], room.at_least_two());
    let either = |for_ours, for_theirs| ours & for_ours | theirs & for_theirs;
    let of_stones = [
        either(our.near_big_target, their.near_big_target),
        G::spread(vacant | room.at_least_one()),
        either(their.cheap_reach, our.cheap_reach),
        either(their.big_victims, our.big_victims),
        room.at_least_two(),
        room.at_least_one() & !room.at_least_two() | room.at_least_three(),
    ];
    let of_vacancies = [
        their.beside_exposed,
        our.beside_exposed,
        their.fair_reach,
        their.cheap_reach | them.reach & !their.fair_reach,
        our.fair_reach,
        our.cheap_reach | us.reach & !our.fair_reach,
    ];
    let mut planes = [0; PLANES];
    for bit in 0..6 {
        planes[bit] = ((ours | theirs) & of_stones[bit] | vacant & of_vacancies[bit]).0;
    }
    // A hole passes for a vacant cell with seven neighbours of each side.
    for bit in 0..3 {
        planes[6 + bit] = (us.flips.up_to_seven()[bit] | board.holes()).0;
        planes[9 + bit] = (them.flips.up_to_seven()[bit] | board.holes()).0;
    }
    (planes[12], planes[13]) = (ours.0, theirs.0);
    planes
}

impl Prospects {
    /// Ours, then theirs. The sets are spread eight at a time, which vectors do at once.
    #[inline(always)]
    fn both<G: Geometry>(
        board: &Board<G>,
        threats: [&Threats; 2],
        twice_open: Bitboard,
    ) -> [Self; 2] {
        let stones = [board.ours(), board.theirs()];
        let mut sets = [Bitboard::EMPTY; 8];
        for side in 0..2 {
            let (friends, big) = (threats[1 - side].flips, threats[side].flips.at_least_three());
            let surrounded =
                if G::SHAPE.is_hex() { friends.at_least_four() } else { friends.at_least_five() };
            sets[side] = threats[side].reach & big;
            sets[2 + side] = board.vacant() & big;
            sets[4 + side] = stones[side] & !friends.at_least_three();
            sets[6 + side] = stones[side] & !surrounded;
        }
        spread_each::<G>(&mut sets);
        let big_victims = [sets[0], sets[1]];
        (sets[0], sets[1]) = (stones[0] & twice_open, stones[1] & twice_open);
        spread_each::<G>(&mut sets);
        array::from_fn(|side| Self {
            big_victims: big_victims[side],
            beside_exposed: sets[side],
            near_big_target: sets[2 + side],
            cheap_reach: sets[4 + side],
            fair_reach: sets[6 + side],
        })
    }
}

#[inline(always)]
fn spread_each<G: Geometry>(sets: &mut [Bitboard; 8]) {
    for set in sets {
        *set = G::spread(*set);
    }
}

#[cfg(test)]
mod tests {
    use sixfold_rules::cpu::Portable;
    use sixfold_rules::flip::{Hex, Square};
    use sixfold_rules::{Blocked, Side};

    use super::*;
    use crate::flip::kernel::Kernel;
    use crate::flip::symmetry::Symmetry;

    fn sorted_neighbourhoods<G: Geometry>(sets: [Bitboard; 3]) -> Vec<usize> {
        let board = Board::<G>::new(sets, Side::First, Blocked::Pass);
        let threats = Threats::both::<G>(board.ours(), board.theirs(), board.vacant());
        let room = NeighbourCounts::of::<G>(board.vacant());
        let numbers = Portable.transpose(planes(&board, &threats, room));
        let mut numbers: Vec<_> = G::CELLS.map(|cell| numbers[cell.index()].into()).collect();
        numbers.sort_unstable();
        numbers
    }

    fn check<G: Geometry>(random: &mut fastrand::Rng) {
        let mut set = || Bitboard(random.u64(..)) & G::CELLS;
        let (playable, filled, mine) = (set() | set() | set(), set() | set(), set());
        let sets = [filled & mine, filled & !mine, !filled].map(|set| set & playable);
        let numbers = sorted_neighbourhoods::<G>(sets);
        let counted = G::CELLS.map(|cell| {
            let [ours, theirs, _] = sets.map(|set| (G::near(cell) & set).len().min(7) as usize);
            let kind =
                usize::from(sets[0].contains(cell)) + 2 * usize::from(sets[1].contains(cell));
            if playable.contains(cell) { 64 * kind + 8 * ours + theirs } else { 63 }
        });
        let mut counted: Vec<_> = counted.collect();
        counted.sort_unstable();
        assert_eq!(numbers.iter().map(|number| number >> 6).collect::<Vec<_>>(), counted);
        for symmetry in Symmetry::all::<G>() {
            assert_eq!(sorted_neighbourhoods::<G>(sets.map(|set| symmetry.set(set))), numbers);
        }
    }

    #[test]
    fn the_numbers_hold_each_cells_neighbours_and_are_the_same_on_a_turned_board() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            check::<Hex>(&mut random);
            check::<Square>(&mut random);
        }
    }
}
