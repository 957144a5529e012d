//! The learned evaluation: one hidden layer, in integers.
//!
//! A move changes up to a third of the inputs, so summing them afresh costs little more than
//! updating them would, and it needs no state.

use bytemuck::{Pod, Zeroable, must_cast};
use sixfold_rules::flip::{Board, Geometry};

use super::features::{Inputs, input_count};
use super::first_version;
use super::kernel::{HIDDEN_ONE, Kernel, Layer, Row};
use super::score::Score;

/// The most vacant cells in each phase of a game but the first.
pub(super) const PHASE_LIMITS: [u32; 7] = [2, 5, 9, 14, 20, 28, 36];
/// The number of output layers, of which the vacant cells choose one.
pub const PHASES: usize = PHASE_LIMITS.len() + 1;
/// An output weight at 1.0. Weights stay below 2.0, so that a product with a unit fits 16 bits.
pub const OUTPUT_ONE: i16 = 64;
/// The doubt of an output of 0, in score units. Each 1.0 more doubles it.
pub const USUAL_DOUBT: i32 = 64;

/// What is known of a position without a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Estimate {
    pub score: Score,
    /// By how much a short search is expected to differ from the score, either way. It is above 0.
    pub doubt: i32,
}

/// One output of the network, with a layer for each phase.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Output {
    /// The units' weights.
    pub weights: [Layer; PHASES],
    /// Of which [`Score::UNIT`] make 1.0.
    pub biases: [i16; PHASES],
    padding: [i16; 64 - PHASES],
}

/// A view of the network's part of the weights.
#[derive(Clone, Copy)]
pub(super) struct Network<'a> {
    pub inputs: &'a [Row],
    pub has_wide_rows: bool,
    pub value: &'a Output,
    pub doubt: &'a Output,
}

/// Which output layer judges a board.
#[inline(always)]
pub fn phase<G: Geometry>(board: &Board<G>) -> usize {
    let vacant = board.vacant().len();
    PHASE_LIMITS.iter().map(|&limit| usize::from(vacant > limit)).sum()
}

impl Network<'_> {
    #[inline(always)]
    pub fn evaluate<G: Geometry, C: Kernel>(&self, cpu: C, board: &Board<G>) -> Estimate {
        let inputs = Inputs::of(cpu, board);
        let hidden = if self.has_wide_rows {
            must_cast(first_version::sum(inputs.iter().map(|input| &self.inputs[input])))
        } else {
            hidden_layer(cpu, self.inputs, &inputs)
        };
        let phase = phase(board);
        Estimate {
            score: Score::estimate(self.value.read(cpu, hidden, phase)),
            doubt: doubled(self.doubt.read(cpu, hidden, phase)),
        }
    }
}

/// The sum of the active inputs' rows.
#[inline(always)]
pub fn hidden_layer<G: Geometry, C: Kernel>(cpu: C, rows: &[Row], inputs: &Inputs<G>) -> C::Hidden {
    let rows = &rows[..const { input_count(G::SHAPE) }];
    let mut hidden = Zeroable::zeroed();
    for group in 0..Inputs::<G>::COARSE_GROUPS {
        cpu.add(&mut hidden, inputs.coarse_group(group).map(|input| &rows[input]));
    }
    for column in 0..Inputs::<G>::COLUMNS {
        cpu.add(&mut hidden, inputs.column(column).map(|input| &rows[input]));
    }
    hidden
}

impl Output {
    #[inline(always)]
    fn read<C: Kernel>(&self, cpu: C, hidden: C::Hidden, phase: usize) -> i32 {
        let sum = cpu.weigh(hidden, &self.weights[phase]);
        let one = i64::from(HIDDEN_ONE).pow(2) * i64::from(OUTPUT_ONE);
        (i64::from(sum) * i64::from(Score::UNIT) / one) as i32 + i32::from(self.biases[phase])
    }
}

/// The usual doubt times two to the power of an output, drawn straight between whole powers.
#[inline(always)]
fn doubled(output: i32) -> i32 {
    const MOST_DOUBLINGS: i32 = 4;
    let raised = (output + MOST_DOUBLINGS * Score::UNIT).clamp(0, 2 * MOST_DOUBLINGS * Score::UNIT);
    let least = (USUAL_DOUBT >> MOST_DOUBLINGS) * (Score::UNIT + raised % Score::UNIT);
    (least << (raised / Score::UNIT)) / Score::UNIT
}
