//! Tests that start the real `sixfold` binary and call it over sockets.
//!
//! Run some with `cargo test -p sixfold --test e2e FILTER`. Those that need outside programs are
//! ignored there, and `tests/run` runs them.

mod batch;
mod board;
mod cli;
mod engine;
mod foreign_files;
mod formats;
mod harness;
#[cfg(target_os = "linux")]
mod limits;
mod outside;
mod released;
mod reviews;
mod selfplay;
mod service;
