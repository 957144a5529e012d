//! A place in the search tree.

use sixfold_rules::flip::Action;

use super::score::Window;

/// Where a node stands in the tree.
#[derive(Clone, Copy)]
pub struct Node {
    /// The plies left to search.
    pub depth: i32,
    /// The plies from the root.
    pub ply: usize,
    pub window: Window,
    /// The action that led here.
    pub last: Action,
}

impl Node {
    /// The node after `action`, given this side's window and `depth` plies to go from there.
    #[inline(always)]
    pub fn child(self, action: Action, depth: i32, window: Window) -> Self {
        Self { depth, ply: self.ply + 1, window: -window, last: action }
    }
}
