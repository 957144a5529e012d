//! Where the input's bytes come from.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use sixfold_queue::Digest;

use crate::Error;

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
    File(Arc<Held>),
}

/// A file, with its length and its time of change as they were when it was opened.
struct Held {
    file: Mutex<File>,
    stamp: Option<(u64, Option<SystemTime>)>,
}

impl Held {
    fn new(file: File) -> Arc<Self> {
        Arc::new(Self { stamp: stamp_of(&file), file: file.into() })
    }

    /// What is read after a change may be a mix of two files, or end early.
    fn check_unchanged(&self) -> io::Result<()> {
        let now = stamp_of(&self.file.lock().unwrap_or_else(PoisonError::into_inner));
        if now == self.stamp {
            Ok(())
        } else {
            Err(io::Error::other("it was changed during the run"))
        }
    }
}

fn stamp_of(file: &File) -> Option<(u64, Option<SystemTime>)> {
    file.metadata().ok().map(|metadata| (metadata.len(), metadata.modified().ok()))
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
        let bytes = if is_file { Bytes::File(Held::new(file)) } else { Bytes::Pipe(file.into()) };
        Ok(Self { name, bytes })
    }

    pub fn is_pipe(&self) -> bool {
        !matches!(self.bytes, Bytes::File(_))
    }

    pub fn reader(&self) -> Box<dyn Read + Send> {
        match &self.bytes {
            Bytes::Stdin => Box::new(io::stdin()),
            Bytes::Pipe(pipe) => Box::new(Arc::clone(pipe)),
            Bytes::File(held) => Box::new(Pass { held: Arc::clone(held), offset: 0 }),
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
        Ok(Self { bytes: Bytes::File(Held::new(copy)), ..self })
    }

    /// Refuses a file that has been written to since it was opened.
    pub fn check_unchanged(&self) -> Result<(), Error> {
        let Bytes::File(held) = &self.bytes else { return Ok(()) };
        held.check_unchanged().map_err(|error| Error::unreadable(&self.name, error))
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
    held: Arc<Held>,
    offset: u64,
}

impl Read for Pass {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.held.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(io::SeekFrom::Start(self.offset))?;
        let count = file.read(buffer)?;
        drop(file);
        self.offset += count as u64;
        self.held.check_unchanged().map(|()| count)
    }
}
