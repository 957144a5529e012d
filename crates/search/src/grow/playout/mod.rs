//! Playing whole games quickly, one small decision at a time.
//!
//! A [`Player`] surveys the [`Board`] with vector instructions once a turn, and then puts questions
//! to a [`Chooser`]: which kind of turn, which cell for each group, where to place. Each option
//! comes with its [`Features`], which index the learnt weights.

mod block;
mod board;
mod chains;
mod features;
mod grid;
mod lanes;
mod pattern;
mod player;
mod question;
mod scene;
mod survey;
mod tables;
#[cfg(test)]
mod tests;
mod value;

pub(super) use board::Board;
pub(super) use features::Features;
pub(super) use grid::{Grid, MAX_ZONES, SPOTS, Spot};
pub(super) use pattern::canonical_pattern;
pub(super) use player::Player;
pub(super) use question::{Chooser, Decision, Kind, Offer, Question, Topic, sign};
pub(super) use scene::{GROUPS, Scene, Site};
pub(super) use tables::{PATTERN_TABLES, WEIGHTS};
