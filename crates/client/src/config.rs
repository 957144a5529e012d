//! Where the replicas are, and how to be let in.

use std::time::Duration;

use tonic::codegen::http::HeaderValue;
use tonic::transport::{Certificate, ClientTlsConfig, Endpoint, Uri};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
/// A host that vanishes closes no connection. Pings notice, however long a search takes.
const PING_INTERVAL: Duration = Duration::from_secs(15);

/// What a [`Client`](crate::Client) needs. It has no `Debug`, which keeps the token out of logs.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// `https://host:port`, `http://host:port`, or `host:port`, which has TLS if `authority` is set.
    pub addresses: Vec<String>,
    /// A bearer token, sent with every call.
    pub token: Option<String>,
    /// PEM certificates to trust in place of the system's.
    pub authority: Option<Vec<u8>>,
    /// How long a call goes on trying after its first failure. Every replica gets one try anyway.
    pub patience: Duration,
}

/// Why a [`Config`] was refused.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(pub(crate) String);

impl Config {
    /// No token, the system's certificates, and five seconds of patience.
    pub fn new(addresses: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let addresses = addresses.into_iter().map(Into::into).collect();
        Self { addresses, token: None, authority: None, patience: Duration::from_secs(5) }
    }

    pub(crate) fn endpoint(&self, address: &str) -> Result<Endpoint, ConfigError> {
        let uri = self.uri(address.trim())?;
        let endpoint = Endpoint::from(uri.clone())
            .connect_timeout(CONNECT_TIMEOUT)
            .http2_keep_alive_interval(PING_INTERVAL)
            .keep_alive_timeout(PING_INTERVAL);
        let tls = match (uri.scheme_str() == Some("https"), &self.authority) {
            (false, None) => return Ok(endpoint),
            (false, Some(_)) => {
                return Err(ConfigError(format!("{uri} has no TLS, but a certificate was given")));
            }
            (true, None) => ClientTlsConfig::new().with_native_roots(),
            (true, Some(pem)) => ClientTlsConfig::new().ca_certificate(Certificate::from_pem(pem)),
        };
        // A certificate names an IPv6 address without the brackets of a URL.
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        endpoint.tls_config(tls.domain_name(host).timeout(CONNECT_TIMEOUT)).map_err(|error| {
            ConfigError(format!("cannot use TLS with {uri}: {}", crate::cause::root_cause(&error)))
        })
    }

    fn uri(&self, address: &str) -> Result<Uri, ConfigError> {
        if address.contains('@') {
            return Err(ConfigError("a server's address takes no password: use a token".into()));
        }
        let scheme = match self.authority {
            _ if address.contains("://") => "",
            Some(_) => "https://",
            None => "http://",
        };
        let is_server = |uri: &Uri| {
            let host = uri.host().unwrap_or_default();
            let is_whole = uri.port().is_some() || uri.authority().is_some_and(|all| all == host);
            matches!(uri.scheme_str(), Some("http" | "https"))
                && !host.is_empty()
                && is_whole
                && uri.path() == "/"
        };
        format!("{scheme}{address}").parse().ok().filter(is_server).ok_or_else(|| {
            ConfigError(format!(
                "{address:?} is not a server's address: expected host:port, with http:// or https:// if you like"
            ))
        })
    }

    pub(crate) fn authorization(&self) -> Result<Option<HeaderValue>, ConfigError> {
        let Some(token) = self.token.as_deref().map(str::trim) else { return Ok(None) };
        let is_word = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
        let value = format!("Bearer {token}").parse().ok().filter(|_| is_word);
        let mut value: HeaderValue =
            value.ok_or_else(|| ConfigError("a token is one word of printable ASCII".into()))?;
        value.set_sensitive(true);
        Ok(Some(value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_address_has_tls_only_with_a_certificate() {
        let mut config = Config::new([""; 0]);
        assert_eq!(config.uri("[::1]:50051").unwrap(), "http://[::1]:50051/");
        config.authority = Some(Vec::new());
        assert_eq!(config.uri("localhost:1").unwrap(), "https://localhost:1/");
        assert!(config.endpoint("http://localhost:1").is_err());
    }

    #[test]
    fn bad_addresses_and_tokens_are_refused_without_showing_secrets() {
        let mut config = Config::new([""; 0]);
        for bad in ["", "nats://a:1", "a:1/path", "a:port", "a:99999", "a b", "me:secret@a:1"] {
            assert!(!config.uri(bad).unwrap_err().to_string().contains("secret"), "{bad}");
        }
        config.token = Some("secret\nmore".into());
        assert!(!config.authorization().unwrap_err().to_string().contains("secret"));
    }
}
