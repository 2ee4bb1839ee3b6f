//! What a run keeps of its time on a worker: first what it sent, then both sides of each change.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use muster_engines::History;
use muster_files::ReadError;
use muster_git::changes::{Content, GitProgram};
use muster_process::Environment;
use muster_remote::archive::{self, ArchiveError, Entry, LeftOut, Packed};
use serde::{Deserialize, Serialize};

use crate::{ApiError, App, ErrorCode, Result, Surroundings};

const FORMAT: u32 = 1;
const RECORD: &str = "changes.json";
const SENT: &str = "sent.tar.gz";

#[derive(Clone)]
pub(super) struct Store {
    run_folder: PathBuf,
    /// Canonical, as a project's root is.
    pub data_dir: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Changes {
    version: u32,
    pub claim: String,
    pub is_fetched: bool,
    pub files: Vec<Change>,
    pub left_out: Vec<LeftOut>,
}

/// Its content is in the files `<number>.old` and `<number>.new`.
#[derive(Serialize, Deserialize)]
pub(super) struct Change {
    pub path: String,
    number: usize,
    pub old: Form,
    pub new: Form,
    pub is_applied: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Form {
    Absent,
    File,
    Program,
    Link,
}

impl From<ArchiveError> for ApiError {
    fn from(error: ArchiveError) -> Self {
        Self::new(ErrorCode::WorkerFailed, error.to_string())
    }
}

impl App {
    pub(super) fn store_of(&self, run: &str) -> Store {
        let given = &self.surroundings().data_dir;
        let data_dir = muster_files::canonical(given).unwrap_or_else(|_| given.clone());
        Store { run_folder: History::folder_in(given, run), data_dir }
    }
}

/// Git's rules for all of the user's repositories.
fn global_ignore(root: &Path, around: &Surroundings) -> Result<Option<PathBuf>> {
    let environment = Environment::inherited(&around.variables);
    let named = GitProgram::new(&environment).excludes_file(root).map_err(|cause| {
        let message =
            format!("Git's settings cannot be read, so it is not known what to leave out: {cause}");
        ApiError::new(ErrorCode::WorkerFailed, message)
    })?;
    let config = around.variable("XDG_CONFIG_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
    let config = config.or_else(|| Some(around.home.as_ref()?.join(".config")));
    Ok(named.or_else(|| Some(config?.join("git/ignore"))))
}

impl Store {
    pub fn pack(&self, root: &Path, claim: String, around: &Surroundings) -> Result<Packed> {
        let sent = self.path(SENT);
        let file = fs::create_dir(self.path("")).and_then(|()| File::create(&sent));
        let file = file.map_err(|error| ApiError::cannot_write(&sent, &error))?;
        let global_ignore = global_ignore(root, around)?;
        let packed = archive::pack(root, &self.data_dir, global_ignore.as_deref(), file)?;
        self.save(&Changes {
            version: FORMAT,
            claim,
            is_fetched: false,
            files: Vec::new(),
            left_out: Vec::new(),
        })?;
        Ok(packed)
    }

    pub fn sent(&self) -> Result<File, ArchiveError> {
        File::open(self.path(SENT)).map_err(ArchiveError::io("read", SENT))
    }

    /// `None` if nothing was sent, or the changes were discarded.
    pub fn load(&self) -> Result<Option<Changes>> {
        let path = self.path(RECORD);
        let damaged =
            |why: String| ApiError::new(ErrorCode::Io, format!("{} {why}", path.display()));
        let bytes = match muster_files::read_bytes(&path) {
            Err(ReadError::Missing) => return Ok(None),
            read => read.map_err(|error| damaged(error.to_string()))?,
        };
        match serde_json::from_slice::<Changes>(&bytes) {
            Ok(changes) if changes.version == FORMAT => Ok(Some(changes)),
            Ok(_) => Err(damaged("was written by a newer Muster".into())),
            Err(error) => Err(damaged(format!("is damaged: {error}"))),
        }
    }

    /// While any change waits, the run is not forgotten, however old it gets.
    pub fn save(&self, changes: &Changes) -> Result<()> {
        let waits = !changes.is_fetched || changes.files.iter().any(|file| !file.is_applied);
        let path = self.path(RECORD);
        let saved = muster_files::replace(&path, &serde_json::to_vec(changes).unwrap_or_default());
        let saved = saved.and_then(|()| History::keep(&self.run_folder, waits));
        saved.map_err(|error| ApiError::cannot_write(&path, &error))
    }

    pub fn remove(&self) -> io::Result<()> {
        fs::remove_dir_all(self.path("")).and_then(|()| History::keep(&self.run_folder, false))
    }

    /// Takes the worker's archive of changes. The old sides come from what was sent, so a worker
    /// cannot delete a file that it never had.
    pub fn receive(&self, returned: File) -> Result<Changes> {
        let gone = || ApiError::new(ErrorCode::NoSuchRun, "The run's changes have been discarded.");
        let mut changes = self.load()?.ok_or_else(gone)?;
        let mut files = BTreeMap::<String, Change>::new();
        fn change<'a>(files: &'a mut BTreeMap<String, Change>, path: &str) -> &'a mut Change {
            let (number, absent) = (files.len(), Form::Absent);
            let new =
                Change { path: path.into(), number, old: absent, new: absent, is_applied: false };
            files.entry(path.into()).or_insert(new)
        }
        let summary = archive::read_changes(returned, |path, entry| {
            let change = change(&mut files, path);
            self.put(change.number, "new", entry).map(|form| change.new = form)
        })?;
        for path in &summary.deleted {
            change(&mut files, path);
        }
        archive::read(self.sent()?, |path, entry| match files.get_mut(path) {
            Some(change) => self.put(change.number, "old", entry).map(|form| change.old = form),
            None => Ok(()),
        })?;
        let differs = |change: &Change| self.sides(change).ok().is_none_or(|(old, new)| old != new);
        changes.files = files.into_values().filter(differs).collect();
        (changes.left_out, changes.is_fetched) = (summary.left_out, true);
        self.save(&changes)?;
        fs::remove_file(self.path(SENT)).ok();
        Ok(changes)
    }

    pub fn sides(&self, change: &Change) -> Result<(Content, Content)> {
        let side = |form, name| {
            let path = self.path(&format!("{}.{name}", change.number));
            let unreadable =
                |error| ApiError::new(ErrorCode::Io, format!("{} {error}", path.display()));
            let bytes = || muster_files::read_bytes(&path).map_err(unreadable);
            Result::<_>::Ok(match form {
                Form::Absent => Content::Absent,
                Form::Link => Content::Link { target: bytes()? },
                Form::File | Form::Program => {
                    Content::File { bytes: bytes()?, is_executable: form == Form::Program }
                }
            })
        };
        Ok((side(change.old, "old")?, side(change.new, "new")?))
    }

    fn put(&self, number: usize, side: &str, entry: Entry) -> Result<Form, ArchiveError> {
        let (form, bytes) = match entry {
            Entry::File { bytes, is_executable: true } => (Form::Program, bytes),
            Entry::File { bytes, .. } => (Form::File, bytes),
            Entry::Link { target } => (Form::Link, target.into_bytes()),
            Entry::Folder | Entry::Copy { .. } => return Ok(Form::Absent),
        };
        let path = self.path(&format!("{number}.{side}"));
        fs::write(&path, bytes).map_err(ArchiveError::io("written", &path.to_string_lossy()))?;
        Ok(form)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.run_folder.join("worker").join(name)
    }
}
