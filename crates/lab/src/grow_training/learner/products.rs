//! The products that learning spends its time in. Seven rectified units in ten are zero, so they go
//! from each unit that is not to the rows that read it.

use bytemuck::Zeroable;

use super::matrix::Matrix;
use super::span::{LANES, Span, Vectors, vectorised};

/// For each row, the rows that read it through each tap. Where none does, that is the blank row 0.
pub type Readers = [[u16; 7]];

/// The weights from one span of inputs to one span of outputs, for each input and then each tap.
type Patch<const TAPS: usize> = [[Span; TAPS]; LANES];

impl Matrix {
    /// The same weights in the order in which products read them: patch after patch.
    pub fn packed(&self) -> Self {
        Self { spans: self.packing().map(|from| self.spans[from]).collect(), width: self.width }
    }

    pub fn unpacked(&self) -> Self {
        let mut unpacked = self.clone();
        self.packing().zip(&self.spans).for_each(|(to, &span)| unpacked.spans[to] = span);
        unpacked
    }

    fn packing(&self) -> impl Iterator<Item = usize> + use<> {
        let (width, spans, taps) = (self.width, self.width / LANES, self.taps());
        pairs(spans, spans).flat_map(move |(from, to)| {
            let row = move |input, tap| tap * width + from * LANES + input;
            pairs(LANES, taps).map(move |(input, tap)| row(input, tap) * spans + to)
        })
    }

    fn taps(&self) -> usize {
        self.height() / self.width
    }

    /// The product with packed weights of one tap, which need no readers.
    pub fn times(&self, weights: &Self) -> Self {
        let mut product = Self::zeros(self.height(), self.width);
        product.add_product(self, weights, &[]);
        product
    }

    pub fn add_product(&mut self, inputs: &Self, weights: &Self, readers: &Readers) {
        match weights.taps() {
            1 => return self.gather::<1>(inputs, weights, readers),
            5 => self.gather::<5>(inputs, weights, readers),
            _ => self.gather::<7>(inputs, weights, readers),
        }
        self[0].fill(0.0);
    }

    fn gather<const TAPS: usize>(&mut self, inputs: &Self, weights: &Self, readers: &Readers) {
        let (spans, height, outputs) = (self.width / LANES, self.height(), &mut self.spans[..]);
        for ((from, to), weights) in pairs(spans, spans).zip(patches::<TAPS>(&weights.spans)) {
            let (units, outputs) = (&inputs.spans[from..], &mut outputs[to..]);
            vectorised!(|cpu| {
                for row in 0..height {
                    let gifts = forward(cpu, &units[row * spans], weights);
                    for tap in 0..TAPS {
                        let sum = &mut outputs[reader(readers, row, tap) * spans];
                        *sum = cpu.add(*sum, &gifts[tap]);
                    }
                }
            });
        }
    }

    /// Takes the slopes along a product. Adds those along its weights to `gradient`, which is packed
    /// too, and returns those along its inputs. An input of zero gets none.
    pub fn back(
        &self,
        inputs: &Self,
        weights: &Self,
        readers: &Readers,
        gradient: &mut Self,
    ) -> Self {
        match weights.taps() {
            1 => self.scatter::<1>(inputs, weights, readers, gradient),
            5 => self.scatter::<5>(inputs, weights, readers, gradient),
            _ => self.scatter::<7>(inputs, weights, readers, gradient),
        }
    }

    fn scatter<const TAPS: usize>(
        &self,
        inputs: &Self,
        weights: &Self,
        readers: &Readers,
        gradient: &mut Self,
    ) -> Self {
        let (spans, height) = (self.width / LANES, self.height());
        let mut earlier = Self::zeros(height, self.width);
        let gradient = gradient.spans.as_chunks_mut::<TAPS>().0.as_chunks_mut().0;
        let patches = patches(&weights.spans).iter().zip(gradient);
        for ((from, to), (weights, gradient)) in pairs(spans, spans).zip(patches) {
            let (units, slopes) = (&inputs.spans[from..], &self.spans[to..]);
            let earlier = &mut earlier.spans[from..];
            vectorised!(|cpu| {
                for row in 0..height {
                    let mut read = [Span::zeroed(); TAPS];
                    for tap in 0..TAPS {
                        read[tap] = slopes[reader(readers, row, tap) * spans];
                    }
                    let (units, earlier) = (&units[row * spans], &mut earlier[row * spans]);
                    backward(cpu, units, weights, read, gradient, earlier);
                }
            });
        }
        earlier
    }

