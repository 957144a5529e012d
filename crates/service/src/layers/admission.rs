//! The caps on open connections and calls.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use sixfold_analysis::Refusal;
use tokio::sync::Semaphore;

use super::{RETRY_HINT, holding, refuse};
use crate::connections::Peer;
use crate::{Config, methods};

#[derive(Clone)]
pub struct Admission {
    max_connections: usize,
    max_streams: usize,
    streams: Arc<Semaphore>,
}

impl Admission {
    pub fn new(&Config { max_connections, max_streams, .. }: &Config) -> Self {
        let streams = Arc::new(Semaphore::new(max_streams.min(Semaphore::MAX_PERMITS)));
        Self { max_connections, max_streams, streams }
    }
}

pub async fn admit(State(admission): State<Admission>, request: Request, next: Next) -> Response {
    let busy = |what, cap, limit| refuse(Refusal::busy(what, cap, limit, RETRY_HINT));
    if methods::is_health(request.uri().path()) {
        return next.run(request).await;
    }
    if request.extensions().get::<Peer>().is_some_and(|peer| peer.surplus) {
        return busy("too many connections are open", "max-connections", admission.max_connections);
    }
    match admission.streams.try_acquire_owned() {
        Ok(place) => holding(place, next.run(request).await),
        Err(_) => busy("too many calls are open", "max-streams", admission.max_streams),
    }
}
