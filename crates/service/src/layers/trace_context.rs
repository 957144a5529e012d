//! The ids that tie a call's log lines to each other, and to its caller's.

use http::HeaderMap;

pub const REQUEST_ID: &str = "x-request-id";

/// The caller's request id if it is plain and short, or else a new one.
pub fn request_id(headers: &HeaderMap) -> String {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.:".contains(&byte);
    let given = text(headers, REQUEST_ID)
        .filter(|id| (1..=128).contains(&id.len()) && id.bytes().all(plain));
    given.map_or_else(|| format!("{:032x}", fastrand::u128(..)), str::to_owned)
}

/// The trace id and the parent's span id from a valid W3C `traceparent`.
pub fn parent(headers: &HeaderMap) -> Option<(&str, &str)> {
    let hex = |field: &str, digits| {
        field.len() == digits && field.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
    };
    let id = |field: &str, digits| hex(field, digits) && field.bytes().any(|byte| byte != b'0');
    let mut fields = text(headers, "traceparent")?.split('-');
    let (version, trace, span, flags) =
        (fields.next()?, fields.next()?, fields.next()?, fields.next()?);
    // Later versions may add fields.
    let known = hex(version, 2) && version != "ff" && (version != "00" || fields.next().is_none());
    (known && id(trace, 32) && id(span, 16) && hex(flags, 2)).then_some((trace, span))
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

#[test]
fn only_a_valid_traceparent_is_followed() {
    let (trace, span) = ("0123456789abcdef0123456789abcdef", "0123456789abcdef");
    let cases = [
        (format!("00-{trace}-{span}-01"), true),
        (format!("01-{trace}-{span}-00-more"), true),
        (format!("00-{trace}-{span}-01-more"), false),
        (format!("ff-{trace}-{span}-01"), false),
        (format!("00-{}-{span}-01", trace.to_uppercase()), false),
        (format!("00-{trace}-{:016}-01", 0), false),
        (format!("00-{trace}-{span}"), false),
    ];
    for (header, valid) in cases {
        let headers =
            HeaderMap::from_iter([("traceparent".parse().unwrap(), header.parse().unwrap())]);
        assert_eq!(parent(&headers), valid.then_some((trace, span)), "{header}");
    }
}
