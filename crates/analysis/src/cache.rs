//! A bounded cache of reproducible results.

use std::sync::Arc;

use prost::Message;
use quick_cache::Weighter;
use sixfold_proto::v1::Analysis;
use sixfold_rules::Notation;
use sixfold_search::Request;

use crate::metrics::Metrics;
use crate::wire;

/// What an entry costs beyond its key and value: two allocations, and the cache's own links.
const ENTRY_OVERHEAD_BYTES: usize = 192;
const USUAL_ENTRY_BYTES: usize = 1024;

/// Everything that affects an answer, in canonical form.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key(String);

/// Holds results encoded, which is compact and makes their size known.
pub struct Cache {
    entries: Option<quick_cache::sync::Cache<Key, Arc<[u8]>, Bytes>>,
    metrics: Arc<Metrics>,
}

#[derive(Clone)]
struct Bytes;

impl Weighter<Key, Arc<[u8]>> for Bytes {
    fn weight(&self, key: &Key, value: &Arc<[u8]>) -> u64 {
        (key.0.capacity() + value.len() + ENTRY_OVERHEAD_BYTES) as u64
    }
}

impl Cache {
    /// No bytes, no cache.
    pub fn new(bytes: usize, metrics: Arc<Metrics>) -> Self {
        let entries = (bytes > 0).then(|| {
            quick_cache::sync::Cache::with_weighter(bytes / USUAL_ENTRY_BYTES, bytes as u64, Bytes)
        });
        Self { entries, metrics }
    }

    /// None where the cache is off or the answer cannot be reproducible.
    pub fn key(&self, request: &Request, notation: Notation) -> Option<Key> {
        // No field is left to `..`, so a new one cannot be forgotten here.
        let Request {
            position,
            pending,
            limits,
            lines,
            threads,
            only,
            avoid,
            explain,
            seed,
            clock,
            max_table_bytes: _,
        } = request;
        let may_repeat = *threads == 1 && clock.is_none() && request.has_usual_table();
        (self.entries.is_some() && may_repeat).then(|| {
            let (rules, moves) = (wire::rule_options(position), [only, avoid].map(wire::names));
            let game = position.game();
            Key(format!(
                "{game} {position} {notation} {:?}",
                (rules, pending, limits, lines, moves, explain, seed)
            ))
        })
    }

    pub fn get(&self, key: &Key) -> Option<Analysis> {
        let found =
            self.entries.as_ref()?.get(key).and_then(|bytes| Analysis::decode(&*bytes).ok());
        if found.is_some() { &self.metrics.cache_hits } else { &self.metrics.cache_misses }.inc();
        found
    }

    /// Keeps `analysis` if it is reproducible.
    pub fn offer(&self, key: Key, analysis: &Analysis) {
        if let Some(entries) = self.entries.as_ref().filter(|_| analysis.reproducible) {
            entries.insert(key, analysis.encode_to_vec().into());
            self.metrics.cache_bytes.set(entries.weight() as i64);
        }
    }
}

#[cfg(test)]
mod tests {
    use prometheus_client::registry::Registry;

    use super::*;

    #[test]
    fn it_stays_within_its_bytes() {
        let metrics = Arc::new(Metrics::new(&mut Registry::default()));
        let cache = Cache::new(100_000, metrics.clone());
        let analysis =
            Analysis { position: "x".repeat(500), reproducible: true, ..Default::default() };
        for number in 0..2000 {
            cache.offer(Key(number.to_string()), &analysis);
        }
        assert!((50_000..=100_000).contains(&metrics.cache_bytes.get()));
        let kept = (0..2000).filter_map(|number| cache.get(&Key(number.to_string()))).count();
        assert!((50..200).contains(&kept), "{kept}");
    }
}
