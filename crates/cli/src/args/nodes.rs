//! A count of nodes, with a unit if it is large.

pub fn nodes(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let unit = match &text[digits.len()..] {
        "" => Some(1),
        "k" | "K" => Some(1_000),
        "m" | "M" => Some(1_000_000),
        "g" | "G" => Some(1_000_000_000),
        _ => None,
    };
    let count = digits.replace('_', "").parse::<u64>().ok();
    (count.zip(unit).and_then(|(count, unit)| count.checked_mul(unit)))
        .filter(|&count| count > 0)
        .ok_or("expected a whole number from 1, such as 20000, 20k or 5M")
}

#[test]
fn node_counts_take_units_and_refuse_nothing_at_all() {
    assert_eq!(["7", "20k", "5M", "1_000"].map(nodes), [7, 20_000, 5_000_000, 1000].map(Ok));
    for bad in ["0", "", "k", "-1", "1.5M", "2x", "99999999999999G"] {
        assert!(nodes(bad).is_err(), "{bad}");
    }
}
