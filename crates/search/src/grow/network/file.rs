//! The file of a network.
//!
//! It begins with `SFGN` and a byte each for the version, the geometry (1 for hex), the blocks and
//! the width. Little-endian 16-bit numbers follow: 256 rows of cell features and 256 of board
//! features; for each block three pooling matrices and two convolutions, each a matrix and a row of
//! biases; and the head's matrix, with 8 outputs. A row has 9 binary places. A matrix has 13, and
//! holds for each pair of inputs each output's two weights. A convolution's inputs are the units
//! of the cell, and then those of each neighbour.
//!
//! Version 1 has no byte for the width, which is 32. Its head has 32 outputs, and it knows only the
//! first eight features of a cell.

use super::encoding::CELL_RANGES;
use super::{Block, Convolution, HEAD_OUTPUTS, LANES, Lanes, Network};
use crate::OptionError;

const MAGIC: &[u8; 4] = b"SFGN";
const FEATURE_ROWS: usize = 256;
const ROW_ONE: f32 = 512.0;
const MATRIX_ONE: f32 = 8192.0;

impl Network {
    /// Reads a file of the learner's, for hex boards or for square ones.
    pub fn read(hex: bool, bytes: &[u8]) -> Result<Self, OptionError> {
        parse(hex, bytes).map_err(OptionError::BadWeights)
    }
}

fn parse(hex: bool, bytes: &[u8]) -> Result<Network, String> {
    let Some(&[version, geometry, blocks, width, ..]) = bytes.strip_prefix(MAGIC) else {
        return Err("this is not a network for a grow game".to_owned());
    };
    let (header, width, head_outputs, cell_features) = match version {
        1 => (7, 32, 32, 8),
        2 => (8, usize::from(width), HEAD_OUTPUTS, CELL_RANGES.len()),
        _ => return Err(format!("the file has version {version}, and this engine reads 1 and 2")),
    };
    if geometry != u8::from(hex) {
        return Err("the file is for the other grow game".to_owned());
    } else if width == 0 || !width.is_multiple_of(LANES) {
        return Err(format!("the width is {width}, and must be a multiple of {LANES}"));
    }
    let mut reader = Reader { rest: &bytes[header..], width, taps: if hex { 7 } else { 5 } };
    let network = reader.network(blocks, head_outputs, cell_features);
    network.filter(|_| reader.rest.is_empty()).ok_or_else(|| {
        format!("the file does not end after {blocks} blocks: it has {} bytes", bytes.len())
    })
}

struct Reader<'a> {
    rest: &'a [u8],
    width: usize,
    taps: usize,
}

impl Reader<'_> {
    fn network(&mut self, blocks: u8, head_outputs: usize, features: usize) -> Option<Network> {
        let (spans, mut cell_features) = (self.width / LANES, self.rows(FEATURE_ROWS)?);
        let known_rows: u8 = CELL_RANGES[..features].iter().sum();
        cell_features[usize::from(known_rows) * spans..].fill([0.0; LANES]);
        let board_features = self.rows(FEATURE_ROWS)?;
        let blocks = (0..blocks).map(|depth| self.block(depth)).collect::<Option<_>>()?;
        let head = self.matrix(self.width, head_outputs)?;
        let head = head.chunks(head_outputs).map(|row| std::array::from_fn(|it| row[it])).collect();
        Some(Network { spans, cell_features, board_features, blocks, head })
    }

    fn block(&mut self, depth: u8) -> Option<Block> {
        // Units grow as blocks add to them.
        let levels = if depth < 2 { 16.0 } else { 8.0 };
        let pools = [self.pool()?, self.pool()?, self.pool()?];
        let (first, second) = (self.convolution(levels)?, self.convolution(levels)?);
        Some(Block { levels, pools, first, second })
    }

    fn pool(&mut self) -> Option<Vec<Lanes>> {
        let (spans, matrix) = (self.width / LANES, self.matrix(self.width, self.width)?);
        let rows = matrix.as_chunks().0;
        Some((0..spans).flat_map(|span| rows[span..].iter().step_by(spans).copied()).collect())
    }

    fn convolution(&mut self, levels: f32) -> Option<Convolution> {
        let matrix = self.matrix(self.taps * self.width, self.width)?;
        Some(Convolution::quantise(&matrix, self.rows(1)?, levels))
    }

    /// For each input, its weight in each output.
    fn matrix(&mut self, inputs: usize, outputs: usize) -> Option<Vec<f32>> {
        let paired = self.numbers(inputs * outputs, MATRIX_ONE)?;
        let weight = |index| {
            let (input, output) = (index / outputs, index % outputs);
            paired[(input / 2 * outputs + output) * 2 + input % 2]
        };
        Some((0..paired.len()).map(weight).collect())
    }

    fn rows(&mut self, count: usize) -> Option<Vec<Lanes>> {
        Some(bytemuck::cast_slice(&self.numbers(count * self.width, ROW_ONE)?).to_vec())
    }

    fn numbers(&mut self, count: usize, one: f32) -> Option<Vec<f32>> {
        let (pairs, _) = self.rest.split_off(..2 * count)?.as_chunks();
        Some(pairs.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / one).collect())
    }
}
