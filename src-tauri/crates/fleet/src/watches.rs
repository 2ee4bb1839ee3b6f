//! One file watcher for many projects, and which of them each watched folder belongs to.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use notify::event::ModifyKind;
use notify::{
    Config, ErrorKind, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher,
};

use crate::pool::lock;

/// Why a folder is watched.
pub trait Interest: Clone {
    /// What a change makes out of date.
    type Stale;
    /// For when it cannot be told what changed.
    const EVERYTHING: Self::Stale;

    /// `entry` lies directly in the watched folder.
    fn stale_after_change_to(&self, entry: &Path) -> Option<Self::Stale>;
}

struct Table<I> {
    /// Sorted, so that the folders below one come straight after it.
    folders: BTreeMap<PathBuf, Folder<I>>,
    by_project: HashMap<PathBuf, Vec<PathBuf>>,
    live: usize,
    limit: Option<usize>,
}

struct Folder<I> {
    /// Several projects may share one repository.
    owners: Vec<(PathBuf, I)>,
    /// False until watched, and again once the folder has been replaced.
    live: bool,
    /// The watcher may still list the folder that was here before.
    replaced: bool,
}

/// Adding a watch touches the disk, so only pool threads lock `watcher`.
pub struct Watches<I> {
    watcher: Mutex<notify::Result<RecommendedWatcher>>,
    table: Mutex<Table<I>>,
}

impl<I: Interest> Watches<I> {
    pub fn new(on_event: impl Fn(Event) + Send + 'static) -> Self {
        // Without access events, reading a file can never cause a refresh.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let handler = move |event: notify::Result<Event>| event.map(&on_event).unwrap_or_default();
        Self {
            watcher: Mutex::new(RecommendedWatcher::new(handler, config)),
            table: Mutex::new(Table {
                folders: BTreeMap::new(),
                by_project: HashMap::new(),
                live: 0,
                limit: None,
            }),
        }
    }

    pub fn set_limit(&self, limit: Option<usize>) {
        lock(&self.table).limit = limit;
    }

    /// Makes `wanted` the project's watches. Says whether any is new, or why one cannot be had.
    pub fn set(&self, root: &Path, wanted: &[(PathBuf, I)]) -> Result<bool, String> {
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
    pub fn route(&self, event: &Event) -> Vec<(PathBuf, I::Stale)> {
        let mut table = lock(&self.table);
        if event.need_rescan() {
            return table.by_project.keys().map(|root| (root.clone(), I::EVERYTHING)).collect();
        }
        let replaces = matches!(
            event.kind,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
        );
        let mut concerned = Vec::new();
        for path in &event.paths {
            if let Some(parent) = path.parent().and_then(|parent| table.folders.get(parent)) {
                let stale = |(root, interest): &(PathBuf, I)| {
                    Some((root.clone(), interest.stale_after_change_to(path)?))
                };
                concerned.extend(parent.owners.iter().filter_map(stale));
            }
            if replaces && table.folders.contains_key(path) {
                concerned.extend(table.lose(path).into_iter().map(|root| (root, I::EVERYTHING)));
            }
        }
        concerned
    }
}

impl<I: Interest> Table<I> {
    /// Gives the folders that nobody wants any more, and the wanted ones not yet watched.
    fn assign(&mut self, root: &Path, wanted: &[(PathBuf, I)]) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let previous = self.by_project.remove(root).unwrap_or_default();
        for path in &previous {
            if let Some(folder) = self.folders.get_mut(path) {
                folder.owners.retain(|(owner, _)| owner != root);
            }
        }
        let mut missing = Vec::new();
        for (path, interest) in wanted {
            let folder = self.folders.entry(path.clone()).or_insert_with(|| Folder {
                owners: Vec::new(),
                live: false,
                replaced: false,
            });
            folder.owners.push((root.to_owned(), interest.clone()));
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
        let from_top = self.folders.range(top.to_owned()..).map(|(path, _)| path);
        let lost: Vec<_> = from_top.take_while(|path| path.starts_with(top)).cloned().collect();
        lost.iter().for_each(|path| self.mark(path, false));
        lost.iter()
            .flat_map(|path| &self.folders[path].owners)
            .map(|(root, _)| root.clone())
            .collect()
    }
}
