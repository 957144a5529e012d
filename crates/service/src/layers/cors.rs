//! Which other sites' pages may call the API from a browser.

use std::time::Duration;

use http::{HeaderName, HeaderValue, Method, Uri};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use crate::Error;

const EXPOSED: [&str; 6] = [
    "grpc-status",
    "grpc-message",
    "grpc-status-details-bin",
    "grpc-retry-pushback-ms",
    "retry-after",
    "x-request-id",
];

pub fn layer(origins: &[String]) -> Result<CorsLayer, Error> {
    let named = origins.iter().map(|text| text.trim()).filter(|&text| !matches!(text, "" | "*"));
    let named = named.map(|text| origin(text).ok_or_else(|| Error::Origin(text.to_owned())));
    let named = named.collect::<Result<Vec<_>, _>>()?;
    let all = origins.iter().any(|text| text.trim() == "*");
    Ok(CorsLayer::new()
        .allow_origin(if all { AllowOrigin::any() } else { named.into() })
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers(EXPOSED.map(HeaderName::from_static))
        .max_age(Duration::from_secs(7200)))
}

/// The origin as a browser would send it, since any other spelling would silently never match.
pub fn origin(text: &str) -> Option<HeaderValue> {
    let uri: Uri = text.to_ascii_lowercase().parse().ok()?;
    let (scheme, host) = (uri.scheme_str()?, uri.host()?);
    let port = match (scheme, uri.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => String::new(),
        (_, Some(port)) => format!(":{port}"),
    };
    let bare = uri.path() == "/" && uri.query().is_none() && !host.contains('*');
    bare.then(|| format!("{scheme}://{host}{port}").parse().ok())?
}

#[test]
fn origins_are_spelled_as_browsers_send_them() {
    assert_eq!(origin("HTTPS://Example.org:443/").unwrap(), "https://example.org");
    assert_eq!(origin("http://localhost:5173").unwrap(), "http://localhost:5173");
    for text in ["example.org", "https://example.org/board", "https://*.example.org"] {
        assert_eq!(origin(text), None, "{text}");
    }
}
