//! A session's state between the runs of a hook, each of which is a process of its own.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Session;

const FORMAT_VERSION: u32 = 1;
const SECONDS_KEPT: i64 = 14 * 24 * 60 * 60;
const MOST_KEPT: usize = 200;

#[derive(Serialize, Deserialize)]
struct Record<T> {
    format_version: u32,
    session: T,
}

/// Holds a lock, since an agent runs the hooks of parallel tool calls at once.
pub struct StoredSession {
    pub session: Session,
    loaded: Session,
    file: File,
}

impl StoredSession {
    /// A state that is damaged, or of another version, starts afresh.
    pub fn open(data_dir: &Path, id: &str, root: &Path, now: Timestamp) -> io::Result<Self> {
        let folder = data_dir.join("hooks");
        // The id comes from another program, so it is never part of a path.
        let name = Sha256::new().chain_update(id).chain_update(root.as_os_str().as_encoded_bytes());
        let path = folder.join(format!("{:.32x}.json", name.finalize()));
        if !path.exists() {
            fs::create_dir_all(&folder)?;
            prune(&folder, now).ok();
        }
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Some network disks have no locks, and the worst of going without is a repeated nudge.
        file.lock().ok();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let record = serde_json::from_slice::<Record<Session>>(&bytes).ok();
        let loaded = record.filter(|it| it.format_version == FORMAT_VERSION).map(|it| it.session);
        let loaded = loaded.unwrap_or_default();
        Ok(Self { session: loaded.clone(), loaded, file })
    }

    /// In place and without a sync, which would cost more than the rest of the hook.
    pub fn save(mut self) -> io::Result<()> {
        if self.session == self.loaded {
            return Ok(());
        }
        let record = Record { format_version: FORMAT_VERSION, session: &self.session };
        let bytes = serde_json::to_vec(&record)?;
        self.file.rewind()?;
        self.file.write_all(&bytes)?;
        self.file.set_len(bytes.len() as u64)
    }
}

/// Makes room for one more.
fn prune(folder: &Path, now: Timestamp) -> io::Result<()> {
    let dated = |entry: fs::DirEntry| {
        let modified = Timestamp::try_from(entry.metadata().ok()?.modified().ok()?).ok()?;
        Some((modified, entry.path()))
    };
    let mut files: Vec<_> = fs::read_dir(folder)?.flatten().filter_map(dated).collect();
    files.sort_unstable();
    for (newer, (modified, path)) in files.into_iter().rev().enumerate() {
        if newer + 1 >= MOST_KEPT || now.as_second() - modified.as_second() > SECONDS_KEPT {
            fs::remove_file(path).ok();
        }
    }
    Ok(())
}
