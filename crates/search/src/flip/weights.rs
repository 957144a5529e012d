//! All that is learned for one game, and the file that holds it.
//!
//! The file is an image of memory, so embedded weights are used in place and cost nothing to load.
//! It is a sequence of [`Row`]s: a [`Head`] of little-endian 16-bit numbers, then the inputs'.

use std::borrow::Cow;

use bytemuck::{Pod, Zeroable};
use sixfold_rules::{Game, Shape};

use super::calibration::{Curve, KNOTS};
use super::features::input_count;
use super::first_version;
use super::kernel::Row;
use super::network::{Network, Output};
use super::policy::POLICY_WEIGHTS;
use crate::OptionError;

const _: () = assert!(cfg!(target_endian = "little"), "weights are stored little-endian");

/// Opens every file, and names the version of its layout.
const MAGIC: [u8; 16] = *b"sixfold flip v2\n";

/// The part of the weights that has the same size in both games.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    magic: [u8; 16],
    /// What scores mean.
    pub curve: Curve,
    /// It is 1 if the input rows are from version 1, and 0 if not.
    pub has_wide_rows: i16,
    padding: [i16; 64 - 9 - 3 * KNOTS],
    /// The move-ordering weights.
    pub policy: [i16; POLICY_WEIGHTS],
    /// The mover's log-odds.
    pub value: Output,
    /// The binary logarithm of the value's doubt, over the usual one.
    pub doubt: Output,
}

const HEAD_ROWS: usize = size_of::<Head>() / size_of::<Row>();

/// One game's evaluation, move ordering and calibration.
#[derive(Clone)]
pub struct Weights(Cow<'static, [Row]>);

macro_rules! embed {
    ($path:literal) => {{
        #[repr(C, align(64))]
        struct Aligned<Bytes: ?Sized>(Bytes);
        static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!($path));
        &FILE.0
    }};
}

impl Weights {
    /// The released weights for a board.
    pub fn embedded(shape: Shape) -> Self {
        let file = if shape.is_hex() {
            embed!("../../weights/hexxagon.bin")
        } else {
            embed!("../../weights/ataxx.bin")
        };
        Self(Cow::Borrowed(bytemuck::cast_slice(file)))
    }

    /// Weights that are all zero.
    pub fn zeroed(shape: Shape) -> Self {
        let mut weights = Self(vec![Row::zeroed(); HEAD_ROWS + input_count(shape)].into());
        weights.parts_mut().0.magic = MAGIC;
        weights
    }

    /// Reads a file of either version.
    pub fn from_bytes(game: Game, bytes: &[u8]) -> Result<Self, OptionError> {
        let mut weights = Self::zeroed(game.default_shape());
        if bytes.starts_with(&MAGIC) {
            copy_image(game, bytes, weights.0.to_mut())?;
        } else if bytes.starts_with(&first_version::MAGIC) {
            let mut file = vec![Row::zeroed(); first_version::row_count(game.default_shape())];
            copy_image(game, bytes, &mut file)?;
            let (head, inputs) = weights.parts_mut();
            first_version::convert(&file, head, inputs);
        } else {
            let message = "this is not a file of flip weights, version 1 or 2";
            return Err(OptionError::BadWeights(message.into()));
        }
        Ok(weights)
    }

    /// The contents of the file.
    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }

    /// The head and the input rows.
    pub fn parts(&self) -> (&Head, &[Row]) {
        let (head, inputs) = self.0.split_at(HEAD_ROWS);
        (&bytemuck::cast_slice(head)[0], inputs)
    }

    /// The head and the input rows, for a trainer to fill.
    pub fn parts_mut(&mut self) -> (&mut Head, &mut [Row]) {
        let (head, inputs) = self.0.to_mut().split_at_mut(HEAD_ROWS);
        (&mut bytemuck::cast_slice_mut(head)[0], inputs)
    }

    pub(super) fn network(&self) -> Network<'_> {
        let (head, inputs) = self.parts();
        let has_wide_rows = head.has_wide_rows != 0;
        Network { inputs, has_wide_rows, value: &head.value, doubt: &head.doubt }
    }
}

fn copy_image(game: Game, bytes: &[u8], rows: &mut [Row]) -> Result<(), OptionError> {
    let image: &mut [u8] = bytemuck::cast_slice_mut(rows);
    if bytes.len() != image.len() {
        let message = format!("{game} takes {} bytes, not {}", image.len(), bytes.len());
        return Err(OptionError::BadWeights(message));
    }
    image.copy_from_slice(bytes);
    Ok(())
}
