//! The server's peak memory under the largest requests, as Linux counts it.

use prost::encoding::{WireType, encode_key, encode_varint};
use prost_reflect::{DescriptorPool, FieldDescriptor, MessageDescriptor};

use super::*;
use crate::batch::broker::Broker;
use crate::harness::http;

const MESSAGE_BYTES: usize = (1 << 20) - 100;
const MOST_MIB: usize = 60;

/// Without the pages of its own code, of which a debug build has several times as many.
fn peak_mib(server: &Server) -> usize {
    let path = format!("/proc/{}/status", server.process.0.id());
    let status = std::fs::read_to_string(path).unwrap();
    let kib = |name| {
        let size = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        size.trim_end_matches("kB").trim().parse::<usize>().unwrap()
    };
    (kib("VmHWM:") - kib("RssFile:")) >> 10
}

/// The ways from a message down to each of its lists.
fn lists(kind: &MessageDescriptor) -> Vec<Vec<FieldDescriptor>> {
    let below = |field: FieldDescriptor| {
        let mut ways = field.kind().as_message().map(lists).unwrap_or_default();
        ways.splice(0..0, field.is_list().then(Vec::new));
        ways.into_iter().map(move |way| [vec![field.clone()], way].concat())
    };
    kind.fields().flat_map(below).collect()
}

fn encoded(field: &FieldDescriptor, value: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode_key(field.number(), WireType::LengthDelimited, &mut bytes);
    encode_varint(value.len() as u64, &mut bytes);
    [&bytes, value].concat()
}

/// A message that is all empty entries of one list, which is the most that its bytes can become.
fn flood(way: &[FieldDescriptor]) -> Vec<u8> {
    let (list, parents) = way.split_last().unwrap();
    let entry = encoded(list, &[]);
    let entries = entry.repeat(MESSAGE_BYTES / entry.len());
    parents.iter().rfold(entries, |inner, parent| encoded(parent, &inner))
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn no_list_of_any_rpc_takes_much_memory() {
    let broker = Broker::start(&[]).await;
    let pool = DescriptorPool::decode(sixfold_proto::DESCRIPTORS).unwrap();
    let mut tried = std::collections::HashSet::new();
    for rpc in pool.services().flat_map(|service| service.methods().collect::<Vec<_>>()) {
        let server = broker.server(&["--workers", "1"]);
        let path = format!("/{}/{}", rpc.parent_service().full_name(), rpc.name());
        // Each RPC gets one of its lists, and each kind of entry gets one RPC.
        for (index, way) in lists(&rpc.input()).into_iter().enumerate() {
            if tried.insert(format!("{:?}", way.last().unwrap().kind())) || index == 0 {
                let flood = flood(&way);
                let body = [&[0], &(flood.len() as u32).to_be_bytes()[..], &flood].concat();
                let web = [("content-type", "application/grpc-web")];
                assert_eq!(
                    http::send(server.address(), "POST", &path, &web, body).await.status,
                    200
                );
                let (peak, list) = (peak_mib(&server), way.last().unwrap().full_name());
                assert!(peak < MOST_MIB, "{path} took {peak} MiB for {list}");
            }
        }
    }
}

/// As much of `unit` as fits in a message.
fn filled(start: &str, unit: &str, end: &str) -> String {
    let room = MESSAGE_BYTES - start.len() - end.len();
    [start, &unit.repeat(room / unit.len()), end].concat()
}

#[tokio::test]
async fn no_record_takes_much_memory() {
    let text =
        |start, unit| ("ParseRecord", filled(&format!("{{\"text\": \"{start}"), unit, "\"}"));
    let games =
        |start, unit, end| ("WriteRecord", filled(&format!("{{\"games\": [{start}"), unit, end));
    let variations = format!("1. b6 {} * ", "(b6)".repeat(9000));
    let long_games = format!("{0}b6 g6 {0}{1:90}* ", "a7c7 g7e7 c7a7 e7g7 ".repeat(24), "");
    let cases = [
        (text("b6 ", "* "), "record-games"),
        (text("b6 ", "()"), "at most 120000"),
        (text(r#"{\"header\": {}, \"moves\": ["#, "[0],"), "text: "),
        (text("", &variations), "\"mainLine\""),
        (text("", &long_games), "\"mainLine\""),
        (games("", "{},", "{}]}"), "record-games"),
        (games("{\"review\": [", "{},", "{}]}]}"), "decoded-size"),
    ];
    for ((rpc, body), expected) in cases {
        let server = Server::start(&["--workers", "1"]);
        let start = body[..40].to_owned();
        let reply = http::call(server.address(), &format!("RulesService/{rpc}"), &[], body).await;
        assert!(reply.text().contains(expected), "{start}: {:.200}", reply.text());
        let peak = peak_mib(&server);
        assert!(peak < MOST_MIB, "{rpc} took {peak} MiB for {start}");
    }
}

#[tokio::test]
async fn a_small_message_cannot_unpack_to_a_large_one() {
    let server = Server::start(&["--workers", "1"]);
    let bomb = crate::harness::gzip(vec![b' '; 1 << 20]).repeat(200);
    let packed = [("content-type", "application/json"), ("content-encoding", "gzip")];
    let path = "/sixfold.v1.RulesService/Describe";
    let reply = http::send(server.address(), "POST", path, &packed, bomb).await;
    assert!(reply.text().contains("max-message-size"), "{}", reply.text());
    assert!(peak_mib(&server) < MOST_MIB);
}
