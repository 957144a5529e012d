//! A network's weights as floats, and their file, which `sixfold_search::grow::Network` describes.

use anyhow::{Result, bail};
use sixfold_search::grow::{Network, least_step};

use super::matrix::Matrix;

const FEATURE_ROWS: usize = 256;
const HEAD_OUTPUTS: usize = 8;
const HEADER: usize = 8;
const ROW_ONE: f32 = 512.0;
const MATRIX_ONE: f32 = 8192.0;
/// The largest weight that the file holds.
pub const LARGEST: f32 = 3.99;

/// What a matrix is for, which decides how it is stored and how it learns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Rows,
    Pool,
    Convolution,
    Head,
}

#[derive(Clone)]
pub struct Weights {
    header: [u8; HEADER],
    pub cell_features: Matrix,
    pub board_features: Matrix,
    pub blocks: Vec<Block>,
    /// Its columns after the outputs are blank.
    pub head: Matrix,
}

#[derive(Clone)]
pub struct Block {
    /// From the means of the mover's group, the opponent's group and the board.
    pub pools: [Matrix; 3],
    pub convolutions: [Matrix; 2],
    pub biases: [Matrix; 2],
}

impl Weights {
    pub fn read(hex: bool, file: &[u8]) -> Result<Self> {
        Network::read(hex, file)?;
        let Some((&header @ [.., 2, _, _, _], body)) = file.split_first_chunk::<HEADER>() else {
            bail!("the file has version 1: train it with --torch first")
        };
        let mut numbers = body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut weights = Self::blank(header);
        weights.for_each_stored(|weight, one| {
            *weight = f32::from(numbers.next().unwrap_or_default()) / one;
        });
        Ok(weights)
    }

    pub fn write(&self) -> Vec<u8> {
        let mut file = self.header.to_vec();
        self.clone().for_each_stored(|weight, one| {
            file.extend((round(*weight * one) as i16).to_le_bytes());
        });
        file
    }

    /// Zeros in the same shape.
    pub fn zeros(&self) -> Self {
        Self::blank(self.header)
    }

    fn blank(header: [u8; HEADER]) -> Self {
        let [.., hex, blocks, width] = header.map(usize::from);
        let (rows, taps) = (|height| Matrix::zeros(height, width), 5 + 2 * hex);
        let block = Block {
            pools: [width; 3].map(rows),
            convolutions: [taps * width; 2].map(rows),
            biases: [1; 2].map(rows),
        };
        let [cell_features, board_features] = [FEATURE_ROWS; 2].map(rows);
        Self {
            header,
            cell_features,
            board_features,
            blocks: vec![block; blocks],
            head: rows(width),
        }
    }

    /// In the file's order.
    pub fn parts(&mut self) -> Vec<(Role, &mut Matrix)> {
        let mut parts =
            vec![(Role::Rows, &mut self.cell_features), (Role::Rows, &mut self.board_features)];
        for Block { pools, convolutions, biases } in &mut self.blocks {
            parts.extend(pools.iter_mut().map(|pool| (Role::Pool, pool)));
            for (convolution, biases) in convolutions.iter_mut().zip(biases) {
                parts.extend([(Role::Convolution, convolution), (Role::Rows, biases)]);
            }
        }
        parts.push((Role::Head, &mut self.head));
        parts
    }

    /// Hands over each weight in the file's order, with the number that stands for 1 there.
    fn for_each_stored(&mut self, mut take: impl FnMut(&mut f32, f32)) {
        for (role, matrix) in self.parts() {
            if role == Role::Rows {
                matrix.numbers_mut().iter_mut().for_each(|weight| take(weight, ROW_ONE));
                continue;
            }
            let outputs = if role == Role::Head { HEAD_OUTPUTS } else { matrix.width };
            for first in (0..matrix.height()).step_by(2) {
                for index in 0..2 * outputs {
                    take(&mut matrix[first + index % 2][index / 2], MATRIX_ONE);
                }
            }
        }
    }

    /// The weights as the engine uses them: each output of a convolution in steps of its own.
    pub fn rounded(&self) -> Self {
        let mut rounded = self.clone();
        rounded.for_each_stored(|weight, one| *weight = round(*weight * one) / one);
        for matrix in rounded.blocks.iter_mut().flat_map(|block| &mut block.convolutions) {
            for output in 0..matrix.width {
                let span = |first: usize| std::array::from_fn(|it| matrix[first + it][output]);
                let spans = (0..matrix.height()).step_by(32).map(span);
                let step = spans.map(|span| least_step(&span)).fold(1e-8, f32::max);
                for input in 0..matrix.height() {
                    matrix[input][output] = round(matrix[input][output] / step) * step;
                }
            }
        }
        rounded
    }

    /// As a pass reads them.
    pub fn packed(self) -> Self {
        self.rearranged(Matrix::packed)
    }

    pub fn unpacked(self) -> Self {
        self.rearranged(Matrix::unpacked)
    }

    fn rearranged(mut self, rearrange: fn(&Matrix) -> Matrix) -> Self {
        let matrices = self.parts().into_iter().filter(|(role, _)| *role != Role::Rows);
        matrices.for_each(|(_, matrix)| *matrix = rearrange(matrix));
        self
    }
}

/// Adding so large a number rounds the sum, which `f32::round_ties_even` would not do in vectors.
pub fn round(number: f32) -> f32 {
    const LARGE: f32 = (3 << 22) as f32;
    number + LARGE - LARGE
}
