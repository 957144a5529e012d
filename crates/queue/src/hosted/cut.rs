//! From the items of a request to those that are kept, and where their chunks end.

use std::time::Duration;

use prost::Message;
use serde::de::IgnoredAny;
use sixfold_analysis::{Caps, Reason, Refusal};
use sixfold_proto::v1::{AnalyzeBatchRequest, AnalyzeRequest, Options, Row, Setup};
use sixfold_rules::Game;
use sixfold_search::Limits;

use crate::Digest;
use crate::effort::{CHUNK_BYTES, CHUNK_EFFORT, CHUNK_ITEMS, effort};
use crate::messages::Item;

/// The room that is set aside for each line of a result, and for an explanation.
const LINE_BYTES: u64 = 400;
const EXPLANATION_BYTES: u64 = 8 << 10;
/// A chunk's results are held whole by whoever reads a page of them.
const CHUNK_RESULT_BYTES: u64 = 1 << 20;
/// However slow its items, a chunk takes one more for each this many before its part. A job's
/// progress is a list of its chunks, which costs the broker the square of its length past 100,000.
const ITEMS_BEFORE_GROWTH: u32 = 16_384;

/// The items of one call.
pub struct Part {
    pub items: Vec<Item>,
    /// How many of them go in each chunk.
    pub sizes: Vec<u32>,
    /// What they count against their owner's cap.
    pub bytes: u64,
    pub digest: String,
    pub more: bool,
}

/// What a server takes, and its broker, for the part at `offset`.
#[derive(Clone, Copy)]
pub struct Cutter {
    pub caps: Caps,
    pub message_bytes: usize,
    pub offset: u32,
}

/// What some items cost.
#[derive(Clone, Copy, Default)]
struct Cost {
    effort: Duration,
    bytes: usize,
    result_bytes: u64,
}

impl Cutter {
    pub fn cut(
        self,
        requests: Vec<AnalyzeBatchRequest>,
        rows: Vec<Row>,
        more: bool,
    ) -> Result<Part, Refusal> {
        check_rows(&rows, requests.len())?;
        let (mut digest, mut rows) = (Digest::default(), rows.into_iter());
        digest.field(&[more.into()]);
        let (mut items, mut sizes, mut bytes) = (Vec::new(), Vec::new(), 0);
        let (mut size, mut chunk) = (0, Cost::default());
        for request in requests {
            let (item, cost) = self.item(request, rows.next(), &mut digest);
            items.push(item);
            bytes += cost.bytes as u64 + cost.result_bytes;
            chunk.effort = chunk.effort.saturating_add(cost.effort);
            chunk.bytes += cost.bytes;
            chunk.result_bytes += cost.result_bytes;
            size += 1;
            if self.is_full(size, chunk) {
                sizes.push(size);
                (size, chunk) = Default::default();
            }
        }
        sizes.extend(Some(size).filter(|&size| size > 0));
        Ok(Part { items, sizes, bytes, digest: digest.hex(), more })
    }

    fn is_full(self, size: u32, chunk: Cost) -> bool {
        size as usize >= CHUNK_ITEMS
            || (chunk.effort >= CHUNK_EFFORT && size > self.offset / ITEMS_BEFORE_GROWTH)
            || chunk.bytes >= CHUNK_BYTES.min(self.message_bytes / 2)
            || chunk.result_bytes >= CHUNK_RESULT_BYTES
    }

    /// Adds it to `digest` as it came, since replicas may have different caps.
    fn item(
        self,
        AnalyzeBatchRequest { id, setup, limits, options }: AnalyzeBatchRequest,
        mut row: Option<Row>,
        digest: &mut Digest,
    ) -> (Item, Cost) {
        let mut request = AnalyzeRequest { setup, limits, options };
        let mut encoded = request.encode_to_vec();
        for field in [id.as_bytes(), &encoded, &row.as_ref().map_or(Vec::new(), Row::encode_to_vec)]
        {
            digest.field(field);
        }
        let unreadable = row.as_mut().and_then(|row| row.error.take());
        let refusal = self.check(&request, encoded.len()).err();
        let error = unreadable.or_else(|| Some(super::results::located(refusal?.into(), &row)));
        let mut item = Item { id, row, error, ..Item::default() };
        if item.error.is_some() {
            let cost = Cost { bytes: item.encoded_len(), ..Cost::default() };
            return (item, cost);
        }
        let is_amiss = |it: &&mut Options| it.threads > self.caps.threads || !it.engine.is_empty();
        if let Some(options) = request.options.as_mut().filter(is_amiss) {
            options.threads = options.threads.min(self.caps.threads);
            item.engine = std::mem::take(&mut options.engine);
            encoded = request.encode_to_vec();
        }
        item.request = Some(encoded.into());
        let cost = cost(&request, item.encoded_len());
        (item, cost)
    }

