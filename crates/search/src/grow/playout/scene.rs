//! What the network sees: the vacant cells, each with its features, neighbours and groups.
//!
//! Stones are left out. All that matters of one is whose liberties its neighbours are, so a scene
//! shrinks as the board fills. Changing anything here calls for new weights.

use bytemuck::{Pod, Zeroable};
use sixfold_rules::Balance;

use super::chains::spots;
use super::survey::{Census, link};
use super::{Board, Player, SPOTS, Spot};

/// The features that a cell has, and a board. Each is a row of a table of 256.
pub const FEATURES: usize = 8;
/// The groups that a scene tells apart on each side, with 0 for none. Any more share the last.
pub const GROUPS: usize = 32;

/// How many values each feature of a cell takes.
const CELL_RANGES: [u32; FEATURES] = [8, 16, 16, 8, 16, 16, 16, 16];
/// The same for a board.
const BOARD_RANGES: [u32; FEATURES] = [6, 44, 24, 24, 5, 2, 24, 24];

/// A vacant cell.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Site {
    pub features: [u8; FEATURES],
    /// How much later in the scene each neighbour comes, or 0 if it is not vacant.
    pub neighbours: [i8; 6],
    /// The group that it is a liberty of, on the mover's side and on the other.
    pub groups: [u8; 2],
}

/// A position from the side to move.
pub struct Scene {
    pub features: [u8; FEATURES],
    pub sites: Vec<Site>,
    /// Where each site is, in rising order.
    pub spots: Vec<Spot>,
    /// The inverse of `spots`. It is stale where a stone is.
    places: Box<[u16; SPOTS]>,
}

impl Default for Scene {
    fn default() -> Self {
        Self { features: [0; _], sites: Vec::new(), spots: Vec::new(), places: Box::new([0; _]) }
    }
}

impl Player<'_> {
    /// Describes a board that has a vacant cell.
    pub fn describe(&mut self, board: &Board, scene: &mut Scene) {
        let mut board = board.clone();
        self.look(&mut board);
        self.list_sites(&board, scene);
        self.describe_side(0, scene);
        let census = self.survey.census;
        board.mover = !board.mover;
        self.look(&mut board);
        self.describe_side(1, scene);
        board.mover = !board.mover;
        scene.features = board_features(&board, census);
        let first_rows = first_rows(CELL_RANGES);
        for site in &mut scene.sites {
            site.features = std::array::from_fn(|index| first_rows[index] + site.features[index]);
        }
    }

    fn list_sites(&self, board: &Board, scene: &mut Scene) {
        let survey = &*self.survey;
        let vacant = |block| spots(block, (survey.apart[block] | survey.liberties[block]).into());
        scene.spots.clear();
        scene.spots.extend((0..self.grid.blocks).flat_map(vacant));
        for (place, spot) in scene.spots.iter().enumerate() {
            scene.places[spot.index()] = place as u16;
        }
        let site = |&spot: &Spot| {
            let step = |next: Spot| {
                let distance = scene.places[next.index()].wrapping_sub(scene.places[spot.index()]);
                (distance as u8 & board.vacant[next]).cast_signed()
            };
            let features = [0, 0, 0, 0, 0, 0, survey.wide[spot] % 16, survey.near[spot] % 16];
            Site { features, neighbours: self.grid.neighbours(spot).map(step), groups: [0; 2] }
        };
        scene.sites.clear();
        scene.sites.extend(scene.spots.iter().map(site));
    }

    /// Adds what the latest survey shows of the side that it was made for.
    fn describe_side(&self, role: usize, scene: &mut Scene) {
        let mut groups = [(0, 0); 256];
        for (rank, &group) in self.chains.live.iter().enumerate() {
            let liberties = level(self.chains.of(group).length.into()).min(15);
            groups[usize::from(group)] = ((rank + 1).min(GROUPS - 1) as u8, liberties as u8);
        }
        for (site, &spot) in scene.sites.iter_mut().zip(&scene.spots) {
            let (group, liberties) = groups[usize::from(self.survey.first_group(spot))];
            let links = self.survey.links[spot] & (link::NEAR | link::JOINS);
            site.groups[role] = group;
            site.features[3 * role] = links + 4 * u8::from(group != 0);
            site.features[3 * role + 1] = liberties;
            site.features[3 * role + 2] = self.survey.support[spot];
        }
    }
}

fn board_features(board: &Board, census: Census) -> [u8; FEATURES] {
    let balance = u32::from(board.balance_is_open)
        * (1 + u32::from(board.may_balance()) + 2 * u32::from(board.balance == Balance::All));
    let values = [
        board.penalty.cast_unsigned() / 2 - 1,
        level(board.vacancies),
        board.live[board.mover.index()],
        board.live[(!board.mover).index()],
        balance,
        board.vacancies % 2,
        level(census.liberties),
        level(census.their_liberties),
    ];
    let first_rows = first_rows(BOARD_RANGES);
    std::array::from_fn(|index| {
        first_rows[index] + values[index].min(BOARD_RANGES[index] - 1) as u8
    })
}

/// A count on a scale that is exact up to 4, and then follows twice its square root.
fn level(count: u32) -> u32 {
    count.min((4 * count).isqrt())
}

/// Lays the features' values end to end in one table.
fn first_rows(ranges: [u32; FEATURES]) -> [u8; FEATURES] {
    std::array::from_fn(|index| ranges[..index].iter().sum::<u32>() as u8)
}
