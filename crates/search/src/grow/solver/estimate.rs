//! How much work a proof will be, which the number of vacancies alone tells poorly.

use super::ending::{Ending, Topology};
use super::turns::{Turns, precedence};

/// A proof takes about the number of games to this power, in nodes. This is fitted, and right
/// within a factor of three for three endings in four.
const EXPONENT: f64 = 0.26;
/// With this part of the expected nodes, about one proof in four comes out.
const HOPEFUL_PART: f64 = 0.5;

/// The fewest nodes with which a proof is worth trying.
pub fn hopeful_nodes(topology: &Topology, root: &Ending) -> u64 {
    (HOPEFUL_PART * libm::pow(games(topology, root), EXPONENT)) as u64
}

/// The ways to finish the game, if every line had as many choices as the most promising one.
fn games(topology: &Topology, root: &Ending) -> f64 {
    let (mut ending, mut games) = (*root, 1.0);
    loop {
        let mut turns = Vec::new();
        Turns::new(topology, &ending).list_distinct(&mut turns);
        let Some((_, stones)) = turns.iter().copied().max_by_key(precedence) else { return games };
        games *= turns.len() as f64;
        ending = ending.after(topology, stones).0;
    }
}
