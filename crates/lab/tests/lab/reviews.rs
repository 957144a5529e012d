//! `review`, on budgets far too small for its figures to mean anything.

use super::{lab, scratch};

#[test]
fn each_measure_counts_its_cases() {
    for (measure, figure) in [
        ("agreement --games 1", "Difference in points loss (rms): "),
        ("planted --faults 2", " of 2 ("),
    ] {
        let run = lab(&scratch(), &format!("review hexxagon --nodes 300 {measure}"));
        assert!(run.succeeded && run.stdout.contains(figure), "{}{}", run.stdout, run.stderr);
    }
}
