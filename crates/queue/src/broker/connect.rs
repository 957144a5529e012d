//! Reaching the broker.

use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use async_nats::{ConnectErrorKind, ConnectOptions, ServerAddr};
use percent_encoding::percent_decode_str;

use crate::Error;

/// A broker that vanishes closes no connection; missed pings notice.
const PING_INTERVAL: Duration = Duration::from_secs(5);

/// Where the broker is, and how to be let in. Its `Debug` keeps passwords out of logs.
#[derive(Clone)]
#[non_exhaustive]
pub struct QueueConfig {
    /// `nats://host:port` or `tls://host:port`, with `user:password@` or `token@` if need be.
    pub urls: Vec<String>,
    /// A NATS credentials file, or a file with an NKey seed.
    pub credentials: Option<PathBuf>,
    /// PEM certificates to trust in place of the system's. They make TLS a must.
    pub authority: Option<PathBuf>,
    /// This client's PEM certificate and key, for a broker that asks for one.
    pub certificate: Option<(PathBuf, PathBuf)>,
    /// Copies of each stream, if they have to be created. By default 3 in a cluster, else 1.
    pub replicas: Option<usize>,
    /// How long a call goes on trying after its first failure.
    pub patience: Duration,
}

impl fmt::Debug for QueueConfig {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("QueueConfig").finish_non_exhaustive()
    }
}

impl QueueConfig {
    /// No credentials but those in the URLs, and five seconds of patience.
    pub fn new(urls: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            urls: urls.into_iter().map(Into::into).collect(),
            credentials: None,
            authority: None,
            certificate: None,
            replicas: None,
            patience: Duration::from_secs(5),
        }
    }

    /// Once it has connected, the client reconnects by itself for ever.
    pub(super) async fn connect(&self) -> Result<async_nats::Client, Error> {
        let servers = self.servers()?;
        let names = servers.iter().map(|server| format!("{}:{}", server.host(), server.port()));
        let names = names.collect::<Vec<_>>().join(",");
        let started = Instant::now();
        loop {
            let error = match self.options(&servers)?.connect(&servers[..]).await {
                Ok(client) => return Ok(client),
                Err(error) => error,
            };
            let may_pass = matches!(
                error.kind(),
                ConnectErrorKind::Io | ConnectErrorKind::Dns | ConnectErrorKind::TimedOut
            );
            if !may_pass || started.elapsed() >= self.patience {
                return Err(Error::Place(format!(
                    "cannot connect to the broker at {names}: {error}"
                )));
            }
            tracing::warn!(%error, "cannot connect to the broker; trying again");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    fn servers(&self) -> Result<Vec<ServerAddr>, Error> {
        let parse = |url: &String| {
            let server =
                url.trim().parse().ok().filter(|server: &ServerAddr| !server.host().is_empty());
            server.filter(|server| !server.is_websocket())
        };
        let servers: Option<Vec<_>> = self.urls.iter().map(parse).collect();
        servers.filter(|servers| !servers.is_empty()).ok_or_else(|| {
            Error::Usage("a queue's URL is nats://host:port or tls://host:port".to_owned())
        })
    }

    fn options(&self, servers: &[ServerAddr]) -> Result<ConnectOptions, Error> {
        let mut options = ConnectOptions::new().name("sixfold").ping_interval(PING_INTERVAL);
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        options =
            match servers.iter().find_map(|server| Some((server.username()?, server.password()))) {
                Some((user, Some(password))) => {
                    options.user_and_password(decode(user), decode(password))
                }
                Some((token, None)) => options.token(decode(token)),
                None => options,
            };
        if let Some(path) = &self.credentials {
            let text = read(path)?;
            options = match text.trim() {
                seed if seed.starts_with("SU") => options.nkey(seed.to_owned()),
                _ => options.credentials(&text).map_err(|_| {
                    let name = path.display();
                    Error::Usage(format!("{name} holds neither NATS credentials nor an NKey seed"))
                })?,
            };
        }
        if let Some(path) = &self.authority {
            read(path)?;
            options = options.add_root_certificates(path.clone()).require_tls(true);
        }
        if let Some((certificate, key)) = &self.certificate {
            read(certificate).and(read(key))?;
            options = options.add_client_certificate(certificate.clone(), key.clone());
        }
        Ok(options)
    }
}

/// Also for files that the NATS client reads itself, since its errors do not name them.
fn read(path: &PathBuf) -> Result<String, Error> {
    const MOST_BYTES: usize = 1 << 20;
    std::fs::File::open(path)
        .and_then(|file| {
            sixfold_text::read(file, MOST_BYTES, "credentials and certificates as text")
        })
        .map_err(|error| Error::unreadable(&path.display().to_string(), error))
}
