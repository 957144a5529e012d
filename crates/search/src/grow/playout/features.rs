//! Which weights describe an option. Changing anything here calls for new weights.

use super::chains::{Chain, Chains};
use super::survey::{Survey, link};
use super::tables::*;
use super::{Board, Grid, Kind, Spot};

/// Indices of weights, whose sum says how good an option looks.
pub type Features = [u32; 7];

/// What all the options of a turn have in common.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// From 0 on an empty board to 7 on a nearly full one.
    pub phase: u32,
    pub penalty: u32,
    /// The penalty in three steps.
    pub price: u32,
    /// Whether the mover has fewer liberties than the opponent, about as many, or more.
    pub tempo: u32,
}

impl Context {
    pub fn new(grid: &Grid, board: &Board, survey: &Survey) -> Self {
        const VACANT_PERCENT: [u32; PHASES as usize - 1] = [93, 82, 66, 48, 32, 18, 8];
        let reached = |percent: &&u32| board.vacancies * 100 <= **percent * grid.cells.len() as u32;
        let (ours, theirs) = (survey.census.liberties, survey.census.their_liberties);
        let penalty = board.penalty as u32 / 2 - 1;
        Self {
            phase: VACANT_PERCENT.iter().filter(reached).count() as u32,
            penalty,
            price: penalty / 2,
            tempo: u32::from(4 * ours >= 3 * theirs) + u32::from(3 * ours > 4 * theirs),
        }
    }

    #[inline(always)]
    pub fn growth(self, grid: &Grid, survey: &Survey, chain: Chain, spot: Spot) -> Features {
        let Seen { pattern, near, wide, support, links, edge } = Seen::at(grid, survey, spot);
        let Self { phase, penalty, price, tempo } = self;
        let size = [2, 4, 8].into_iter().filter(|&size| chain.length > size).count() as u32;
        let group = size * 3 + u32::from(chain.shared.min(2));
        [
            GROWTH_PATTERN + pattern,
            GROWTH_FIELDS + support * FIELDS + wide,
            GROWTH_WIDE + (phase * PRICES + price) * FIELDS + wide,
            GROWTH_NEAR_LINKS + links * FIELDS + near,
            GROWTH_LINKS + ((phase * PENALTIES + penalty) * TEMPOS + tempo) * LINKS + links,
            GROWTH_GROUP + (group * LEVELS + support) * LINKS + links,
            GROWTH_EDGE + (phase * 4 + edge) * FIELDS + near,
        ]
    }

    #[inline(always)]
    pub fn placement(self, grid: &Grid, survey: &Survey, spot: Spot) -> Features {
        let Seen { pattern, near, wide, support, links, edge } = Seen::at(grid, survey, spot);
        let Self { phase, penalty, price, .. } = self;
        [
            PLACEMENT_PATTERN + pattern,
            PLACEMENT_FIELDS + support * FIELDS + wide,
            PLACEMENT_WIDE + (phase * PRICES + price) * FIELDS + wide,
            PLACEMENT_NEAR + phase * FIELDS + near,
            PLACEMENT_LINKS + (phase * PENALTIES + penalty) * LINKS + links,
            PLACEMENT_EDGE + (phase * 4 + edge) * LEVELS + wide / LEVELS,
            PLACEMENT_SUPPORT + (phase * PRICES + price) * LEVELS + support,
        ]
    }

    /// Leaving a group without a stone, by choice in a balance turn or by letting others block it.
    pub fn skip(self, chain: Chain, by_choice: bool) -> Features {
        let Self { phase, price, tempo, .. } = self;
        let mut features = [UNUSED; _];
        let by_choice = u32::from(by_choice);
        features[0] = SKIP + ((by_choice * PHASES + phase) * PRICES + price) * TEMPOS + tempo;
        features[1] = SKIP_LINKS + by_choice * LINKS + u32::from(chain.links);
        features
    }

    /// The features of each kind of turn.
    pub fn kinds(
        self,
        board: &Board,
        survey: &Survey,
        chains: &Chains,
    ) -> impl Fn(Kind) -> Features + use<> {
        let Self { phase, penalty, price, .. } = self;
        let (census, live) = (survey.census, chains.live.len() as u32);
        let (mut contacts, mut joins, mut at_risk) = (0, 0, 0);
        for &group in &chains.live {
            let Chain { links, shared, .. } = chains.of(group);
            contacts += u32::from(links & link::CONTACT != 0);
            joins += u32::from(shared > 0);
            at_risk |= u32::from(links & link::CUTS != 0);
        }
        // Growth pays once the groups number about the square root of the vacancies.
        let ripeness = (live * live * 900 / board.vacancies).isqrt();
        let balance = u32::from(board.balance_is_open) + u32::from(board.may_balance());
        let rivalry = (live + 4).saturating_sub(board.live[(!board.mover).index()]).min(8);
        let scale = |count: u32| (count * count + 1).ilog2().min(7);
        let reserves = scale(census.liberties) * 8 + scale(census.their_liberties);
        let tactics = (census.cuts.min(2) * 3 + joins.min(2)) * 2 + at_risk;
        let space = u32::from(census.most_space);
        let (odd, open) = (board.vacancies % 2, u32::from(board.balance_is_open));
        move |kind| {
            let (kind, stage) = (kind as u32, kind as u32 * PHASES + phase);
            [
                KIND_RIPENESS + (stage * PRICES + price) * LEVELS + (ripeness / 2).min(15),
                KIND_BALANCE + ((kind * 3 + balance) * PENALTIES + penalty) * 32 + ripeness.min(31),
                KIND_RIVALRY + (stage * 9 + rivalry) * 2 + open,
                KIND_CONTACT + (stage * 8 + contacts.min(7)) * 4 + (live / 4).min(3),
                KIND_INVASION + ((kind * PENALTIES + penalty) * 8 + live.min(7)) * LEVELS + space,
                KIND_RESERVE + (stage * 64 + reserves) * 2 + odd,
                KIND_TACTICS + (stage * PRICES + price) * 18 + tactics,
            ]
        }
    }
}

/// The survey's bytes for one cell.
pub(super) struct Seen {
    pub pattern: u32,
    pub near: u32,
    pub wide: u32,
    pub support: u32,
    pub links: u32,
    pub edge: u32,
}

impl Seen {
    #[inline(always)]
    pub fn at(grid: &Grid, survey: &Survey, spot: Spot) -> Self {
        Self {
            pattern: u32::from(survey.pattern[1][spot]) << 8 | u32::from(survey.pattern[0][spot]),
            near: survey.near[spot].into(),
            wide: survey.wide[spot].into(),
            support: survey.support[spot].into(),
            links: survey.links[spot].into(),
            edge: grid.edge[spot].into(),
        }
    }
}
