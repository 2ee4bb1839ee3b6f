//! The sessions on disk, as far as their first lines tell.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::session::{Line, folder};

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
    let files = fs::read_dir(folder(data_dir)).into_iter().flatten().flatten();
    let mut dated: Vec<_> = files
        .filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path())))
        .collect();
    dated.sort();
    dated.into_iter().rev().filter_map(|(changed, path)| read(&path, changed.try_into().ok()?))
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
