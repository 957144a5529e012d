//! A relay that makes a real server or worker pass for one of another engine version.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;

use sixfold_search::ENGINE;

/// Of equal length, so that no protocol notices the exchange.
const NAMES: [&str; 2] = ["sixfold-", "earlier-"];

/// The engine version that shows through a relay.
pub fn earlier_engine() -> String {
    ENGINE.replace(NAMES[0], NAMES[1])
}

/// Starts a relay to `address`, and returns its own.
pub fn disguised(address: &str) -> String {
    let (listener, address) = (TcpListener::bind("127.0.0.1:0").unwrap(), address.to_owned());
    let own = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let Ok(far) = TcpStream::connect(&address) else { break };
            let back = (far.try_clone().unwrap(), near.try_clone().unwrap());
            thread::spawn(move || relay(near, far));
            thread::spawn(move || relay(back.0, back.1));
        }
    });
    own
}

/// On loopback a small write arrives in one piece, so no name is split between two reads.
fn relay(mut from: TcpStream, mut to: TcpStream) {
    let mut buffer = vec![0; 1 << 20];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        exchange_names(&mut buffer[..length]);
        if to.write_all(&buffer[..length]).is_err() {
            break;
        }
    }
    let _ = to.shutdown(Shutdown::Both);
}

fn exchange_names(bytes: &mut [u8]) {
    let names = NAMES.map(str::as_bytes);
    for start in 0..bytes.len() {
        if let Some(found) = names.iter().position(|name| bytes[start..].starts_with(name)) {
            let other = names[1 - found];
            bytes[start..][..other.len()].copy_from_slice(other);
        }
    }
}
