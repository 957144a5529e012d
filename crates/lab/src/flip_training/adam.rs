//! The AdamW optimiser (Loshchilov and Hutter).

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

/// Adding to gradients is most of the work, and a vector that straddles cache lines is slow.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([f32; 16]);

/// Parameters with their gradients and running moments.
#[derive(Clone)]
pub struct Adam {
    pub values: Vec<f32>,
    gradients: Vec<CacheLine>,
    means: Vec<f32>,
    squares: Vec<f32>,
    decay: f32,
    limit: f32,
}

impl Adam {
    const MEAN_MEMORY: f32 = 0.9;
    const SQUARE_MEMORY: f32 = 0.999;
    /// Large, next to a batch's summed gradient, so that rare inputs do not take full-sized steps.
    const DAMPING: f32 = 0.02;

    /// `decay` pulls the values towards zero, and `limit` bounds their size.
    pub fn new(values: Vec<f32>, decay: f32, limit: f32) -> Self {
        let zeros = vec![0.0; values.len()];
        Self {
            gradients: vec![CacheLine::zeroed(); values.len().div_ceil(16)],
            values,
            means: zeros.clone(),
            squares: zeros,
            decay,
            limit,
        }
    }

    /// Summed over a batch; a step clears them.
    #[inline(always)]
    pub fn gradients(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.gradients)
    }

    /// Step `number`, from 1.
    #[inline(always)]
    pub fn step(&mut self, number: i32, rate: f32) {
        self.step_part(0..self.values.len(), Self::unbias(number), rate);
    }

    /// The factor that makes up for the squares' start at zero, in step `number`.
    pub fn unbias(number: i32) -> f32 {
        1.0 / (1.0 - Self::SQUARE_MEMORY.powi(number))
    }

    /// A step for some of the parameters.
    #[inline(always)]
    pub fn step_part(&mut self, part: Range<usize>, unbias: f32, rate: f32) {
        // Keeps the moments of unused inputs from fading into subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-12;
        let (keep, limit) = (1.0 - rate * self.decay, self.limit);
        let gradients: &mut [f32] = bytemuck::cast_slice_mut(&mut self.gradients);
        let moments = self.means[part.clone()].iter_mut().zip(&mut self.squares[part.clone()]);
        for ((value, gradient), (mean, square)) in
            self.values[part.clone()].iter_mut().zip(&mut gradients[part]).zip(moments)
        {
            let gradient = std::mem::take(gradient) + FLOOR;
            *mean += (1.0 - Self::MEAN_MEMORY) * (gradient - *mean);
            *square += (1.0 - Self::SQUARE_MEMORY) * (gradient * gradient - *square);
            *value = (keep * *value - rate * *mean / ((*square * unbias).sqrt() + Self::DAMPING))
                .max(-limit)
                .min(limit);
        }
    }
}
