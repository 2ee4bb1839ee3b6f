//! The fleet's one file watcher, and which project each watched folder belongs to.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use muster_saipen::workspace::FOLDER;
use notify::event::ModifyKind;
use notify::{
    Config, ErrorKind, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher,
};

use crate::pool::lock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The project's own folder, without what is below it: to see it move, or gain a workspace.
    Root,
    Protocol,
    Git,
}

/// What an event makes out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stale {
    pub files: bool,
    pub git: bool,
}

impl Stale {
    pub const BOTH: Self = Self { files: true, git: true };
}

impl Role {
    fn stale_after_change_to(self, entry: &Path) -> Option<Stale> {
        let name = entry.file_name()?.to_str()?;
        let (files, git) = match self {
            Self::Root => ([FOLDER, ".git", "extensions", ".saitranslate"].contains(&name), false),
            Self::Protocol => (!name.ends_with(".tmp") && !name.ends_with(".swp"), false),
            // A commit moves the branch after it writes the index, and locks HEAD to do so.
            Self::Git => (false, ["HEAD", "HEAD.lock", "index", "FETCH_HEAD"].contains(&name)),
        };
        (files || git).then_some(Stale { files, git })
    }
}

#[derive(Default)]
struct Table {
    folders: HashMap<PathBuf, Folder>,
    by_project: HashMap<PathBuf, Vec<PathBuf>>,
    live: usize,
    limit: Option<usize>,
}

#[derive(Default)]
struct Folder {
    /// Several projects may share one repository.
    owners: Vec<(PathBuf, Role)>,
    /// False until watched, and again once the folder has been replaced.
    live: bool,
    /// The watcher may still list the folder that was here before.
    replaced: bool,
}

/// Adding a watch touches the disk, so only pool threads lock `watcher`.
pub(super) struct Watches {
    watcher: Mutex<notify::Result<RecommendedWatcher>>,
    table: Mutex<Table>,
}

impl Watches {
    pub fn new(on_event: impl Fn(Event) + Send + 'static) -> Self {
        // Without access events, reading a file can never cause a refresh.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let handler = move |event: notify::Result<Event>| event.map(&on_event).unwrap_or_default();
        Self {
            watcher: Mutex::new(RecommendedWatcher::new(handler, config)),
            table: Mutex::default(),
        }
    }

    pub fn set_limit(&self, limit: Option<usize>) {
        lock(&self.table).limit = limit;
    }

    /// Makes `wanted` the project's watches. Says whether any is new, or why one cannot be had.
    pub fn set(&self, root: &Path, wanted: &[(PathBuf, Role)]) -> Result<bool, String> {
        let mut watcher = lock(&self.watcher);
        let watcher = watcher
            .as_mut()
            .map_err(|error| format!("no file watcher could be started: {error}"))?;
        let (released, missing) = lock(&self.table).assign(root, wanted);
        for folder in released {
            watcher.unwatch(&folder).ok();
        }
        let mut added = false;
        for folder in missing {
            lock(&self.table).check_limit()?;
            if lock(&self.table).folders.get(&folder).is_some_and(|known| known.replaced) {
                watcher.unwatch(&folder).ok();
            }
            lock(&self.table).mark(&folder, true);
            let Err(error) = watcher.watch(&folder, RecursiveMode::NonRecursive) else {
                added = true;
                continue;
            };
            lock(&self.table).mark(&folder, false);
            match error.kind {
                // The watch on its parent will tell when it appears.
                ErrorKind::PathNotFound => {}
                ErrorKind::MaxFilesWatch => {
                    return Err("the system's limit on file watches is used up".into());
                }
                _ => return Err(error.to_string()),
            }
        }
        Ok(added)
    }

    /// The projects that an event concerns.
    pub fn route(&self, event: &Event) -> Vec<(PathBuf, Stale)> {
        let mut table = lock(&self.table);
        if event.need_rescan() {
            return table.by_project.keys().map(|root| (root.clone(), Stale::BOTH)).collect();
        }
        let replaces = matches!(
            event.kind,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
        );
        let mut concerned = Vec::new();
        for path in &event.paths {
            if let Some(parent) = path.parent().and_then(|parent| table.folders.get(parent)) {
                let stale = |(root, role): &(PathBuf, Role)| {
                    Some((root.clone(), role.stale_after_change_to(path)?))
                };
                concerned.extend(parent.owners.iter().filter_map(stale));
            }
            if replaces && table.folders.contains_key(path) {
                concerned.extend(table.lose(path).into_iter().map(|root| (root, Stale::BOTH)));
            }
        }
        concerned
    }
}

impl Table {
    /// Gives the folders that nobody wants any more, and the wanted ones not yet watched.
    fn assign(&mut self, root: &Path, wanted: &[(PathBuf, Role)]) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let previous = self.by_project.remove(root).unwrap_or_default();
        for path in &previous {
            if let Some(folder) = self.folders.get_mut(path) {
                folder.owners.retain(|(owner, _)| owner != root);
            }
        }
        let mut missing = Vec::new();
        for (path, role) in wanted {
            let folder = self.folders.entry(path.clone()).or_default();
            folder.owners.push((root.to_owned(), *role));
            missing.extend((!folder.live).then(|| path.clone()));
            self.by_project.entry(root.to_owned()).or_default().push(path.clone());
        }
        let unwanted =
            |path: &PathBuf| self.folders.get(path).is_some_and(|folder| folder.owners.is_empty());
        let released: Vec<_> = previous.into_iter().filter(unwanted).collect();
        for path in &released {
            self.mark(path, false);
            self.folders.remove(path);
        }
        (released, missing)
    }

    fn check_limit(&self) -> Result<(), String> {
        match self.limit {
            Some(limit) if self.live >= limit => {
                Err(format!("the max_watches setting allows only {limit}"))
            }
            _ => Ok(()),
        }
    }

    fn mark(&mut self, path: &Path, live: bool) {
        if let Some(folder) = self.folders.get_mut(path).filter(|folder| folder.live != live) {
            (folder.live, folder.replaced) = (live, !live);
            self.live = if live { self.live + 1 } else { self.live - 1 };
        }
    }

    /// A watch follows its folder, not the path, so those at and below a replaced one are void.
    fn lose(&mut self, top: &Path) -> Vec<PathBuf> {
        let lost: Vec<_> =
            self.folders.keys().filter(|path| path.starts_with(top)).cloned().collect();
        lost.iter().for_each(|path| self.mark(path, false));
        lost.iter()
            .flat_map(|path| &self.folders[path].owners)
            .map(|(root, _)| root.clone())
            .collect()
    }
}