    /// The dot product of each two columns. That is the gradient of a product whose inputs and
    /// slopes are both this matrix, whatever its weights.
    pub fn gram(&self) -> Self {
        let mut gram = Self::zeros(self.width, self.width);
        self.back(self, &gram.clone(), &[], &mut gram);
        gram.unpacked()
    }
}

/// What some units give to the row that reads them through each tap.
#[inline(always)]
fn forward<const TAPS: usize>(
    cpu: impl Vectors,
    units: &Span,
    weights: &Patch<TAPS>,
) -> [Span; TAPS] {
    let mut sums = [Span::zeroed(); TAPS];
    for input in ones(cpu.nonzero(units)) {
        let unit = Span([units.0[input]; LANES]);
        for tap in 0..TAPS {
            sums[tap] = cpu.add_product(sums[tap], &weights[input][tap], &unit);
        }
    }
    sums
}

/// From the slopes along those gifts, adds the slopes along the weights and along the active units.
#[inline(always)]
fn backward<const TAPS: usize>(
    cpu: impl Vectors,
    units: &Span,
    weights: &Patch<TAPS>,
    slopes: [Span; TAPS],
    gradient: &mut Patch<TAPS>,
    earlier: &mut Span,
) {
    for input in ones(cpu.nonzero(units)) {
        let (unit, mut products) = (Span([units.0[input]; LANES]), Span::zeroed());
        for tap in 0..TAPS {
            gradient[input][tap] = cpu.add_product(gradient[input][tap], &slopes[tap], &unit);
            products = cpu.add_product(products, &slopes[tap], &weights[input][tap]);
        }
        earlier.0[input] += cpu.total(products);
    }
}

#[inline(always)]
fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

fn patches<const TAPS: usize>(weights: &[Span]) -> &[Patch<TAPS>] {
    weights.as_chunks().0.as_chunks().0
}

#[inline(always)]
fn reader(readers: &Readers, row: usize, tap: usize) -> usize {
    if tap == 0 { row } else { readers[row][tap].into() }
}

fn pairs(outer: usize, inner: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..outer).flat_map(move |first| (0..inner).map(move |second| (first, second)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDTH: usize = 2 * LANES;
    const READERS: [[u16; 7]; 3] = [[0; 7], [1, 2, 0, 0, 2, 0, 0], [2, 0, 1, 1, 0, 0, 0]];

    /// Small whole numbers, so that sums are exact in any order.
    fn random(height: usize, blank_rows: usize, random: &mut fastrand::Rng) -> Matrix {
        let mut matrix = Matrix::zeros(height, WIDTH);
        matrix.numbers_mut()[blank_rows * WIDTH..].fill_with(|| random.i8(-2..=2).into());
        matrix
    }

    #[test]
    fn wide_products_and_their_slopes_are_the_plain_sums() {
        let rng = &mut fastrand::Rng::with_seed(1);
        let [inputs, slopes] = [(); 2].map(|()| random(READERS.len(), 1, rng));
        let weights = random(5 * WIDTH, 0, rng);
        let [mut product, mut earlier] = [(); 2].map(|()| Matrix::zeros(READERS.len(), WIDTH));
        let [mut expected, mut gradient] = [(); 2].map(|()| Matrix::zeros(5 * WIDTH, WIDTH));
        for (row, tap) in pairs(READERS.len(), 5).filter(|&(row, tap)| READERS[row][tap] != 0) {
            for (from, to) in pairs(WIDTH, WIDTH).filter(|&(from, _)| inputs[row][from] != 0.0) {
                let (reader, weight) = (usize::from(READERS[row][tap]), tap * WIDTH + from);
                product[reader][to] += inputs[row][from] * weights[weight][to];
                earlier[row][from] += slopes[reader][to] * weights[weight][to];
                expected[weight][to] += slopes[reader][to] * inputs[row][from];
            }
        }
        let weights = weights.packed();
        let mut found = Matrix::zeros(READERS.len(), WIDTH);
        found.add_product(&inputs, &weights, &READERS);
        assert_eq!(found.numbers(), product.numbers());
        assert_eq!(
            slopes.back(&inputs, &weights, &READERS, &mut gradient).numbers(),
            earlier.numbers()
        );
        assert_eq!(gradient.unpacked().numbers(), expected.numbers());
    }
}
