//! Where the input's bytes come from.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use crate::Error;
use crate::digest::Digest;

/// A file, which can be read any number of times, or a pipe, which can be read once.
#[derive(Clone)]
pub struct Source {
    pub name: String,
    bytes: Bytes,
}

#[derive(Clone)]
enum Bytes {
    Stdin,
    Pipe(Arc<File>),
    /// Held open, so that every pass reads the same file even if another takes its name.
    File(Arc<Mutex<File>>),
}

impl Source {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Error> {
        if path == Path::new("-") {
            return Ok(Self { name: "standard input".into(), bytes: Bytes::Stdin });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Error::unreadable(&name, error))?;
        let is_file = file.metadata().is_ok_and(|metadata| metadata.is_file());
        let bytes =
            if is_file { Bytes::File(Arc::new(file.into())) } else { Bytes::Pipe(file.into()) };
        Ok(Self { name, bytes })
    }

    pub fn is_pipe(&self) -> bool {
        !matches!(self.bytes, Bytes::File(_))
    }

    pub fn reader(&self) -> Box<dyn Read + Send> {
        match &self.bytes {
            Bytes::Stdin => Box::new(io::stdin()),
            Bytes::Pipe(pipe) => Box::new(Arc::clone(pipe)),
            Bytes::File(file) => Box::new(Pass { file: Arc::clone(file), offset: 0 }),
        }
    }

    /// The same bytes in a file: a pipe is copied to one that has no name and outlives no crash.
    pub fn spooled(self) -> Result<Self, Error> {
        if !self.is_pipe() {
            return Ok(self);
        }
        let copy = tempfile::tempfile()
            .and_then(|mut file| io::copy(&mut self.reader(), &mut file).map(|_| file))
            .map_err(|cause| Error::unwritable(format!("a copy of {}", self.name), cause))?;
        Ok(Self { bytes: Bytes::File(Arc::new(copy.into())), ..self })
    }

    /// The digest of a file. A pipe's is not known beforehand.
    pub fn digest(&self) -> Result<Option<String>, Error> {
        if self.is_pipe() {
            return Ok(None);
        }
        let mut digest = Digest::default();
        io::copy(&mut self.reader(), &mut digest)
            .map_err(|error| Error::unreadable(&self.name, error))?;
        Ok(Some(digest.hex()))
    }
}

/// One reading of a file, which others may be reading elsewhere.
struct Pass {
    file: Arc<Mutex<File>>,
    offset: u64,
}

impl Read for Pass {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(io::SeekFrom::Start(self.offset))?;
        let count = file.read(buffer)?;
        self.offset += count as u64;
        Ok(count)
    }
}
