//! Accepting connections, and speaking HTTP/1.1 or HTTP/2 on them.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::Router;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::ServiceExt;

use crate::{Config, Error, tls};

/// What one stream may buffer in each direction. A small window passes backpressure on promptly.
const STREAM_BUFFER_BYTES: usize = 64 << 10;
/// Connections beyond the cap that are served briefly, to be told of the cap or to check health.
const SURPLUS_CONNECTIONS: usize = 64;
const SURPLUS_LIFETIME: Duration = Duration::from_secs(2);
/// For the TLS handshake, and then for the first request.
const OPENING_TIME: Duration = Duration::from_secs(30);
/// Pings find callers that have vanished without closing.
const PING_INTERVAL: Duration = Duration::from_secs(20);

/// Where a request came from. Every request has it as an extension.
#[derive(Clone, Copy)]
pub struct Peer {
    pub address: SocketAddr,
    /// Its connection is beyond the cap.
    pub surplus: bool,
}

pub struct Connections {
    most: usize,
    tasks: TaskTracker,
    shared: Arc<Shared>,
}

struct Shared {
    router: Router,
    http: auto::Builder<TokioExecutor>,
    tls: Option<TlsAcceptor>,
    max_age: Duration,
    closing: CancellationToken,
}

impl Connections {
    pub fn new(config: &Config, router: Router) -> Result<Self, Error> {
        let tls = config.tls.as_ref().map(tls::acceptor).transpose()?;
        let (max_age, closing) = (config.max_connection_age, CancellationToken::new());
        let shared = Shared { router, http: http(config), tls, max_age, closing };
        Ok(Self {
            most: config.max_connections,
            tasks: TaskTracker::new(),
            shared: Arc::new(shared),
        })
    }

    /// Serves whoever connects, for ever.
    pub async fn accept(&self, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((socket, address)) => self.spawn(socket, address),
                Err(error) => {
                    // Most likely the process is out of descriptors, and needs some to be closed.
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    /// Asks every caller to hang up, and waits until they have.
    pub async fn close(&self) {
        self.shared.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn spawn(&self, socket: TcpStream, address: SocketAddr) {
        let open = self.tasks.len();
        let surplus = open >= self.most;
        if open.saturating_sub(self.most) < SURPLUS_CONNECTIONS {
            let serve = Arc::clone(&self.shared).open(socket, Peer { address, surplus });
            self.tasks
                .spawn(timeout(if surplus { SURPLUS_LIFETIME } else { Duration::MAX }, serve));
        }
    }
}

impl Shared {
    async fn open(self: Arc<Self>, socket: TcpStream, peer: Peer) {
        let _ = socket.set_nodelay(true);
        let Some(tls) = &self.tls else { return self.serve(socket, peer).await };
        let handshake = self.closing.run_until_cancelled(timeout(OPENING_TIME, tls.accept(socket)));
        match handshake.await {
            Some(Ok(Ok(socket))) => self.serve(socket, peer).await,
            Some(Ok(Err(error))) => {
                tracing::debug!(peer = %peer.address, %error, "no TLS handshake")
            }
            _ => {}
        }
    }

    async fn serve(
        &self,
        socket: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        peer: Peer,
    ) {
        let used = AtomicBool::new(false);
        let service = service_fn(|mut request: http::Request<_>| {
            used.store(true, Relaxed);
            request.extensions_mut().insert(peer);
            self.router.clone().oneshot(request)
        });
        // Callers that came together should not all come back together.
        let age = (self.max_age / 100).saturating_mul(fastrand::u32(90..=110));
        let retired = async {
            sleep(OPENING_TIME.min(age)).await;
            if used.load(Relaxed) {
                sleep(age.saturating_sub(OPENING_TIME)).await;
            }
        };
        let mut connection = pin!(self.http.serve_connection(TokioIo::new(socket), service));
        let ended = tokio::select! {
            ended = &mut connection => ended,
            _ = self.closing.run_until_cancelled(retired) => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        };
        if let Err(error) = ended {
            tracing::debug!(peer = %peer.address, %error, "a connection failed");
        }
    }
}

fn http(config: &Config) -> auto::Builder<TokioExecutor> {
    // A few streams beyond the server's cap get through, so that callers hear its name.
    let streams = config.max_streams.saturating_add(16);
    // Only batches leave input unread. However full they are, other calls must find room.
    let window = config.capacity.batches.saturating_add(16).saturating_mul(STREAM_BUFFER_BYTES);
    let fit = |number: usize| number.min(i32::MAX as usize) as u32;
    let mut http = auto::Builder::new(TokioExecutor::new());
    http.http1().timer(TokioTimer::new()).max_buf_size(STREAM_BUFFER_BYTES);
    http.http2()
        .timer(TokioTimer::new())
        .keep_alive_interval(PING_INTERVAL)
        .max_concurrent_streams(fit(streams))
        .max_pending_accept_reset_streams(streams)
        .initial_stream_window_size(fit(STREAM_BUFFER_BYTES))
        .initial_connection_window_size(fit(window))
        .max_send_buf_size(STREAM_BUFFER_BYTES);
    http
}
