//! Replicas behind HAProxy, with the configuration that `deploy/` ships.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::json;
use sixfold_proto::v1::analysis_service_client::AnalysisServiceClient;
use sixfold_proto::v1::{AnalyzeRequest, StreamAnalysisRequest};
use tokio::net::TcpStream;
use tonic::transport::{Channel, Endpoint};

use super::protocols::grpcio;
use crate::harness::{Process, Server, eventually, free_address, http, message};
use crate::harness::{repository, stdout_of};

/// Replicas share a port, as containers do, so each has a loopback address of its own.
const HOSTS: [Ipv4Addr; 2] = [Ipv4Addr::new(127, 0, 0, 2), Ipv4Addr::new(127, 0, 0, 3)];
const ANSWERED: &str = r#"requests_total{method="Analyze",code="ok""#;

struct Fleet {
    replicas: [Server; 2],
    _proxy: Process,
    address: String,
}

impl Fleet {
    async fn start(options: &[&str]) -> Self {
        let first = replica(&format!("{}:0", HOSTS[0]), options);
        let port = first.address().parse::<SocketAddr>().unwrap().port();
        let replicas = [first, replica(&format!("{}:{port}", HOSTS[1]), options)];
        let address = free_address().to_string();
        let proxy = Process::spawn(
            Command::new("haproxy")
                .args(["-db", "-f"])
                .arg(repository("deploy/proxy/haproxy.cfg"))
                .env("SIXFOLD_PROXY_LISTEN", &address)
                .env("SIXFOLD_REPLICAS", format!("replica:{port}"))
                .env("SIXFOLD_DNS", name_server().to_string())
                .stderr(Stdio::null()),
        );
        eventually("the proxy listens", async || TcpStream::connect(&address).await.is_ok()).await;
        eventually("both replicas get calls", async || {
            let mut has_all = true;
            for rpc in ["Analyze", "ReviewGame"] {
                let lines = [("accept", "application/x-ndjson")];
                http::call(&address, &format!("AnalysisService/{rpc}"), &lines, "?").await;
                let has_it =
                    |it: &Server| it.log().iter().any(|line| line["span"]["method"] == rpc);
                has_all &= replicas.iter().all(has_it);
            }
            has_all
        })
        .await;
        Self { replicas, _proxy: proxy, address }
    }

    fn client(&self) -> AnalysisServiceClient<Channel> {
        AnalysisServiceClient::new(
            Endpoint::from_shared(format!("http://{}", self.address)).unwrap().connect_lazy(),
        )
    }

    async fn reaches_busy_workers(&self, count: f64) {
        let [one, other] = &self.replicas;
        let busy =
            async || one.metric("busy_workers").await + other.metric("busy_workers").await == count;
        eventually(&format!("{count} workers are busy"), busy).await;
    }
}

fn replica(address: &str, options: &[&str]) -> Server {
    Server::start(
        &[&["--listen", address, "--workers", "1", "--cache-size", "0"], options].concat(),
    )
}

/// Stands in for a container network's DNS: every name has the addresses of [`HOSTS`].
fn name_server() -> SocketAddr {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap();
    std::thread::spawn(move || {
        let mut query = [0; 512];
        while let Ok((_, asker)) = socket.recv_from(&mut query) {
            let name_end = 12 + query[12..].iter().position(|&byte| byte == 0).unwrap();
            let header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, HOSTS.len() as u8, 0, 0, 0, 0];
            let mut reply = [&header, &query[12..name_end + 5]].concat();
            for host in HOSTS {
                // The name in the question, type A, class IN, a lifetime, and four bytes of data.
                reply.extend([0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4]);
                reply.extend(host.octets());
            }
            let _ = socket.send_to(&reply, asker);
        }
    });
    address
}

