//! The AdamW optimiser (Loshchilov and Hutter).

/// Parameters with their gradients and running moments.
#[derive(Clone)]
pub struct Adam {
    pub values: Vec<f32>,
    /// Summed over a batch; a step clears them.
    pub gradients: Vec<f32>,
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
            values,
            gradients: zeros.clone(),
            means: zeros.clone(),
            squares: zeros,
            decay,
            limit,
        }
    }

    /// Step `number`, from 1.
    #[inline(always)]
    pub fn step(&mut self, number: i32, rate: f32) {
        // Keeps the moments of unused inputs from fading into subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-12;
        let unbias = 1.0 / (1.0 - Self::SQUARE_MEMORY.powi(number));
        let (keep, limit) = (1.0 - rate * self.decay, self.limit);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, gradient), (mean, square)) in
            self.values.iter_mut().zip(&mut self.gradients).zip(moments)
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
