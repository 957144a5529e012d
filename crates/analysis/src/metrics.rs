//! What the workers and the cache count, for Prometheus.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

use crate::Priority;

type ByPriority<M> = Family<[(&'static str, &'static str); 1], M>;

#[derive(Debug)]
pub struct Metrics {
    pub workers: Gauge,
    pub queue_capacity: Gauge,
    /// Indexed by [`Priority`].
    pub lanes: [LaneMetrics; 2],
    pub paused: Gauge,
    pub nodes: Counter,
    pub panics: Counter,
    pub cache_hits: Counter,
    pub cache_misses: Counter,
    pub cache_bytes: Gauge,
}

/// The searches of one priority.
#[derive(Debug)]
pub struct LaneMetrics {
    pub depth: Gauge,
    pub wait: Histogram,
    pub busy: Gauge,
}

fn wait_histogram() -> Histogram {
    Histogram::new(exponential_buckets(0.001, 4.0, 10))
}

impl Metrics {
    pub fn new(registry: &mut Registry) -> Self {
        let (depth, busy) = (ByPriority::<Gauge>::default(), ByPriority::<Gauge>::default());
        let wait = ByPriority::<Histogram>::new_with_constructor(wait_histogram);
        let lanes = Priority::BOTH.map(|priority| {
            let label = [("priority", priority.name())];
            LaneMetrics {
                depth: depth.get_or_create_owned(&label),
                wait: wait.get_or_create_owned(&label),
                busy: busy.get_or_create_owned(&label),
            }
        });
        registry.register("queue_depth", "Searches that wait for a worker", depth);
        registry.register("queue_wait_seconds", "Time spent waiting for a worker", wait);
        registry.register("busy_workers", "Workers that are searching", busy);
        Self {
            workers: add(registry, "workers", "Workers, each worth one CPU"),
            queue_capacity: add(registry, "queue_capacity", "Interactive calls that may wait"),
            lanes,
            paused: add(registry, "paused_searches", "Batch searches that have given way"),
            nodes: add(registry, "nodes", "Nodes searched"),
            panics: add(registry, "panics", "Searches that failed through a bug"),
            cache_hits: add(registry, "cache_hits", "Requests answered from the cache"),
            cache_misses: add(registry, "cache_misses", "Requests not found in the cache"),
            cache_bytes: add(registry, "cache_bytes", "Size of the cache's contents"),
        }
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
