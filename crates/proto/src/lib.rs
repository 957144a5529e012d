//! Messages, clients and servers of the Sixfold API, generated from its `.proto` files.
//!
//! Every message reads and writes canonical proto3 JSON through serde.
//!
//! ```
//! use sixfold_proto::v1::AnalyzeRequest;
//!
//! let json = r#"{"setup": {"game": "hexsymple"}, "limits": {"time": "0.5s"}}"#;
//! let request: AnalyzeRequest = serde_json::from_str(json)?;
//! assert_eq!(request.setup.unwrap().game, "hexsymple");
//! # Ok::<(), serde_json::Error>(())
//! ```

mod any;
pub mod json;
mod status;

pub use pbjson_types::{Duration, Timestamp};

/// The package `sixfold.v1`.
pub mod v1 {
    pub use crate::generated::sixfold::v1::*;
}

/// The package `google.rpc`: errors and their details.
pub mod rpc {
    pub use crate::any::{Any, Detail};
    pub use crate::generated::google::rpc::*;
}

/// The package `grpc.health.v1`.
pub mod health {
    pub use crate::generated::grpc::health::v1::*;
}

/// The API over plain HTTP, as an OpenAPI document.
pub const OPENAPI: &str = include_str!("generated/openapi.json");

/// An encoded `FileDescriptorSet` of the API and all that it imports, for reflection.
pub const DESCRIPTORS: &[u8] = include_bytes!("generated/descriptors.binpb");

#[allow(missing_docs, clippy::all)]
mod generated {
    pub mod sixfold {
        pub mod v1 {
            include!("generated/sixfold.v1.rs");
            include!("generated/sixfold.v1.serde.rs");
        }
    }

    pub mod grpc {
        pub mod health {
            pub mod v1 {
                include!("generated/grpc.health.v1.rs");
                include!("generated/grpc.health.v1.serde.rs");
            }
        }
    }

    pub mod google {
        pub mod rpc {
            include!("generated/google.rpc.rs");
            include!("generated/google.rpc.serde.rs");
        }
    }
}
