//! The learnt value: the points that are still to come, as a sum over vacant cells and live groups.

use super::chains::{Chain, spots};
use super::features::{Context, Seen};
use super::survey::link;
use super::tables::*;
use super::{Board, MAX_ZONES, Player, Spot};
use crate::grow::weights::{DOUBLING, Weights};

/// The points that a weight of one doubling stands for. Hundreds of cells share a weight.
const CELL_UNIT: f32 = 1.0 / 16.0;
const GROUP_UNIT: f32 = 0.75;

impl Player<'_> {
    /// White's expected final lead, by zone.
    pub fn appraise(&mut self, board: &Board, weights: &Weights) -> [f32; MAX_ZONES] {
        let (grid, mut points) = (self.grid, board.points);
        if board.vacancies > 0 {
            self.for_each_term(board, |spot, unit, features| {
                let term = weights.sum(features) as f32 * (unit / DOUBLING as f32);
                points[usize::from(grid.zone[spot])] += term;
            });
        }
        points
    }

    /// Hands `add` each term of the value: where it is, its unit in White's points, its features.
    /// Each side has terms of its own, from its own survey.
    #[inline(always)]
    pub fn for_each_term(&mut self, board: &Board, mut add: impl FnMut(Spot, f32, [u32; 5])) {
        let mut board = board.clone();
        for to_move in [1, 0] {
            self.look(&mut board);
            let sign = [1.0, -1.0][board.mover.index()];
            let (live, rivals) =
                (board.live[board.mover.index()], board.live[(!board.mover).index()]);
            let rivalry = (live + 4).saturating_sub(rivals).min(8);
            for block in 0..self.grid.blocks {
                let vacant = self.survey.apart[block] | self.survey.liberties[block];
                for spot in spots(block, vacant.into()) {
                    add(spot, sign * CELL_UNIT, self.cell_features(spot, to_move, rivalry));
                }
            }
            for chain in self.chains.live.iter().map(|&group| self.chains.of(group)) {
                let spot = self.chains.cells(chain).next().unwrap_or_default();
                add(spot, sign * GROUP_UNIT, self.group_features(&board, chain, to_move));
            }
            board.mover = !board.mover;
        }
    }

    #[inline(always)]
    fn cell_features(&self, spot: Spot, to_move: u32, rivalry: u32) -> [u32; 5] {
        let Seen { near, wide, support, links, .. } = Seen::at(self.grid, &self.survey, spot);
        let Context { phase, penalty, .. } = self.context;
        let ours = u32::from(self.survey.first_group(spot) != 0);
        // No stone is fresh between turns, so that bit is free to mark the side's liberties.
        let links = links | (ours * u32::from(link::FRESH));
        let coarse_near = near / 32 * 8 + near % 16 / 2;
        [
            CELL_FIELDS + (ours * LEVELS + support) * FIELDS + wide,
            CELL_WIDE + (phase * 4 + ours * 2 + to_move) * FIELDS + wide,
            CELL_LINKS + ((phase * PENALTIES + penalty) * 2 + to_move) * LINKS + links,
            CELL_NEAR + (to_move * LINKS + links) * 64 + coarse_near,
            CELL_RIVALRY + ((phase * 2 + to_move) * 9 + rivalry) * LEVELS + support,
        ]
    }

    fn group_features(&self, board: &Board, chain: Chain, to_move: u32) -> [u32; 5] {
        let Context { phase, penalty, price, tempo } = self.context;
        let (shared, length) = (u32::from(chain.shared.min(2)), u32::from(chain.length));
        let (size, live) = ((length * length).ilog2().min(7), board.live[board.mover.index()]);
        let balance = u32::from(board.balance_is_open) + u32::from(board.may_balance());
        let stage = phase * PRICES + price;
        let initiative = GROUP_TEMPO + ((stage * TEMPOS + tempo) * 3 + balance) * 2 + to_move;
        [
            GROUP_LINKS + (penalty * 3 + shared) * LINKS + u32::from(chain.links),
            GROUP_SIZE + ((stage * 2 + to_move) * 8 + size) * 3 + shared,
            GROUP_RIVALRY + ((phase * PENALTIES + penalty) * LEVELS + live.min(15)) * 2 + to_move,
            // Counted twice, which gives a group as many features as a cell.
            initiative,
            initiative,
        ]
    }
}
