//! Plain HTTP/1.1, one connection a request.

use bytes::Bytes;
use http::{HeaderMap, Request};
use http_body_util::{BodyExt, Full};
use hyper_util::rt::TokioIo;
use serde_json::Value;
use tokio::net::TcpStream;

pub type Headers<'a> = &'a [(&'a str, &'a str)];

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.text()))
    }
}

pub async fn get(address: &str, path: &str, headers: Headers<'_>) -> Reply {
    send(address, "GET", path, headers, Bytes::new()).await
}

/// Calls an RPC, such as `RulesService/Describe`, with JSON.
pub async fn call(address: &str, rpc: &str, headers: Headers<'_>, body: impl ToString) -> Reply {
    let headers = [&[("content-type", "application/json")], headers].concat();
    send(address, "POST", &format!("/sixfold.v1.{rpc}"), &headers, body.to_string()).await
}

pub async fn send(
    address: &str,
    method: &str,
    path: &str,
    headers: Headers<'_>,
    body: impl Into<Bytes>,
) -> Reply {
    let socket = TokioIo::new(TcpStream::connect(address).await.unwrap());
    let (mut sender, connection) = hyper::client::conn::http1::handshake(socket).await.unwrap();
    tokio::spawn(connection);
    let mut request = Request::builder().method(method).uri(path).header("host", address);
    for (name, value) in headers {
        request = request.header(*name, *value);
    }
    let response =
        sender.send_request(request.body(Full::new(body.into())).unwrap()).await.unwrap();
    let (head, body) = response.into_parts();
    Reply {
        status: head.status.as_u16(),
        headers: head.headers,
        body: body.collect().await.unwrap().to_bytes(),
    }
}