#[tokio::test]
#[ignore = "needs haproxy"]
async fn no_call_is_lost_when_a_replica_is_killed_and_restarted() {
    let mut fleet = Fleet::start(&[]).await;
    let (client, done) = (fleet.client(), Arc::new(AtomicBool::new(false)));
    // Callers that never retry, on one connection.
    let callers = [(); 6].map(|()| {
        let (mut client, done) = (client.clone(), done.clone());
        tokio::spawn(async move {
            while !done.load(Relaxed) {
                let request: AnalyzeRequest = message(json!({"limits": {"nodes": 100_000}}));
                assert!(
                    client
                        .analyze(request)
                        .await
                        .unwrap()
                        .into_inner()
                        .analysis
                        .unwrap()
                        .reproducible
                );
            }
        })
    });
    let answers_more = async |replica: &Server| {
        let before = replica.metric(ANSWERED).await;
        eventually("a replica answers", async || replica.metric(ANSWERED).await > before + 10.0)
            .await;
    };
    answers_more(&fleet.replicas[1]).await;

    // With its worker held, the victim dies with calls in its queue, and never halfway through a reply.
    let victim = &mut fleet.replicas[1];
    let endless: StreamAnalysisRequest = message(json!({"limits": {"time": "200s"}}));
    let mut holder = victim.analysis().stream_analysis(endless).await.unwrap().into_inner();
    holder.message().await.unwrap();
    eventually("calls are waiting", async || victim.metric("queue_depth").await > 0.0).await;
    victim.process.0.kill().unwrap();
    victim.process.exit().await;
    answers_more(&fleet.replicas[0]).await;
    fleet.replicas[1] = replica(fleet.replicas[1].address(), &[]);
    answers_more(&fleet.replicas[1]).await;

    done.store(true, Relaxed);
    for caller in callers {
        caller.await.unwrap();
    }
}

#[tokio::test]
#[ignore = "needs haproxy"]
async fn a_caller_that_leaves_the_proxy_stops_its_search() {
    let fleet = Fleet::start(&[]).await;
    let (mut client, endless) = (fleet.client(), json!({"limits": {"time": "200s"}}));
    let stream =
        client.stream_analysis(message::<StreamAnalysisRequest>(endless.clone())).await.unwrap();
    let (mut same_connection, request) = (client.clone(), message::<AnalyzeRequest>(endless));
    let unary = tokio::spawn(async move { same_connection.analyze(request).await });
    fleet.reaches_busy_workers(2.0).await;
    drop(stream);
    fleet.reaches_busy_workers(1.0).await;
    unary.abort();
    fleet.reaches_busy_workers(0.0).await;
    assert_eq!(http::get(&fleet.address, "/metrics", &[]).await.status, 404);
}

#[tokio::test]
#[ignore = "needs haproxy, and Python with tests/requirements.txt"]
async fn a_python_batch_through_the_proxy_outlives_a_killed_replica() {
    const BATCH: &str = "
import sys, sixfold
positions = [f'x5o/7/7/7/7/7/o5x x 0 {number}' for number in range(1, 201)]
replies = sixfold.Client(sys.argv[1], progress=False).analyze_batch(positions, nodes=20_000)
assert [reply.analysis.position for reply in replies] == positions";
    let fleet = Fleet::start(&[]).await;
    let mut python = Command::new("python3");
    python.args(["-c", BATCH, &fleet.address]).current_dir(repository("clients/python/src"));
    let (mut python, victim) = (Process::spawn(&mut python), &fleet.replicas[0]);
    eventually("the batch has begun", async || victim.metric("nodes_total").await > 0.0).await;
    victim.process.signal("KILL");
    assert!(python.exit().await.success());
}

#[tokio::test]
#[ignore = "needs haproxy, and Python with grpcio"]
async fn an_unread_batch_holds_up_neither_its_connection_nor_its_cancel() {
    let fleet = Fleet::start(&[]).await;
    let mut command = grpcio(&fleet.address, "unread");
    let mut caller = Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
    let said = BufReader::new(caller.0.stdout.take().unwrap()).lines().next();
    assert_eq!(said.unwrap().unwrap(), "the connection works");
    fleet.reaches_busy_workers(1.0).await;
    writeln!(caller.0.stdin.as_ref().unwrap(), "cancel").unwrap();
    fleet.reaches_busy_workers(0.0).await;
}

#[tokio::test]
#[ignore = "needs haproxy, and Python with grpcio"]
async fn a_refusal_that_comes_before_the_request_is_read_keeps_its_code() {
    let mut tokens = tempfile::NamedTempFile::new().unwrap();
    writeln!(tokens, "0123456789abcdef0123456789abcdef").unwrap();
    let fleet = Fleet::start(&["--token-file", tokens.path().to_str().unwrap()]).await;
    for address in [&fleet.address, fleet.replicas[0].address()] {
        stdout_of(&mut grpcio(address, "refusal"));
    }
}
