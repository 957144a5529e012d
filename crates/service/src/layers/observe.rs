//! One log line and one set of measurements for each call, however it ends.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use bytes::Bytes;
use http::HeaderMap;
use http_body::Frame;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tonic::{Code, Status};
use tracing::{Instrument, Span, field};

use super::{connect, trace_context};
use crate::connections::Peer;
use crate::methods;

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct CallMetrics {
    ended: Family<Labels<2>, Counter>,
    seconds: Family<Labels<1>, Histogram>,
    open: Gauge,
}

impl CallMetrics {
    pub fn new(registry: &mut Registry) -> Arc<Self> {
        let metrics = Self {
            ended: Family::default(),
            seconds: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.00025, 4.0, 11))
            }),
            open: Gauge::default(),
        };
        registry.register("requests", "Calls that have ended", metrics.ended.clone());
        registry.register(
            "request_duration_seconds",
            "How long calls took",
            metrics.seconds.clone(),
        );
        registry.register("open_requests", "Calls in progress", metrics.open.clone());
        Arc::new(metrics)
    }
}

pub async fn record(
    State(metrics): State<Arc<CallMetrics>>,
    request: Request,
    next: Next,
) -> Response {
    let request_id = trace_context::request_id(request.headers());
    let mut call = Call::begin(metrics, &request, &request_id);
    let mut response = next.run(request).instrument(call.span.clone()).await;
    call.note_status(response.headers());
    response.headers_mut().extend(
        request_id
            .parse()
            .ok()
            .map(|id| (http::HeaderName::from_static(trace_context::REQUEST_ID), id)),
    );
    response.map(|body| Body::new(Observed { body, call }))
}

/// A call in progress. Dropping it records its end.
struct Call {
    metrics: Arc<CallMetrics>,
    /// Never the caller's own text, which could make any number of series.
    method: &'static str,
    is_health: bool,
    started: Instant,
    span: Span,
    status: Option<Status>,
}

impl Call {
    fn begin(metrics: Arc<CallMetrics>, request: &Request, request_id: &str) -> Self {
        let path = request.uri().path();
        let method = methods::find(path).map_or("unknown", |method| method.name());
        let (trace_id, parent_span_id) = trace_context::parent(request.headers()).unzip();
        let peer = request.extensions().get::<Peer>().map(|peer| field::display(peer.address));
        // At the highest level, so that every line that is logged at all has its call's ids.
        let span = tracing::error_span!(
            "call",
            method,
            request_id,
            trace_id,
            parent_span_id,
            peer,
            token_line = field::Empty
        );
        metrics.open.inc();
        Self {
            metrics,
            method,
            is_health: methods::is_health(path),
            started: Instant::now(),
            span,
            status: None,
        }
    }

    fn note_status(&mut self, headers: &HeaderMap) {
        self.status = Status::from_header_map(headers);
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        let status = self.status.as_ref();
        let code = status.map_or(Code::Cancelled, Status::code);
        let (method, name) = (("method", self.method), connect::code_name(code));
        let seconds = self.started.elapsed().as_secs_f64();
        self.metrics.open.dec();
        self.metrics.ended.get_or_create(&[method, ("code", name)]).inc();
        self.metrics.seconds.get_or_create(&[method]).observe(seconds);

        // As a field, a message that quotes the caller is escaped in either format.
        let error = status.map(Status::message).filter(|message| !message.is_empty());
        let _entered = self.span.enter();
        match code {
            Code::Internal | Code::Unknown => {
                tracing::error!(code = name, seconds, error, "call ended")
            }
            _ if self.is_health => tracing::debug!(code = name, seconds, error, "call ended"),
            _ => tracing::info!(code = name, seconds, error, "call ended"),
        }
    }
}

/// A response body that reads the call's status from its trailers.
struct Observed {
    body: Body,
    call: Call,
}

impl http_body::Body for Observed {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Self::Error>>> {
        let Self { body, call } = self.get_mut();
        let frame = ready!(call.span.in_scope(|| Pin::new(body).poll_frame(context)));
        if let Some(trailers) = frame.as_ref().and_then(|frame| frame.as_ref().ok()?.trailers_ref())
        {
            call.note_status(trailers);
        }
        Poll::Ready(frame)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }
}
