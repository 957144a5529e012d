//! Turns a call's `grpc-timeout` into a [`Deadline`] among its extensions.
//!
//! Nothing here cuts a call off: its search ends just before the deadline and replies.

use std::time::Duration;

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use sixfold_analysis::{Deadline, Reason, Refusal};

use super::refuse;

pub const HEADER: &str = "grpc-timeout";

pub async fn read(mut request: Request, next: Next) -> Response {
    if let Some(header) = request.headers().get(HEADER) {
        let Some(timeout) = header.to_str().ok().and_then(parse) else {
            return refuse(Refusal::new(
                Reason::BadNotation,
                "timeout",
                format!("{header:?} is not a timeout"),
            ));
        };
        request.extensions_mut().insert(Deadline::after(timeout));
    }
    next.run(request).await
}

fn parse(text: &str) -> Option<Duration> {
    let (digits, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let count: u64 = digits.parse().ok()?;
    Some(match unit {
        "H" => Duration::from_secs(count.checked_mul(3600)?),
        "M" => Duration::from_secs(count.checked_mul(60)?),
        "S" => Duration::from_secs(count),
        "m" => Duration::from_millis(count),
        "u" => Duration::from_micros(count),
        "n" => Duration::from_nanos(count),
        _ => return None,
    })
}

#[test]
fn every_unit_is_read() {
    for text in ["1H", "60M", "3600S", "3600000m", "3600000000u", "3600000000000n"] {
        assert_eq!(parse(text), Some(Duration::from_secs(3600)), "{text}");
    }
    for text in ["", "S", "5", "5s", "-5S", "1.5S", "18446744073709551615H"] {
        assert_eq!(parse(text), None, "{text}");
    }
}
