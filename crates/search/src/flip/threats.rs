//! What a side could flip next, for every cell at once.

use sixfold_rules::flip::{Bitboard, Geometry};

/// For each cell, how many of its neighbours are in a set. Each field is one binary digit.
#[derive(Clone, Copy)]
pub struct NeighbourCounts {
    ones: Bitboard,
    twos: Bitboard,
    fours: Bitboard,
    eights: Bitboard,
}

impl NeighbourCounts {
    #[inline(always)]
    pub fn of<G: Geometry>(set: Bitboard) -> Self {
        let add = |a: Bitboard, b: Bitboard, c: Bitboard| (a ^ b ^ c, (a & b) | ((a ^ b) & c));
        let [a, b, c, d, e, f, g, h] = G::shifted(set);
        let ((left, left_carry), (right, right_carry)) = (add(a, b, c), add(d, e, f));
        let (ones, last_carry) = add(left, right, g ^ h);
        let (pairs, quads) = add(left_carry, right_carry, g & h);
        let (twos, more_quads) = (pairs ^ last_carry, pairs & last_carry);
        Self { ones, twos, fours: quads ^ more_quads, eights: quads & more_quads }
    }

    #[inline(always)]
    pub fn at_least_one(self) -> Bitboard {
        self.ones | self.at_least_two()
    }

    #[inline(always)]
    pub fn at_least_two(self) -> Bitboard {
        self.twos | self.fours | self.eights
    }

    #[inline(always)]
    pub fn at_least_three(self) -> Bitboard {
        (self.ones & self.twos) | self.fours | self.eights
    }

    #[inline(always)]
    pub fn at_least_four(self) -> Bitboard {
        self.fours | self.eights
    }

    #[inline(always)]
    pub fn at_least_five(self) -> Bitboard {
        (self.fours & (self.ones | self.twos)) | self.eights
    }

    /// The three binary digits, from the lowest, of counts in which eight passes for seven.
    #[inline(always)]
    pub fn up_to_seven(self) -> [Bitboard; 3] {
        [self.ones | self.eights, self.twos | self.eights, self.fours | self.eights]
    }

    /// The highest count among `cells`, found a digit at a time.
    #[inline(always)]
    pub fn highest(self, mut cells: Bitboard) -> u32 {
        let mut highest = 0;
        for digit in [self.eights, self.fours, self.twos, self.ones] {
            let is_set = cells.meets(digit);
            highest = 2 * highest + u32::from(is_set);
            cells = if is_set { cells & digit } else { cells };
        }
        highest
    }
}

/// One side's chances, were it to move.
#[derive(Clone, Copy)]
pub struct Threats {
    /// The vacant cells that it can clone to.
    pub clones: Bitboard,
    /// The vacant cells that it can clone or jump to.
    pub reach: Bitboard,
    /// The opponent's stones that some move would flip. The rest are safe.
    pub victims: Bitboard,
    /// The stones that it would flip on each cell.
    pub flips: NeighbourCounts,
}

impl Threats {
    /// The threats of `ours`, then of `theirs`.
    #[inline(always)]
    pub fn both<G: Geometry>(ours: Bitboard, theirs: Bitboard, vacant: Bitboard) -> [Self; 2] {
        let (around_ours, around_theirs) =
            (NeighbourCounts::of::<G>(ours), NeighbourCounts::of::<G>(theirs));
        [
            Self::new::<G>(ours | around_ours.at_least_one(), theirs, around_theirs, vacant),
            Self::new::<G>(theirs | around_theirs.at_least_one(), ours, around_ours, vacant),
        ]
    }

    #[inline(always)]
    fn new<G: Geometry>(
        halo: Bitboard,
        prey: Bitboard,
        flips: NeighbourCounts,
        vacant: Bitboard,
    ) -> Self {
        let reach = G::spread(halo) & vacant;
        Self { clones: halo & vacant, reach, victims: G::spread(reach) & prey, flips }
    }
}
