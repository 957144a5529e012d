//! Generates `crates/proto/src/generated` from `proto/`, without protoc.
//!
//! The output is checked in, so that users build with cargo alone. After a change to `proto/`, run
//! `cargo run -p sixfold-codegen`. This crate's test fails while the two differ.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use prost::Message;

fn main() -> Result<()> {
    generate(&checked_in())
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn checked_in() -> PathBuf {
    repository().join("crates/proto/src/generated")
}

/// Writes messages, services, JSON and descriptors into `out`.
fn generate(out: &Path) -> Result<()> {
    let root = repository().join("proto");
    let sources = [files_in(&root.join("sixfold/v1"))?, files_in(&root.join("google/rpc"))?];
    let descriptors = protox::compile(sources.concat(), [root])?;

    // Sorted maps keep the bytes of a reply the same from run to run.
    tonic_prost_build::configure()
        .out_dir(out)
        .emit_rerun_if_changed(false)
        .build_transport(false)
        .compile_well_known_types(true)
        .extern_path(".google.protobuf.Duration", "::pbjson_types::Duration")
        .extern_path(".google.protobuf.Timestamp", "::pbjson_types::Timestamp")
        .extern_path(".google.protobuf.Any", "crate::rpc::Any")
        .btree_map(".")
        .compile_fds(descriptors.clone())?;
    // Only the generated forms of the well-known types are unwanted; the descriptors keep them.
    let _ = fs::remove_file(out.join("google.protobuf.rs"));

    let encoded = descriptors.encode_to_vec();
    pbjson_build::Builder::new()
        .out_dir(out)
        .register_descriptors(&encoded)?
        .btree_map(["."])
        .build(&[".sixfold", ".google.rpc"])?;

    let mut bare = descriptors;
    for file in bare.file.iter_mut().filter(|file| file.package() == "google.protobuf") {
        file.source_code_info = None;
    }
    Ok(fs::write(out.join("descriptors.binpb"), bare.encode_to_vec())?)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<Result<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &Path) -> Vec<PathBuf> {
        let files = files_in(folder).unwrap();
        files.iter().map(|file| file.strip_prefix(folder).unwrap().to_owned()).collect()
    }

    #[test]
    fn the_checked_in_code_matches_the_proto_files() {
        let fresh = tempfile::tempdir().unwrap();
        generate(fresh.path()).unwrap();
        assert_eq!(names(fresh.path()), names(&checked_in()));
        for name in names(fresh.path()) {
            let read = |folder: &Path| fs::read(folder.join(&name)).unwrap();
            assert!(
                read(fresh.path()) == read(&checked_in()),
                "{} is stale: run `cargo run -p sixfold-codegen`",
                name.display()
            );
        }
    }
}
