//! An output file that is only ever appended to, and that a later run can take up again.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use sixfold_queue::Digest;

use super::journal::{Identity, Journal, Mark};
use crate::Error;

pub struct ResumableFile {
    name: String,
    /// Locked for as long as it is open.
    file: File,
    journal_path: PathBuf,
    /// What an earlier run left, if the file has anything in it.
    earlier: Option<Journal>,
    identity: Identity,
    bytes: u64,
    digest: Digest,
}

impl ResumableFile {
    /// Opens or creates the file, and changes nothing in it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        let failed = |cause| Error::unwritable(&name, cause);
        let file = open_as_sole_writer(path).map_err(|cause| match cause.kind() {
            io::ErrorKind::WouldBlock => Error::Usage(format!("another run is writing {name}")),
            _ => failed(cause),
        })?;
        let journal_path = Journal::path_for(&path.canonicalize().map_err(failed)?);
        let journal = Journal::read(&journal_path)
            .map_err(|error| Error::unreadable(&journal_path.display().to_string(), error))?;
        let is_empty = file.metadata().map_err(failed)?.len() == 0;
        if !is_empty && journal.is_none() {
            return Err(Error::Usage(format!(
                "{name} exists, and no {name}.resume shows it to be a batch's: delete it, or choose another output"
            )));
        }
        let (earlier, identity) = (journal.filter(|_| !is_empty), Identity::default());
        Ok(Self {
            name,
            file,
            journal_path,
            earlier,
            identity,
            bytes: 0,
            digest: Digest::default(),
        })
    }

    /// How far an earlier run came, until [`resume`](Self::resume) takes it up.
    pub fn earlier(&self) -> Option<&Mark> {
        Some(&self.earlier.as_ref()?.mark)
    }

    /// Completes what an earlier run of the same job was writing, and tells how far it came.
    pub fn resume(&mut self, identity: Identity) -> Result<Option<Mark>, Error> {
        self.identity = identity;
        let Some(earlier) = self.earlier.take() else { return Ok(None) };
        if let Some(change) = self.identity.change_since(&earlier.identity) {
            return Err(self.refuse_to_mix(&change));
        }
        if !self.agrees_with(&earlier).map_err(|error| Error::unreadable(&self.name, error))? {
            return Err(self.start_over("has been changed since a batch wrote it"));
        }
        self.append(&earlier.tail)?;
        Ok(Some(earlier.mark))
    }

    pub fn refuse_to_mix(&self, change: &str) -> Error {
        self.start_over(&format!("holds results for {change}"))
    }

    fn start_over(&self, problem: &str) -> Error {
        let name = &self.name;
        Error::Usage(format!(
            "{name} {problem}. To start over, delete {name} or choose another output"
        ))
    }

    /// Whether the file is what the journal says, followed by some of its tail.
    fn agrees_with(&mut self, journal: &Journal) -> io::Result<bool> {
        self.bytes = io::copy(&mut (&self.file).take(journal.bytes), &mut self.digest)?;
        let mut rest = Vec::new();
        (&self.file).take(journal.tail.len() as u64 + 1).read_to_end(&mut rest)?;
        self.file.seek(SeekFrom::Start(self.bytes))?;
        // After a power cut, a file may have its new length but zeros for its new bytes.
        let is_tail =
            rest.iter().zip(&journal.tail).all(|(found, meant)| found == meant || *found == 0);
        Ok(self.digest.hex() == journal.bytes_digest && rest.len() <= journal.tail.len() && is_tail)
    }

    /// Appends `tail`, which brings the run to `mark`. After an error, the file must be reopened.
    pub fn commit(&mut self, tail: Vec<u8>, mark: Mark) -> Result<(), Error> {
        self.file.sync_data().map_err(|cause| Error::unwritable(&self.name, cause))?;
        let journal =
            Journal::new(self.identity.clone(), mark, self.bytes, self.digest.hex(), tail);
        let written = journal.write(&self.journal_path);
        written.map_err(|cause| Error::unwritable(self.journal_path.display(), cause))?;
        self.append(&journal.tail)
    }

    fn append(&mut self, tail: &[u8]) -> Result<(), Error> {
        self.file.write_all(tail).map_err(|cause| Error::unwritable(&self.name, cause))?;
        self.bytes += tail.len() as u64;
        self.digest.update(tail);
        Ok(())
    }
}

/// Fails with `WouldBlock` while another run has the file. Anybody may read it meanwhile.
#[cfg(not(windows))]
fn open_as_sole_writer(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    file.try_lock()?;
    Ok(file)
}

/// A lock would keep readers out on Windows, so there the file is shared for reading only.
#[cfg(windows)]
fn open_as_sole_writer(path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false).share_mode(FILE_SHARE_READ);
    options.open(path).map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => io::ErrorKind::WouldBlock.into(),
        _ => error,
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn mark(items: u64) -> Mark {
        Mark { items, refused: items, ..Mark::default() }
    }

    /// What resuming makes of a file that was to become `one\ntwo\n` and was found as `found`.
    fn resumed(found: &str) -> (Result<Option<Mark>, Error>, String) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let mut file = ResumableFile::open(&path).unwrap();
        file.commit(b"one\n".into(), mark(1)).unwrap();
        file.commit(b"two\n".into(), mark(2)).unwrap();
        drop(file);
        fs::write(&path, found).unwrap();
        let mark = ResumableFile::open(&path).and_then(|mut file| file.resume(Identity::default()));
        (mark, fs::read_to_string(&path).unwrap())
    }

    #[test]
    fn an_append_that_was_cut_anywhere_is_completed() {
        for found in ["one\n", "one\nt", "one\ntwo", "one\ntwo\n", "one\nt\0\0"] {
            let (resumed, text) = resumed(found);
            assert_eq!((resumed.unwrap(), text.as_str()), (Some(mark(2)), "one\ntwo\n"));
        }
    }

    #[test]
    fn a_file_that_somebody_changed_is_left_alone() {
        for found in ["one", "ONE\ntwo\n", "one\nTWO\n", "one\ntwo\nmine\n"] {
            let (resumed, text) = resumed(found);
            assert!(resumed.unwrap_err().to_string().contains("has been changed"));
            assert_eq!(text, found);
        }
    }

    #[test]
    fn an_open_file_admits_readers_but_no_second_run() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let mut file = ResumableFile::open(&path).unwrap();
        file.commit(b"one\n".into(), mark(1)).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "one\n");
        let refusal = ResumableFile::open(&path).err().unwrap().to_string();
        assert!(refusal.contains("another run is writing"), "{refusal}");
    }

    #[test]
    fn an_emptied_file_starts_over() {
        assert_eq!(resumed("").0.unwrap(), None);
    }
}
