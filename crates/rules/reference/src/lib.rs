//! A second implementation of the rules, and the checks of `sixfold-rules` against it. That crate's
//! property tests and its fuzz target share them. A check that fails panics.

mod agreement;
mod plain;

pub use agreement::{Pick, check_groups, grow_side, play_a_turn, turn_of};
pub use plain::{Cells, Plain};
