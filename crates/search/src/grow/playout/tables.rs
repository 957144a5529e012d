//! The layout of the weights: one table for each feature. Changing it calls for new weights.

/// The number of weights. A power of two, so that a look-up needs no bounds check.
pub const WEIGHTS: usize = 1 << 18;

pub(super) const PHASES: u32 = 8;
pub(super) const PENALTIES: u32 = 6;
pub(super) const PRICES: u32 = 3;
pub(super) const TEMPOS: u32 = 3;
pub(super) const LINKS: u32 = 64;
pub(super) const FIELDS: u32 = 256;
pub(super) const LEVELS: u32 = 16;

/// Lays tables of weights end to end, and names where each begins.
macro_rules! tables {
    ($start:expr;) => { const _: () = assert!($start as usize <= WEIGHTS); };
    ($start:expr; $name:ident: $size:expr, $($rest:tt)*) => {
        pub(super) const $name: u32 = $start;
        tables!($name + $size; $($rest)*);
    };
}

tables! { 0;
    GROWTH_PATTERN: 1 << 16,
    PLACEMENT_PATTERN: 1 << 16,
    GROWTH_FIELDS: LEVELS * FIELDS,
    GROWTH_WIDE: PHASES * PRICES * FIELDS,
    GROWTH_NEAR_LINKS: LINKS * FIELDS,
    GROWTH_LINKS: PHASES * PENALTIES * TEMPOS * LINKS,
    GROWTH_GROUP: 12 * LEVELS * LINKS,
    GROWTH_EDGE: PHASES * 4 * FIELDS,
    PLACEMENT_FIELDS: LEVELS * FIELDS,
    PLACEMENT_WIDE: PHASES * PRICES * FIELDS,
    PLACEMENT_NEAR: PHASES * FIELDS,
    PLACEMENT_LINKS: PHASES * PENALTIES * LINKS,
    PLACEMENT_EDGE: PHASES * 4 * LEVELS,
    PLACEMENT_SUPPORT: PHASES * PRICES * LEVELS,
    SKIP: 2 * PHASES * PRICES * TEMPOS,
    SKIP_LINKS: 2 * LINKS,
    KIND_RIPENESS: 3 * PHASES * PRICES * LEVELS,
    KIND_BALANCE: 3 * 3 * PENALTIES * 2 * LEVELS,
    KIND_RIVALRY: 3 * PHASES * 9 * 2,
    KIND_CONTACT: 3 * PHASES * 8 * 4,
    KIND_INVASION: 3 * PENALTIES * 8 * LEVELS,
    KIND_RESERVE: 3 * PHASES * 8 * 8 * 2,
    KIND_TACTICS: 3 * PHASES * PRICES * 3 * 3 * 2,
    UNUSED: 1,
    // The value's tables.
    CELL_FIELDS: 2 * LEVELS * FIELDS,
    CELL_WIDE: PHASES * 4 * FIELDS,
    CELL_LINKS: PHASES * PENALTIES * 2 * LINKS,
    CELL_NEAR: 2 * LINKS * FIELDS / 4,
    CELL_RIVALRY: PHASES * 2 * 9 * LEVELS,
    GROUP_LINKS: PENALTIES * 3 * LINKS,
    GROUP_SIZE: PHASES * PRICES * 2 * 8 * 3,
    GROUP_RIVALRY: PHASES * PENALTIES * LEVELS * 2,
    GROUP_TEMPO: PHASES * PRICES * TEMPOS * 3 * 2,
}

/// Where the tables begin whose index is a pattern, so that its symmetries may share a weight.
pub const PATTERN_TABLES: [u32; 2] = [GROWTH_PATTERN, PLACEMENT_PATTERN];
