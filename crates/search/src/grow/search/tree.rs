//! A tree of single decisions. A node's children are its options, in the order of their offer.

/// The most nodes in a tree, which is 12 MiB. A full tree goes on learning, but stops growing.
const MAX_NODES: usize = 1 << 20;
/// Above 1, later playouts count for more than earlier ones, which knew less.
const RECENCY: f32 = 1.5;

pub type NodeId = usize;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub visits: u32,
    /// White's mean lead.
    pub lead: f32,
    /// 0 for none, since node 0 is a root.
    first_child: u32,
}

/// Part of a playout's walk, in terms that hold in any thread's tree.
#[derive(Clone, Copy)]
pub enum Step {
    Start { root: u32, lead: f32 },
    Down { options: u16, chosen: u16 },
}

pub struct Tree(Vec<Node>);

impl Tree {
    /// A tree whose first nodes are its roots.
    pub fn new(roots: usize) -> Self {
        Self(vec![Node::default(); roots.max(1)])
    }

    pub fn node(&self, id: NodeId) -> Node {
        self.0[id]
    }

    /// The first child of a node, and all `count` of them, if it has any.
    pub fn children(&self, id: NodeId, count: usize) -> Option<(NodeId, &[Node])> {
        let first = self.0[id].first_child as usize;
        (first != 0).then(|| (first, &self.0[first..first + count]))
    }

    /// Gives a node its children, if it has none and there is room.
    pub fn expand(&mut self, id: NodeId, count: usize) {
        let first = self.0.len();
        if self.0[id].first_child == 0 && first + count <= MAX_NODES {
            self.0[id].first_child = first as u32;
            self.0.reserve_exact((first + count).next_power_of_two() - first);
            self.0.resize(first + count, Node::default());
        }
    }

    pub fn record(&mut self, id: NodeId, lead: f32) {
        let node = &mut self.0[id];
        node.lead += (lead - node.lead) * RECENCY / (node.visits as f32 + RECENCY);
        node.visits = node.visits.saturating_add(1);
    }

    /// Records other threads' walks, as far as there is room for them.
    pub fn replay(&mut self, steps: &[Step]) {
        let mut walk = None;
        for &step in steps {
            walk = match step {
                Step::Start { root, lead } => Some((root as NodeId, lead)),
                Step::Down { options, chosen } => walk.and_then(|(id, lead)| {
                    self.expand(id, options.into());
                    let (first, _) = self.children(id, options.into())?;
                    Some((first + usize::from(chosen), lead))
                }),
            };
            walk.into_iter().for_each(|(id, lead)| self.record(id, lead));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replayed_walk_counts_in_every_node_on_its_way() {
        let mut tree = Tree::new(2);
        let start = |lead| Step::Start { root: 1, lead };
        tree.replay(&[start(4.0), Step::Down { options: 3, chosen: 2 }, start(4.0)]);
        let (_, children) = tree.children(1, 3).unwrap();
        assert_eq!([0, 1].map(|root| tree.node(root).visits), [0, 2]);
        let seen: Vec<_> = children.iter().map(|child| (child.visits, child.lead)).collect();
        assert_eq!(seen, [(0, 0.0), (0, 0.0), (1, 4.0)]);
    }

    #[test]
    fn a_full_tree_stops_growing_and_goes_on_counting() {
        let mut tree = Tree::new(1);
        (0..10_000).for_each(|id| tree.expand(id, 300));
        assert!(tree.0.capacity() * size_of::<Node>() <= 12 << 20);
        assert!(tree.children(3_000, 300).is_some() && tree.children(9_999, 300).is_none());
        tree.record(9_999, 5.0);
        assert_eq!((tree.node(9_999).visits, tree.node(9_999).lead), (1, 5.0));
    }
}
