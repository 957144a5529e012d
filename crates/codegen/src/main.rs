//! Generates all that follows from `proto/`, without protoc: `crates/proto/src/generated`, and the
//! messages of the Python client.
//!
//! The output is checked in, so that users build with cargo or pip alone. After a change to
//! `proto/`, run `cargo run -p sixfold-codegen`. This crate's test fails while the two differ.

mod comments;
mod openapi;
mod python;
mod rust;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use prost::Message;
use prost_reflect::DescriptorPool;

const PACKAGES: [&str; 3] = ["sixfold/v1", "google/rpc", "grpc/health/v1"];
const RUST: &str = "crates/proto/src/generated";
const PYTHON: &str = "clients/python/src/sixfold/generated";

fn main() -> Result<()> {
    generate(&repository())
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Writes everything to its place under `root`.
fn generate(root: &Path) -> Result<()> {
    let proto = repository().join("proto");
    let sources = PACKAGES.iter().map(|package| files_in(&proto.join(package)));
    let mut descriptors = protox::compile(sources.collect::<Result<Vec<_>>>()?.concat(), [proto])?;
    for file in descriptors.file.iter_mut().filter(|file| file.package() == "google.protobuf") {
        file.source_code_info = None;
    }
    let pool = DescriptorPool::from_file_descriptor_set(descriptors.clone())?;

    let [rust, python] = [RUST, PYTHON].map(|folder| root.join(folder));
    [&rust, &python].into_iter().try_for_each(fs::create_dir_all)?;
    rust::messages_and_services(&descriptors, &rust)?;
    rust::json(&descriptors, &rust)?;
    fs::write(rust.join("transcoders.rs"), rust::transcoders(&pool))?;
    fs::write(rust.join("descriptors.binpb"), descriptors.encode_to_vec())?;
    fs::write(rust.join("openapi.json"), format!("{:#}\n", openapi::document(&pool)))?;
    Ok(fs::write(python.join("__init__.py"), python::messages(&pool))?)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<Result<Vec<_>>>()?;
    files.retain(|path| path.is_file());
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(root: &Path) -> Vec<PathBuf> {
        let files = [RUST, PYTHON].map(|folder| files_in(&root.join(folder)).unwrap()).concat();
        files.iter().map(|file| file.strip_prefix(root).unwrap().to_owned()).collect()
    }

    #[test]
    fn the_checked_in_code_matches_the_proto_files() {
        let fresh = tempfile::tempdir().unwrap();
        generate(fresh.path()).unwrap();
        assert_eq!(names(fresh.path()), names(&repository()));
        for name in names(fresh.path()) {
            let read = |root: &Path| fs::read(root.join(&name)).unwrap();
            assert!(
                read(fresh.path()) == read(&repository()),
                "{} is stale: run `cargo run -p sixfold-codegen`",
                name.display()
            );
        }
    }
}
