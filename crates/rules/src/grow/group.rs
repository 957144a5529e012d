//! Connected stones, kept up to date as stones arrive.

use super::{CellSet, Point};
use crate::Shape;

/// A connected set of one colour's stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Group {
    stones: CellSet,
    /// The stones and all that touches them. Unlike liberties, it ignores other groups' growth.
    halo: CellSet,
}

impl Group {
    /// The stones.
    #[inline]
    pub fn stones(&self) -> CellSet {
        self.stones
    }

    /// The cells of `vacant` that touch the group.
    #[inline]
    pub fn liberties(&self, vacant: CellSet) -> CellSet {
        self.halo & vacant
    }

    /// Whether a stone on the vacant `point` would join the group.
    #[inline]
    pub fn touches(&self, point: Point) -> bool {
        self.halo.contains(point)
    }
}

/// One side's stones as groups.
#[derive(Clone, Debug, Default)]
pub(super) struct Groups {
    pub groups: Vec<Group>,
    /// All the groups as one.
    pub whole: Group,
}

impl Groups {
    /// Adds a stone, which joins every group that it touches into one.
    pub fn add(&mut self, shape: Shape, point: Point) {
        let stones = CellSet::from(point);
        let mut joined = Group { stones, halo: stones.spread(shape) };
        self.whole = union(&self.whole, &joined);
        for group in self.groups.extract_if(.., |group| group.touches(point)) {
            joined = union(&joined, &group);
        }
        self.groups.push(joined);
    }

    /// Whether any two stones touch.
    pub fn has_grown(&self) -> bool {
        self.groups.len() < self.whole.stones.len()
    }
}

/// The order of the groups records only the order of play, which is no part of a position.
impl PartialEq for Groups {
    fn eq(&self, other: &Self) -> bool {
        self.whole.stones == other.whole.stones
    }
}

impl Eq for Groups {}

fn union(one: &Group, other: &Group) -> Group {
    Group { stones: one.stones | other.stones, halo: one.halo | other.halo }
}
