//! Rows of units, and the two products that learning spends its time in.

use std::ops::{Index, IndexMut};

use bytemuck::{Pod, Zeroable, must_cast_slice, must_cast_slice_mut};
use sixfold_rules::cpu::{Cpu, CpuPath, Portable};

/// The units that are worked on at once. Every width is a multiple of it.
const LANES: usize = 32;
/// The rows that are copied side by side, so that they stay in the nearest cache.
const CHUNK: usize = 64;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Span([f32; LANES]);

impl Span {
    #[inline(always)]
    fn add(&mut self, other: &Self, factor: f32) {
        for lane in 0..LANES {
            self.0[lane] += other.0[lane] * factor;
        }
    }
}

/// Weights have a row for each input, tap after tap. Units have a row for each cell.
#[derive(Clone)]
pub struct Matrix {
    spans: Vec<Span>,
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
        self.numbers_mut().iter_mut().for_each(|number| *number = change(*number));
        self
    }

    pub fn zip(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        let pairs = self.numbers_mut().iter_mut().zip(other.numbers());
        pairs.for_each(|(ours, &theirs)| *ours = combine(*ours, theirs));
        self
    }

    pub fn add_to_row(&mut self, row: usize, other: &[f32], factor: f32) {
        self[row].iter_mut().zip(other).for_each(|(ours, theirs)| *ours += theirs * factor);
    }

    /// Adds to each row the product of these weights and the input rows that it taps.
    pub fn add_mixed(&mut self, inputs: &Self, taps: impl Taps, weights: &Self) {
        let (spans, last) = (self.width / LANES, self.height() - 1);
        vectorised(
            #[inline(always)]
            || {
                for (first, span) in (0..=last).step_by(2).flat_map(|it| each(it, spans)) {
                    let pair = [first, (first + 1).min(last)];
                    let mut sums = pair.map(|row| self.spans[row * spans + span]);
                    for (tap, weights) in weights.spans.chunks(self.width * spans).enumerate() {
                        let tapped = pair.map(|row| taps(row, tap));
                        if tapped != [None; 2] {
                            let units = tapped.map(|row| &inputs[row.unwrap_or(0)]);
                            sums = add_products(sums, units, &weights[span..], spans);
                        }
                    }
                    self.spans[pair[0] * spans + span] = sums[0];
                    self.spans[pair[1] * spans + span] = sums[1];
                }
            },
        )
    }

    /// Adds the slopes along the weights of [`add_mixed`](Self::add_mixed), from those along its rows.
    pub fn add_slopes(&mut self, inputs: &Self, taps: impl Taps, slopes: &Self) {
        let spans = self.width / LANES;
        let (mut units, mut outputs) = ([Span::zeroed(); CHUNK], [Span::zeroed(); CHUNK]);
        for (tap, weights) in self.spans.chunks_mut(self.width * spans).enumerate() {
            let link = |row| Some((taps(row, tap)?, row));
            let links: Vec<_> = (0..slopes.height()).filter_map(link).collect();
            for links in links.chunks(CHUNK) {
                for (from, to) in (0..spans).flat_map(|it| each(it, spans)) {
                    for (index, (input, row)) in links.iter().enumerate() {
                        units[index] = inputs.spans[input * spans + from];
                        outputs[index] = slopes.spans[row * spans + to];
                    }
                    let weights = &mut weights[from * LANES * spans + to..];
                    add_outer_products(weights, spans, &units[..links.len()], &outputs);
                }
            }
        }
    }

    /// The product with square weights.
    pub fn times(&self, weights: &Self) -> Self {
        let mut product = Self::zeros(self.height(), self.width);
        product.add_mixed(self, itself, weights);
        product
    }

    /// The weights that carry slopes back from the outputs to the inputs. A cell is its neighbour's
    /// neighbour in the opposite direction, which is half way round.
    pub fn reversed(&self) -> Self {
        let (width, mut reversed) = (self.width, self.clone());
        let around = self.height() / width - 1;
        for (row, output) in (0..self.height()).flat_map(|it| each(it, width)) {
            let (tap, input) = (row / width, row % width);
            let opposite = if tap == 0 { 0 } else { 1 + (tap - 1 + around / 2) % around };
            reversed[opposite * width + output][input] = self[row][output];
        }
        reversed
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

/// The input row that a row's tap reads, if any. Where there can be none, input row 0 is blank.
pub trait Taps: Fn(usize, usize) -> Option<usize> {}

impl<F: Fn(usize, usize) -> Option<usize>> Taps for F {}

/// The one tap of a plain product.
pub fn itself(row: usize, _tap: usize) -> Option<usize> {
    Some(row)
}

fn each(outer: usize, count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).map(move |inner| (outer, inner))
}

/// Two rows share the cost of loading the weights.
#[inline(always)]
fn add_products(sums: [Span; 2], units: [&[f32]; 2], weights: &[Span], stride: usize) -> [Span; 2] {
    let [mut first, mut second] = sums;
    for (input, (&one, &other)) in units[0].iter().zip(units[1]).enumerate() {
        first.add(&weights[input * stride], one);
        second.add(&weights[input * stride], other);
    }
    [first, second]
}

fn add_outer_products(weights: &mut [Span], stride: usize, units: &[Span], slopes: &[Span]) {
    vectorised(
        #[inline(always)]
        || {
            for pair in 0..LANES / 2 {
                let (one, other) = (2 * pair, 2 * pair + 1);
                let (mut first, mut second) = (weights[one * stride], weights[other * stride]);
                for (units, slopes) in units.iter().zip(slopes) {
                    first.add(slopes, units.0[one]);
                    second.add(slopes, units.0[other]);
                }
                (weights[one * stride], weights[other * stride]) = (first, second);
            }
        },
    )
}

#[inline(always)]
fn vectorised(body: impl FnOnce()) {
    match CpuPath::detect() {
        #[cfg(target_arch = "x86_64")]
        CpuPath::Vnni(cpu) => cpu.run(body),
        #[cfg(target_arch = "x86_64")]
        CpuPath::Avx2(cpu) => cpu.run(body),
        #[cfg(target_arch = "x86_64")]
        CpuPath::Avx512(cpu) => cpu.run(body),
        _ => Portable.run(body),
    }
}
