//! Counts Ataxx moves from the start with the `ataxx` crate's own perft, in bulk.
//!
//! Usage: `peer-perft DEPTH`. It prints the count and the nanoseconds of CPU time that it took.

use std::error::Error;
use std::hint::black_box;

use cpu_time::ThreadTime;

fn main() -> Result<(), Box<dyn Error>> {
    let depth = std::env::args().nth(1).ok_or("usage: peer-perft DEPTH")?.parse()?;
    let start: ataxx::Position = "x5o/7/7/7/7/7/o5x x 0 1".parse()?;
    let started = ThreadTime::now();
    let count = black_box(ataxx::perft::<false, true>(black_box(start), depth));
    println!("{count} {}", started.elapsed().as_nanos());
    Ok(())
}
