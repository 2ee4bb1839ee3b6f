//! Loading a workspace from disk. Whatever cannot be read is listed in `unread`.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use muster_files::{ReadError, Text, has_too_many_lines, read_file, read_file_again};

use super::{BOARD_PATH, Document, FOLDER, LOG_PATH, STATE_PATH, Unread, Workspace, journal, subs};
use crate::format::board::Board;
use crate::format::state::State;
use crate::format::{is_digits, json_or_null};

impl Workspace {
    /// Never fails, writes nothing and runs nothing.
    pub fn read(root: &Path) -> Self {
        Self::read_after(root, None)
    }

    /// The same, sharing with an `earlier` reading what its logs still start with.
    pub fn read_after(root: &Path, earlier: Option<&Self>) -> Self {
        let logs = earlier.into_iter().flat_map(Self::logs);
        let earlier_logs = logs.map(|log| (log.path.as_str(), &log.text)).collect();
        let mut reader = Reader { root, earlier_logs, unread: Vec::new(), folders: Vec::new() };
        let entries = reader.list(FOLDER);
        let has = |name: &str| entries.iter().any(|entry| entry == name);
        let mut workspace = Self {
            root: root.to_owned(),
            state: reader.required(STATE_PATH, State::parse),
            board: reader.required(BOARD_PATH, Board::parse),
            log: reader.required(LOG_PATH, |_| ()),
            ..Self::default()
        };
        if has("logs/") {
            workspace.sealed_logs = reader.sealed_logs();
        }
        if has("IDENTITY.md") {
            workspace.identity = reader.plain(".saipen/IDENTITY.md");
        }
        if has("USERPERSON.md") {
            workspace.user_person = reader.plain(".saipen/USERPERSON.md");
        }
        if has("MANIFEST.json") {
            workspace.protocol_version = reader.protocol_version();
        }
        if has("kitchen/") {
            reader.folders.push(".saipen/kitchen".into());
            workspace.digest = reader.plain(".saipen/kitchen/digest.md");
            workspace.markhunt_progress = reader.plain(".saipen/kitchen/markhunt_progress.md");
        }
        if has("KNOWLEDGE/") {
            workspace.knowledge = reader.knowledge();
        }
        if has("recovery/") {
            workspace.unfinished_journals = journal::read_unfinished(&mut reader);
        }
        workspace.entries = entries;
        subs::read_into(&mut workspace, &mut reader);
        Self { unread: reader.unread, folders: reader.folders, ..workspace }
    }
}

pub(super) struct Reader<'a> {
    pub root: &'a Path,
    earlier_logs: HashMap<&'a str, &'a Text>,
    unread: Vec<Unread>,
    pub folders: Vec<String>,
}

impl Reader<'_> {
    fn load<T>(&self, path: &str, parse: impl FnOnce(&str) -> T) -> Result<Document<T>, Unread> {
        let file = match self.earlier_logs.get(path) {
            Some(earlier) => read_file_again(&self.root.join(path), earlier),
            None => read_file(&self.root.join(path)),
        };
        let file = file.and_then(|file| match is_parsed(path) && has_too_many_lines(&file.text) {
            true => Err(ReadError::TooManyLines),
            false => Ok(file),
        });
        let file = file.map_err(|cause| Unread { path: path.to_owned(), cause })?;
        let modified = file.modified.and_then(|time| time.try_into().ok());
        Ok(Document { modified, ..Document::new(path, file.text, parse) })
    }

    fn required<T>(&mut self, path: &str, parse: impl FnOnce(&str) -> T) -> Option<Document<T>> {
        self.load(path, parse).map_err(|unread| self.unread.push(unread)).ok()
    }

    pub fn optional<T>(
        &mut self,
        path: &str,
        parse: impl FnOnce(&str) -> T,
    ) -> Option<Document<T>> {
        self.load(path, parse).map_err(|unread| self.note_unless_missing(unread)).ok()
    }

    pub fn plain(&mut self, path: &str) -> Option<Document> {
        self.optional(path, |_| ())
    }

    fn note_unless_missing(&mut self, unread: Unread) {
        if unread.cause != ReadError::Missing {
            self.unread.push(unread);
        }
    }

    /// The folder's entries by name. A folder's name ends in `/`.
    pub fn list(&mut self, folder: &str) -> Vec<String> {
        let entries = match fs::read_dir(self.root.join(folder)) {
            Ok(entries) => entries,
            Err(error) => {
                self.note_unless_missing(Unread { path: folder.to_owned(), cause: error.into() });
                return Vec::new();
            }
        };
        self.folders.push(folder.to_owned());
        let name_of = |entry: fs::DirEntry| {
            let kind = entry.file_type().ok()?;
            let is_folder = kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
            Some(entry.file_name().into_string().ok()? + if is_folder { "/" } else { "" })
        };
        let mut names: Vec<_> = entries.map_while(Result::ok).filter_map(name_of).collect();
        names.sort_unstable();
        names
    }

    fn sealed_logs(&mut self) -> Vec<Document> {
        let numbered = |name: String| {
            let digits = name.strip_prefix("LOG-")?.strip_suffix(".md").filter(|n| is_digits(n))?;
            Some((digits.parse::<u128>().unwrap_or(u128::MAX), name))
        };
        let mut segments: Vec<_> =
            self.list(".saipen/logs").into_iter().filter_map(numbered).collect();
        segments.sort();
        segments
            .iter()
            .filter_map(|(_, name)| self.plain(&format!(".saipen/logs/{name}")))
            .collect()
    }

    fn knowledge(&mut self) -> Vec<Document> {
        const KNOWLEDGE: &str = ".saipen/KNOWLEDGE";
        self.folders.push(KNOWLEDGE.into());
        let root = self.root;
        walkdir::WalkDir::new(root.join(KNOWLEDGE))
            .sort_by_file_name()
            .into_iter()
            .filter_map(Result::ok)
            .filter(|entry| entry.file_type().is_file())
            .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "md"))
            .filter_map(|entry| {
                let path = entry.path().strip_prefix(root).ok()?.to_str()?;
                self.plain(&path.replace(std::path::MAIN_SEPARATOR, "/"))
            })
            .collect()
    }

    fn protocol_version(&mut self) -> Option<String> {
        let manifest = self.plain(".saipen/MANIFEST.json")?;
        json_or_null(manifest.text.as_bytes())["protocol_version"].as_str().map(str::to_owned)
    }
}

/// Logs and notes are kept as text, and cost no more than their size.
fn is_parsed(path: &str) -> bool {
    ["/STATE.md", "/BOARD.md", "/OUTBOX.md", "/MANIFEST.md"].iter().any(|name| path.ends_with(name))
}
