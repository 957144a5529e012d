//! Version 1 of the weights, which is still read.
//!
//! Its network has half the units, with 16 bits to a weight. It has four phases, the first nine
//! counts and no neighbourhoods, and gives no doubt. Its rows are as long as today's, so they stay
//! as they are, and only the sum differs.

use bytemuck::{Pod, Zeroable, must_cast_ref};
use sixfold_rules::Shape;

use super::calibration::{Curve, KNOTS};
use super::features::inputs_before_count;
use super::kernel::{HIDDEN, Layer, Row};
use super::network::PHASE_LIMITS;
use super::policy::POLICY_WEIGHTS;
use super::weights::Head;

pub const MAGIC: [u8; 16] = *b"sixfold flip v1\n";

const UNITS: usize = HIDDEN / 2;
const COUNTS: usize = 9;
const FIRST_PHASE_LIMITS: [u32; 3] = [5, 14, 28];
const HEAD_ROWS: usize = size_of::<FirstHead>() / size_of::<Row>();

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct FirstHead {
    magic: [u8; 16],
    curve: Curve,
    padding: [i16; UNITS - 8 - 3 * KNOTS],
    policy: [i16; POLICY_WEIGHTS],
    outputs: [[i16; UNITS]; 4],
    biases: [i16; UNITS],
}

/// The length of a file.
pub fn row_count(shape: Shape) -> usize {
    HEAD_ROWS + inputs_before_count(shape, COUNTS)
}

/// Fills zeroed weights from the rows of a file.
pub fn convert(file: &[Row], head: &mut Head, inputs: &mut [Row]) {
    let (old, old_inputs) = file.split_at(HEAD_ROWS);
    let old: &FirstHead = &bytemuck::cast_slice(old)[0];
    inputs[..old_inputs.len()].copy_from_slice(old_inputs);
    (head.curve, head.policy, head.has_wide_rows) = (old.curve, old.policy, 1);
    for (phase, vacant) in PHASE_LIMITS.into_iter().chain([u32::MAX]).enumerate() {
        let old_phase = FIRST_PHASE_LIMITS.partition_point(|&limit| limit < vacant);
        head.value.weights[phase].0[..UNITS].copy_from_slice(&old.outputs[old_phase]);
        head.value.biases[phase] = old.biases[old_phase];
    }
}

/// The weights in one of its rows.
#[inline(always)]
pub fn wide_weights(row: &Row) -> &[i16; UNITS] {
    must_cast_ref(row)
}

/// The hidden layer, of which the second half is left at zero.
#[inline(always)]
pub fn sum<'a>(rows: impl Iterator<Item = &'a Row>) -> Layer {
    let mut hidden = Layer::zeroed();
    for row in rows {
        for (unit, weight) in hidden.0.iter_mut().zip(wide_weights(row)) {
            *unit = unit.wrapping_add(*weight);
        }
    }
    hidden
}
