//! The RPCs that the server has, from their descriptors, so that no list of them is kept by hand.

use std::collections::HashMap;
use std::sync::LazyLock;

use prost_reflect::{DescriptorPool, MethodDescriptor};

/// Health is open to anybody, so its messages get no more room than they need.
const HEALTH_MESSAGE_BYTES: usize = 1024;

pub const DESCRIPTORS: [&[u8]; 3] = [
    sixfold_proto::DESCRIPTORS,
    tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
    tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
];

static BY_PATH: LazyLock<HashMap<String, MethodDescriptor>> = LazyLock::new(|| {
    let mut pool = DescriptorPool::new();
    for set in DESCRIPTORS {
        pool.decode_file_descriptor_set(set).expect("built-in descriptors are valid");
    }
    let mut methods = HashMap::new();
    for service in pool.services() {
        let path =
            |method: &MethodDescriptor| format!("/{}/{}", service.full_name(), method.name());
        methods.extend(service.methods().map(|method| (path(&method), method)));
    }
    methods
});

pub fn find(path: &str) -> Option<&'static MethodDescriptor> {
    BY_PATH.get(path)
}

/// The full names of the services, each once for every RPC that it has.
pub fn services() -> impl Iterator<Item = &'static str> {
    BY_PATH.keys().filter_map(|path| path.split('/').nth(1))
}

/// Health needs no token, and no cap on calls keeps it out.
pub fn is_health(path: &str) -> bool {
    path.starts_with("/grpc.health.v1.Health/")
}

/// The largest message that `path` takes, on a server whose cap is `cap`.
pub fn message_bytes(path: &str, cap: usize) -> usize {
    if is_health(path) { HEALTH_MESSAGE_BYTES } else { cap }
}
