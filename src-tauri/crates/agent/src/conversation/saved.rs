//! The sessions on disk, as far as their first lines tell.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;

use super::session::{Line, folder};

const NEWEST_KEPT: usize = 500;
const AGE_KEPT: Duration = Duration::from_hours(90 * 24);
const TITLE_CHARS: usize = 80;
/// The format's version, the header, perhaps a note of masking, and the first message.
const OPENING_LINES: usize = 4;

pub struct SavedSession {
    pub id: String,
    pub root: PathBuf,
    /// The start of its first prompt.
    pub title: Option<String>,
    pub changed: Timestamp,
}

/// Newest first. Each file is read when its turn comes, and one that cannot be is passed over.
pub fn saved_sessions(data_dir: &Path) -> impl Iterator<Item = SavedSession> + use<> {
    newest_first(&folder(data_dir))
        .filter_map(|(changed, path)| read(&path, changed.try_into().ok()?))
}

/// Deletes the sessions that are both far down the list and long untouched, unless they are open.
pub(super) fn prune(folder: &Path, now: SystemTime) {
    let is_session = |path: &Path| path.extension().is_some_and(|end| end == "jsonl");
    let sessions = newest_first(folder).filter(|(_, path)| is_session(path));
    for (changed, path) in sessions.skip(NEWEST_KEPT) {
        let is_old = now.duration_since(changed).is_ok_and(|age| age > AGE_KEPT);
        if is_old && File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
            fs::remove_file(path).ok();
        }
    }
}

fn newest_first(folder: &Path) -> impl Iterator<Item = (SystemTime, PathBuf)> + use<> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut dated: Vec<_> = files
        .filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path())))
        .collect();
    dated.sort();
    dated.into_iter().rev()
}

fn read(path: &Path, changed: Timestamp) -> Option<SavedSession> {
    let lines = serde_json::Deserializer::from_reader(BufReader::new(File::open(path).ok()?));
    let (mut root, mut title) = (None, None);
    for line in lines.into_iter::<Line>().take(OPENING_LINES).map_while(Result::ok) {
        match line {
            Line::Header(header) => root = Some(header.root),
            Line::Message(message) => {
                let text = muster_process::escapes::plain(&message.text());
                title = text.trim().lines().next().map(|line| format!("{line:.TITLE_CHARS$}"));
                break;
            }
            _ => {}
        }
    }
    Some(SavedSession { id: path.file_stem()?.to_str()?.to_owned(), root: root?, title, changed })
}
