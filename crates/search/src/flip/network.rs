//! The learned evaluation: one hidden layer, in integers.
//!
//! A move changes up to a third of the windows, so summing them afresh costs little more than
//! updating them would, and it needs no state.

use bytemuck::Zeroable;
use sixfold_rules::flip::{Board, Geometry};

use super::features::for_each_input;
use super::kernel::{HIDDEN_ONE, Kernel, Row};
use super::score::Score;

/// The number of output layers, of which the vacant cells choose one.
pub const PHASES: usize = 4;
/// An output weight at 1.0. Weights stay below 2.0, so that a product with a unit fits 16 bits.
pub const OUTPUT_ONE: i16 = 64;

/// A view of the network's part of the weights.
#[derive(Clone, Copy)]
pub(super) struct Network<'a> {
    pub inputs: &'a [Row],
    pub outputs: &'a [Row; PHASES],
    /// In score units, one for each phase.
    pub biases: &'a Row,
}

/// Which output layer judges a board.
#[inline(always)]
pub fn phase<G: Geometry>(board: &Board<G>) -> usize {
    let vacant = board.vacant().len();
    usize::from(vacant > 5) + usize::from(vacant > 14) + usize::from(vacant > 28)
}

impl Network<'_> {
    #[inline(always)]
    pub fn evaluate<G: Geometry>(&self, cpu: impl Kernel, board: &Board<G>) -> i32 {
        // One check of the length here spares one for each input.
        let inputs = &self.inputs[..const { super::features::input_count(G::SHAPE) }];
        let phase = phase(board);
        let mut hidden = Zeroable::zeroed();
        for_each_input(
            board,
            #[inline(always)]
            |input| cpu.add(&mut hidden, &inputs[input]),
        );
        let sum = cpu.weigh(hidden, &self.outputs[phase]);
        let one = i64::from(HIDDEN_ONE).pow(2) * i64::from(OUTPUT_ONE);
        (i64::from(sum) * i64::from(Score::UNIT) / one) as i32 + i32::from(self.biases.0[phase])
    }
}
