//! The parallel walk that finds workspaces.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use muster_saipen::workspace::{FOLDER, holds_workspace};

use crate::pool::{Pool, Priority, lock};
use crate::{Roots, ScanError, ScanErrorKind};

/// Folders that are not entered. One that is itself a project is still listed.
pub const DEFAULT_EXCLUDES: &[&str] = &[
    "node_modules",
    "vendor",
    "venv",
    "env",
    "site-packages",
    "__pycache__",
    "obj",
    "bin",
    "target",
    "out",
    "dist",
    "build",
    "Windows",
    "Program Files",
    "Program Files (x86)",
    "ProgramData",
    "AppData",
    "Local",
    "Roaming",
    "Microsoft",
    "Packages",
    "System Volume Information",
    "lost+found",
    "_TEMP_",
    "tmp",
    "TMP",
    "temp",
    "Temp",
    "TEMP",
    "test",
    "tests",
    "Test",
    "Tests",
    "scratch",
    "backup",
    "Backup",
    "cache",
    "CACHE",
    "log",
    "logs",
    "Logs",
    "trash",
];

const OLD_FOLDER_NAMES: [&str; 3] = [".vac", ".vacskill", ".asp"];
const FOLDERS_PER_PROGRESS_REPORT: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScanOptions {
    pub roots: Roots,
    /// Projects up to `depth - 1` levels below a root are found.
    pub depth: u32,
    /// Folder names, or whole paths, to leave out besides the defaults.
    pub excludes: Vec<PathBuf>,
}

pub(crate) enum Discovery {
    /// A canonical path, reported once.
    Project(PathBuf),
    /// A linked worktree with no workspace of its own.
    Worktree(PathBuf),
    Error(ScanError),
    Progress {
        folders: usize,
    },
    Finished {
        folders: usize,
    },
}

/// Stops its walk when dropped.
pub(crate) struct WalkGuard(Arc<AtomicBool>);

impl Drop for WalkGuard {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Returns at once; `sink` is called from the pool, with `Finished` last.
pub(crate) fn discover(
    pool: &Pool,
    options: &ScanOptions,
    sink: impl Fn(Discovery) + Send + Sync + 'static,
) -> WalkGuard {
    let cancelled = Arc::new(AtomicBool::new(false));
    let walk = Arc::new(Walk {
        pool: pool.clone(),
        excludes: options.excludes.clone(),
        sink: Box::new(sink),
        reported: Mutex::default(),
        folders: AtomicUsize::new(0),
        cancelled: cancelled.clone(),
    });
    let levels_below = options.depth.saturating_sub(1);
    for root in options.roots.resolve() {
        let walk = walk.clone();
        pool.run(Priority::Background, root, canonical_root, move |root, result| {
            match result
                .unwrap_or_else(|failure| Err(ScanError::failed(root, "the folder", failure)))
            {
                Ok(root) => walk.visit(root, levels_below),
                Err(error) => (walk.sink)(Discovery::Error(error)),
            }
        });
    }
    WalkGuard(cancelled)
}

fn canonical_root(root: &Path) -> Result<PathBuf, ScanError> {
    let missing = |message: &str| ScanError::new(ScanErrorKind::RootMissing, root, message);
    match muster_files::canonical(root) {
        Ok(found) if !found.is_dir() => Err(missing("this scan root is a file, not a folder")),
        Ok(found) if found.ends_with(FOLDER) => Ok(found.parent().unwrap_or(&found).to_owned()),
        Ok(found) => Ok(found),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(missing("this scan root does not exist"))
        }
        Err(error) => Err(missing(&format!("this scan root cannot be opened: {error}"))),
    }
}

/// Every unsettled job holds the walk, so it is dropped exactly when the last one settles.
struct Walk {
    pool: Pool,
    excludes: Vec<PathBuf>,
    sink: Box<dyn Fn(Discovery) + Send + Sync>,
    reported: Mutex<HashSet<PathBuf>>,
    folders: AtomicUsize,
    cancelled: Arc<AtomicBool>,
}

impl Drop for Walk {
    fn drop(&mut self) {
        (self.sink)(Discovery::Finished { folders: self.folders.load(Relaxed) });
    }
}

impl Walk {
    fn visit(self: &Arc<Self>, folder: PathBuf, levels_below: u32) {
        if self.cancelled.load(Relaxed) {
            return;
        }
        let walk = self.clone();
        let work = move |folder: &Path| Listing::read(folder, levels_below > 0);
        self.pool.run(Priority::Background, folder, work, move |folder, result| match result {
            Ok(Ok(listing)) => walk.take(folder, listing, levels_below),
            // Build tools create and delete folders all the time.
            Ok(Err(error)) if error.kind() == io::ErrorKind::NotFound => {}
            Ok(Err(error)) => (walk.sink)(Discovery::Error(ScanError::unreadable(folder, &error))),
            Err(failure) => {
                (walk.sink)(Discovery::Error(ScanError::failed(folder, "the folder", failure)));
            }
        });
    }

    fn take(self: &Arc<Self>, folder: &Path, listing: Listing, levels_below: u32) {
        let folders = self.folders.fetch_add(1, Relaxed) + 1;
        if folders.is_multiple_of(FOLDERS_PER_PROGRESS_REPORT) {
            (self.sink)(Discovery::Progress { folders });
        }
        // Roots may overlap.
        if let Some(find) = listing.find.filter(|_| lock(&self.reported).insert(folder.to_owned()))
        {
            (self.sink)(find);
        }
        for child in listing.children {
            if !self.excludes.iter().any(|excluded| muster_files::path_ends_with(&child, excluded))
            {
                self.visit(child, levels_below - 1);
            }
        }
    }
}

struct Listing {
    find: Option<Discovery>,
    children: Vec<PathBuf>,
}

impl Listing {
    fn read(folder: &Path, with_children: bool) -> io::Result<Self> {
        let mut children = Vec::new();
        let (mut has_protocol_folder, mut has_git_file, mut old_name) = (false, false, None);
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let Ok(kind) = entry.file_type() else { continue };
            let name = entry.file_name();
            if matches!(name.as_encoded_bytes().first(), Some(b'.' | b'$')) {
                has_protocol_folder |= name == FOLDER;
                has_git_file |= name == ".git" && kind.is_file();
                old_name = old_name.or(OLD_FOLDER_NAMES.into_iter().find(|old| name == *old));
            } else if with_children && kind.is_dir() {
                let child = entry.path();
                if !is_excluded_by_default(&name) || holds_workspace(&child) {
                    children.push(child);
                }
            }
        }
        let error = |kind, message: String| Discovery::Error(ScanError::new(kind, folder, message));
        let find = if has_protocol_folder && holds_workspace(folder) {
            Some(match folder.to_str() {
                Some(_) => Discovery::Project(folder.to_owned()),
                None => error(
                    ScanErrorKind::Unreadable,
                    "is a project whose path is not valid Unicode; rename it to list it".into(),
                ),
            })
        } else if let Some(old) = old_name.filter(|old| folder.join(old).join("STATE.md").exists())
        {
            let message = format!("keeps its state in {old}; rename that to {FOLDER} to list it");
            Some(error(ScanErrorKind::OldFolderName, message))
        } else {
            (has_git_file && muster_git::is_linked_worktree(folder))
                .then(|| Discovery::Worktree(folder.to_owned()))
        };
        Ok(Self { find, children })
    }
}

fn is_excluded_by_default(name: &OsStr) -> bool {
    DEFAULT_EXCLUDES.iter().any(|excluded| name == *excluded)
}
