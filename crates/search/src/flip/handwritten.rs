//! The evaluation that needs no training. It plays the first generation of self-play.

use sixfold_rules::flip::{Board, Geometry};

use super::threats::Threats;

const STONE: i32 = 40;
/// On top of its worth as a stone, since it will still be ours after the reply.
const SAFE_STONE: i32 = 25;
/// For each stone that the mover's best move flips.
const STONE_IN_REACH: i32 = 35;
const TEMPO: i32 = 30;

#[inline(always)]
pub fn evaluate<G: Geometry>(board: &Board<G>) -> i32 {
    let [us, them] = Threats::both::<G>(board.ours(), board.theirs(), board.vacant());
    let stones = board.ours().len() as i32 - board.theirs().len() as i32;
    let safe = stones - them.victims.len() as i32 + us.victims.len() as i32;
    STONE * stones + SAFE_STONE * safe + STONE_IN_REACH * us.flips.highest(us.reach) as i32 + TEMPO
}
