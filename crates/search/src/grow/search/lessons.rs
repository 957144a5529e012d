//! What the playouts so far have taught about this position.
//!
//! One thread at a time uses a set of tables. They are atomic only so that they can be written
//! while they are borrowed.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicU32, AtomicU64};

use crate::grow::playout::{Question, SPOTS, Spot, Topic};
use crate::grow::weights::{LOGIT_UNIT, Logit};

/// The turns whose cells have gains of their own.
pub const EARLY_PLIES: usize = 4;
const TOPICS: usize = 3;
const MAX_BIAS: Logit = 12 * LOGIT_UNIT;

pub struct Lessons {
    biases: Vec<[Bias; SPOTS]>,
    gains: Vec<[Gain; SPOTS]>,
    playouts: AtomicU64,
}

impl Default for Lessons {
    fn default() -> Self {
        fn tables<T: Default>(count: usize) -> Vec<[T; SPOTS]> {
            (0..count).map(|_| std::array::from_fn(|_| T::default())).collect()
        }
        Self { biases: tables(2 * TOPICS), gains: tables(EARLY_PLIES * TOPICS), playouts: 0.into() }
    }
}

impl Lessons {
    #[inline(always)]
    pub fn biases(&self, question: Question) -> &[Bias; SPOTS] {
        &self.biases[question.side.index() * TOPICS + question.topic as usize]
    }

    /// The gains of an early turn.
    #[inline(always)]
    pub fn gains(&self, question: Question) -> Option<Gains<'_>> {
        self.gains.get(question.ply * TOPICS + question.topic as usize).map(Gains)
    }

    /// The biases of cells, which stay true for the next turns of the game.
    pub fn lasting(&self) -> impl Iterator<Item = &Bias> {
        let tables = self.biases.iter().enumerate();
        let of_cells = tables.filter(|(table, _)| table % TOPICS != Topic::Kind as usize);
        of_cells.flat_map(|(_, biases)| &biases[..Spot::skip(0).index()])
    }

    pub fn playouts(&self) -> u64 {
        self.playouts.load(Relaxed)
    }

    pub fn count_playout(&self) {
        self.playouts.store(self.playouts() + 1, Relaxed);
    }

    /// Adds to `pool` what has been learnt since `settled`, and makes all three equal to the sum.
    pub fn settle(&self, settled: &Self, pool: &Self) {
        let all = [self, settled, pool];
        let [own, old, pooled] = all.map(|lessons| lessons.biases.as_flattened());
        for ((own, old), pooled) in own.iter().zip(old).zip(pooled) {
            let (now, then) = (own.get(), old.get());
            if now != then || now != pooled.get() {
                pooled.add(now - then);
                [own, old].iter().for_each(|bias| bias.0.store(pooled.get(), Relaxed));
            }
        }
        let [own, old, pooled] = all.map(|lessons| lessons.gains.as_flattened());
        for ((own, old), pooled) in own.iter().zip(old).zip(pooled) {
            // An option that nobody has been offered has no squares.
            if own.squares.load(Relaxed) | pooled.squares.load(Relaxed) != 0 {
                settle_sum([own, old, pooled].map(|gain| &gain.products));
                settle_sum([own, old, pooled].map(|gain| &gain.squares));
            }
        }
        let playouts = pool.playouts() + self.playouts() - settled.playouts();
        all.iter().for_each(|lessons| lessons.playouts.store(playouts, Relaxed));
    }
}

/// How much likelier an option is, at any turn, than the policy says.
#[derive(Default)]
pub struct Bias(AtomicI32);

impl Bias {
    #[inline(always)]
    pub fn get(&self) -> Logit {
        self.0.load(Relaxed)
    }

    #[inline(always)]
    pub fn add(&self, change: Logit) {
        self.0.store(self.get().wrapping_add(change).clamp(-MAX_BIAS, MAX_BIAS), Relaxed);
    }
}

/// The sums that regress a game's result on whether an option was taken.
#[derive(Default)]
struct Gain {
    products: AtomicU32,
    squares: AtomicU32,
}

/// The points that each option of one turn has gained over the alternatives.
#[derive(Clone, Copy)]
pub struct Gains<'a>(&'a [Gain; SPOTS]);

impl Gains<'_> {
    /// The estimate, shrunk towards 0 as if `doubt` playouts had shown no gain.
    #[inline(always)]
    pub fn of(self, option: Spot, doubt: f32) -> f32 {
        let Gain { products, squares } = &self.0[option.index()];
        read(products) / (read(squares) + doubt)
    }

    /// `excess` is 1 if the option was taken and else 0, less the chance that it had.
    #[inline(always)]
    pub fn record(self, option: Spot, excess: f32, points: f32) {
        let Gain { products, squares } = &self.0[option.index()];
        products.store((read(products) + excess * points).to_bits(), Relaxed);
        squares.store((read(squares) + excess * excess).to_bits(), Relaxed);
    }
}

#[inline(always)]
fn read(number: &AtomicU32) -> f32 {
    f32::from_bits(number.load(Relaxed))
}

fn settle_sum(all @ [own, old, pooled]: [&AtomicU32; 3]) {
    let sum = read(pooled) + (read(own) - read(old));
    all.iter().for_each(|number| number.store(sum.to_bits(), Relaxed));
}

#[test]
fn settling_counts_what_each_thread_has_learnt_once() {
    let [one, one_settled, other, other_settled, pool] =
        std::array::from_fn(|_| Lessons::default());
    for (lessons, amount) in [(&one, 1), (&other, 10)] {
        lessons.biases[0][7].add(amount);
        Gains(&lessons.gains[0]).record(Spot(7), 1.0, amount as f32);
        lessons.count_playout();
    }
    for _ in 0..2 {
        one.settle(&one_settled, &pool);
        other.settle(&other_settled, &pool);
    }
    for lessons in [one, other] {
        let gain = Gains(&lessons.gains[0]).of(Spot(7), 0.0);
        assert_eq!((lessons.biases[0][7].get(), gain, lessons.playouts()), (11, 5.5, 2));
    }
}
