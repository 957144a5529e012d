//! Training and measuring the engine of the grow games.

pub mod train;
