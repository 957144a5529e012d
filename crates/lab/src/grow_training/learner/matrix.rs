//! Rows of units, and of weights.

use std::ops::{Index, IndexMut};

use bytemuck::{Zeroable, must_cast_slice, must_cast_slice_mut};

use super::span::{LANES, Span, Vectors, vectorised};

/// Weights have a row for each input, tap after tap, until they are [packed](Self::packed). Units
/// have a row for each cell.
#[derive(Clone)]
pub struct Matrix {
    pub spans: Vec<Span>,
    pub width: usize,
}

impl Matrix {
    pub fn zeros(height: usize, width: usize) -> Self {
        Self { spans: vec![Span::zeroed(); height * width / LANES], width }
    }

    pub fn height(&self) -> usize {
        self.numbers().len() / self.width
    }

    pub fn numbers(&self) -> &[f32] {
        must_cast_slice(&self.spans)
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        must_cast_slice_mut(&mut self.spans)
    }

    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        let numbers = self.numbers_mut();
        vectorised!(|_cpu| {
            for number in numbers {
                *number = change(*number);
            }
        });
        self
    }

    pub fn zip(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        let pairs = self.numbers_mut().iter_mut().zip(other.numbers());
        vectorised!(|_cpu| {
            for (ours, &theirs) in pairs {
                *ours = combine(*ours, theirs);
            }
        });
        self
    }

    /// For each pair of rows, adds the other matrix's second to this one's first.
    pub fn add_rows(&mut self, other: &Self, pairs: impl Iterator<Item = (usize, usize)> + Clone) {
        let stride = self.width / LANES;
        for span in 0..stride {
            let (ours, theirs) = (&mut self.spans[span..], &other.spans[span..]);
            let pairs = pairs.clone();
            vectorised!(|cpu| {
                for (to, from) in pairs {
                    ours[to * stride] = cpu.add(ours[to * stride], &theirs[from * stride]);
                }
            });
        }
    }
}

impl Index<usize> for Matrix {
    type Output = [f32];

    #[inline(always)]
    fn index(&self, row: usize) -> &[f32] {
        &self.numbers()[row * self.width..][..self.width]
    }
}

impl IndexMut<usize> for Matrix {
    fn index_mut(&mut self, row: usize) -> &mut [f32] {
        let width = self.width;
        &mut self.numbers_mut()[row * width..][..width]
    }
}
