//! Counting the solver's work against the budget.

use crate::budget::Budget;

/// The work in one node of the budget, which takes about 40 microseconds. A step lists one turn.
const STEPS_PER_NODE: usize = 832;

/// The solver has used up its allowance, or has been told to stop.
pub struct Interrupted;

pub struct Meter<'a, 'b> {
    budget: &'a mut Budget<'b>,
    nodes: &'a mut u64,
    /// The nodes that this attempt may still take.
    allowance: u64,
    /// The steps that are left of the last node taken.
    steps: usize,
}

impl<'a, 'b> Meter<'a, 'b> {
    pub fn new(budget: &'a mut Budget<'b>, nodes: &'a mut u64, allowance: u64) -> Self {
        Self { budget, nodes, allowance, steps: 0 }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Interrupted> {
        while self.steps < steps {
            if self.allowance == 0 || self.budget.check(*self.nodes).is_some() {
                return Err(Interrupted);
            }
            self.allowance -= 1;
            self.steps += STEPS_PER_NODE;
            *self.nodes += 1;
        }
        self.steps -= steps;
        Ok(())
    }
}
