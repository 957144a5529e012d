//! The results of playouts, with their standard errors. Leads are White's.

/// The variance in squared points that a tally assumes, with the weight of one result.
const PRIOR_VARIANCE: f64 = 2.0;

/// A mean with its standard error.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

impl std::ops::Add for Estimate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let error = (self.error * self.error + other.error * other.error).sqrt();
        Self { mean: self.mean + other.mean, error }
    }
}

/// A weighted mean in the making.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    weights: f64,
    squared_weights: f64,
    sum: f64,
    squares: f64,
}

impl Tally {
    pub fn add(&mut self, result: f32, weight: f32) {
        let (result, weight) = (f64::from(result), f64::from(weight));
        self.weights += weight;
        self.squared_weights += weight * weight;
        self.sum += weight * result;
        self.squares += weight * result * result;
    }

    pub fn estimate(&self) -> Option<Estimate> {
        (self.weights > 0.0).then(|| {
            let (mean, count) =
                (self.sum / self.weights, self.weights * self.weights / self.squared_weights);
            let scatter = (self.squares / self.weights - mean * mean).max(0.0);
            Estimate { mean, error: ((scatter + PRIOR_VARIANCE / count) / count).sqrt() }
        })
    }
}

/// A weighted mean for each cell, in reading order.
pub struct CellMeans {
    pub means: Vec<f32>,
    weights: f32,
}

impl CellMeans {
    pub fn add(&mut self, values: impl Iterator<Item = f32>, weight: f32) {
        self.weights += weight;
        let share = weight / self.weights;
        self.means
            .iter_mut()
            .zip(values)
            .for_each(|(mean, value)| *mean += share * (value - *mean));
    }

    pub fn is_empty(&self) -> bool {
        self.weights == 0.0
    }
}

pub struct Results {
    /// The lead by open playouts and by those of a play-off's first candidate. Many likely turns
    /// share in it, so the network's error on any one of them counts for little.
    pub lead: Tally,
    /// For each candidate, its lead minus the first candidate's in the same trial.
    pub margins: Vec<Tally>,
    /// By the same playouts as the lead.
    pub ownership: CellMeans,
}

impl Results {
    pub fn new(cells: usize) -> Self {
        let ownership = CellMeans { means: vec![0.0; cells], weights: 0.0 };
        Self { lead: Tally::default(), margins: Vec::new(), ownership }
    }
}
