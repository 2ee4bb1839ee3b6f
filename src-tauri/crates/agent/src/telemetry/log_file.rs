//! The log on disk: one file that every session appends to, and the one before it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

const CURRENT: &str = "log.jsonl";
const PREVIOUS: &str = "log.1.jsonl";
const MOST_BYTES: u64 = 4 << 20;

pub struct LogFile {
    folder: PathBuf,
    most_bytes: u64,
}

impl LogFile {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, most_bytes: MOST_BYTES }
    }

    /// The file is opened for each line, since another process may have moved it.
    pub fn append(&self, line: &str) -> io::Result<()> {
        let path = self.folder.join(CURRENT);
        let mut options = File::options();
        options.read(true).append(true).create(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = (options.open(&path))
            .or_else(|_| fs::create_dir_all(&self.folder).and_then(|()| options.open(&path)))?;
        file.write_all(line.as_bytes())?;
        // Of two processes that find it full, only one may move it.
        if file.metadata()?.len() > self.most_bytes
            && file.try_lock().is_ok()
            && fs::metadata(&path)?.len() > self.most_bytes
        {
            fs::rename(&path, self.folder.join(PREVIOUS))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_two_files_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let log = LogFile { folder: folder.path().join("agent"), most_bytes: 5 };
        (1..=7).for_each(|number| log.append(&format!("{number}\n")).unwrap());
        let read = |name| fs::read_to_string(log.folder.join(name)).unwrap();
        assert_eq!([read(PREVIOUS), read(CURRENT)], ["4\n5\n6\n", "7\n"]);
        assert_eq!(fs::read_dir(&log.folder).unwrap().count(), 2);
    }
}
