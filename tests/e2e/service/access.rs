//! TLS and tokens.

use std::fs;

use tempfile::TempDir;
use tonic::Request;
use tonic::transport::{Certificate, ClientTlsConfig, Endpoint};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_client::HealthClient;

use super::*;
use crate::harness::{eventually, http, sixfold};

fn file(folder: &TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

/// The files of a certificate for loopback and of its key.
fn identity(folder: &TempDir, name: &str) -> [String; 2] {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    [("crt", made.cert.pem()), ("key", made.signing_key.serialize_pem())]
        .map(|(kind, pem)| file(folder, &format!("{name}.{kind}"), &pem))
}

fn bearing<T>(token: &str, message: T) -> Request<T> {
    let mut request = Request::new(message);
    request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
    request
}

#[tokio::test]
async fn tls_is_spoken_and_nothing_else() {
    let folder = TempDir::new().unwrap();
    let [certificate, key] = identity(&folder, "server");
    let server = Server::start(&["--tls-cert", &certificate, "--tls-key", &key]);
    let list_games = async |endpoint: Endpoint| {
        rules_service_client::RulesServiceClient::new(endpoint.connect_lazy())
            .list_games(ListGamesRequest {})
            .await
    };
    let plain = Endpoint::from_shared(format!("http://{}", server.address())).unwrap();
    assert!(list_games(plain).await.is_err());
    let trust = ClientTlsConfig::new()
        .ca_certificate(Certificate::from_pem(fs::read(certificate).unwrap()));
    list_games(Endpoint::from_shared(server.url.clone()).unwrap().tls_config(trust).unwrap())
        .await
        .unwrap();
}

#[tokio::test]
async fn all_but_health_needs_a_token_which_is_never_logged() {
    let folder = TempDir::new().unwrap();
    let tokens = file(&folder, "tokens", "# staff\nright-s3cret\n");
    let server = Server::start(&["--token-file", &tokens, "--log-level", "trace"]);
    let (address, mut rules) = (server.address(), server.rules());

    assert_eq!(
        rules.list_games(ListGamesRequest {}).await.unwrap_err().code(),
        Code::Unauthenticated
    );
    let wrong = rules.list_games(bearing("wrong-s3cret", ListGamesRequest {})).await;
    assert_eq!(wrong.unwrap_err().code(), Code::Unauthenticated);
    assert_eq!(http::call(address, "AnalysisService/Analyze", &[], "{}").await.status, 401);
    assert_eq!(http::get(address, "/metrics", &[]).await.status, 401);

    HealthClient::new(server.channel()).check(HealthCheckRequest::default()).await.unwrap();
    assert_eq!(http::get(address, "/healthz", &[]).await.status, 200);
    assert_eq!(
        http::get(address, "/metrics", &[("authorization", "bearer right-s3cret")]).await.status,
        200
    );
    rules.list_games(bearing("right-s3cret", ListGamesRequest {})).await.unwrap();

    server.logged(|line| line["span"]["token_line"] == 2).await;
    assert!(server.log().iter().all(|line| !line.to_string().contains("s3cret")));
}

#[tokio::test]
async fn each_token_has_its_own_cap_on_open_calls() {
    let folder = TempDir::new().unwrap();
    let server = Server::start(&["--token-file", &file(&folder, "tokens", "small 1\nother\n")]);
    let call = async |token| server.rules().list_games(bearing(token, ListGamesRequest {})).await;
    let open = server
        .analysis()
        .stream_analysis(bearing("small", message::<StreamAnalysisRequest>(endless())))
        .await
        .unwrap();
    Refused::from(call("small").await.unwrap_err()).assert_busy("max-calls-per-token");
    call("other").await.unwrap();
    drop(open);
    eventually("the token has room", async || call("small").await.is_ok()).await;
}

#[test]
fn a_bad_configuration_is_refused_before_listening() {
    let folder = TempDir::new().unwrap();
    let ([certificate, key], [_, other_key]) =
        (identity(&folder, "one"), identity(&folder, "other"));
    let empty = file(&folder, "empty", "");
    let cases: [(&[&str], &str); 7] = [
        (&["--token-file", &empty], "empty: holds no token"),
        (&["--tls-cert", &certificate], "--tls-key"),
        (&["--tls-cert", &key, "--tls-key", &key], "one.key: expected a certificate"),
        (&["--tls-cert", &certificate, "--tls-key", &other_key], "other.key: cannot be used with"),
        (&["--cors-origin", "example.org"], "is not an origin"),
        (&["--workers", "0"], "--workers"),
        (&["--max-time", "0s"], "above zero"),
    ];
    for (options, expected) in cases {
        let output =
            sixfold().args(["serve", "--listen", "127.0.0.1:0"]).args(options).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && stderr.contains(expected),
            "{options:?}: {stderr}"
        );
    }
}