    fn check(self, request: &AnalyzeRequest, bytes: usize) -> Result<(), Refusal> {
        if bytes > self.message_bytes {
            let (asked, cap) = (format!("{bytes} bytes"), "half of the broker's max_payload");
            return Err(Refusal::over_limit("setup", asked, cap, self.message_bytes));
        }
        self.caps.check(request)
    }
}

fn cost(request: &AnalyzeRequest, bytes: usize) -> Cost {
    let game = game(request.setup.as_ref().unwrap_or(&Setup::default()));
    let effort = |game| effort(request.limits.unwrap_or_default(), Limits::default_nodes(game));
    let (lines, explain) = request.options.as_ref().map_or((1, false), |it| (it.lines, it.explain));
    let explanation = if explain { EXPLANATION_BYTES } else { 0 };
    let result_bytes = u64::from(lines.max(1)) * LINE_BYTES + explanation;
    Cost { effort: game.map_or(Duration::ZERO, effort), bytes, result_bytes }
}

/// `None` for a setup that a worker will refuse at once.
fn game(setup: &Setup) -> Option<Game> {
    let of_position = || {
        let start = Setup { moves: Vec::new(), pending: Vec::new(), ..setup.clone() };
        sixfold_analysis::rules_setup(start).start().ok().map(|start| start.game())
    };
    setup.game.parse().ok().or_else(of_position)
}

fn check_rows(rows: &[Row], items: usize) -> Result<(), Refusal> {
    if !rows.is_empty() && rows.len() != items {
        let problem = format!("expected none or {items}, one for each item, not {}", rows.len());
        return Err(Refusal::new(Reason::BadSetup, "rows", problem));
    }
    for (index, row) in rows.iter().enumerate() {
        for (column, value) in row.values.iter().enumerate() {
            serde_json::from_str::<IgnoredAny>(&value.json).map_err(|error| {
                let field = format!("rows[{index}].values[{column}].json");
                Refusal::new(Reason::BadNotation, field, error)
            })?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn cut(item: Value, count: usize, message_bytes: usize) -> Part {
        let items = vec![serde_json::from_value(item).unwrap(); count];
        let cutter = Cutter { caps: Caps::default(), message_bytes, offset: 0 };
        cutter.cut(items, Vec::new(), false).unwrap()
    }

    #[test]
    fn slow_items_share_a_chunk_once_their_job_is_long() {
        let first_size = |offset| {
            let cutter = Cutter { caps: Caps::default(), message_bytes: 512 << 10, offset };
            cutter.cut(vec![Default::default(); 600], Vec::new(), false).unwrap().sizes[0]
        };
        assert_eq!([16_000, 17_000, 1_000_000, u32::MAX].map(first_size), [1, 2, 62, 512]);
    }

    #[test]
    fn a_chunk_ends_at_its_effort_its_count_its_size_or_that_of_its_results() {
        let (tiny, room) = (json!({"nodes": 1}), 512 << 10);
        assert_eq!(cut(json!({}), 2, room).sizes, [1, 1]);
        assert_eq!(cut(json!({"limits": {"time": "0.25s"}}), 9, room).sizes, [4, 4, 1]);
        assert_eq!(cut(json!({"limits": tiny}), 600, room).sizes, [512, 88]);
        assert_eq!(cut(json!({"id": "i".repeat(300), "limits": tiny}), 3, 1000).sizes, [2, 1]);
        let many_lines = json!({"limits": tiny, "options": {"lines": 500}});
        assert_eq!(cut(many_lines, 7, room).sizes, [6, 1]);
    }

    #[test]
    fn an_item_is_held_to_the_caps_of_the_server_and_of_the_broker() {
        let error = |item| cut(item, 1, 100).items.remove(0).error.unwrap().message;
        assert!(error(json!({"limits": {"time": "301s"}})).contains("max-time"));
        assert!(error(json!({"setup": {"position": "x".repeat(100)}})).contains("max_payload"));
        let item = cut(json!({"options": {"threads": 99}}), 1, 100).items.remove(0);
        let request = AnalyzeRequest::decode(item.request.unwrap()).unwrap();
        assert_eq!(request.options.unwrap().threads, Caps::default().threads);
    }
}
