//! Where the keeper's results go: to callers at once, and in batches to the listener and the index.

use std::collections::BTreeSet;
use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::{FleetEvent, Known, Published, ScanStatus};
use crate::index::Index;
use crate::pool::lock;
use crate::{Loaded, Project, ScanError, ScanErrorKind};

pub(super) struct Outlet {
    published: Arc<Mutex<Published>>,
    index_path: PathBuf,
    index: Option<Index>,
    /// The fleet works without its index, and only starts more slowly.
    index_error: Option<String>,
    on_event: Box<dyn Fn(FleetEvent) + Send>,
    unannounced: BTreeSet<PathBuf>,
}

impl Outlet {
    pub fn new(
        published: Arc<Mutex<Published>>,
        index_path: &Path,
        index: rusqlite::Result<Index>,
        on_event: Box<dyn Fn(FleetEvent) + Send>,
    ) -> Self {
        let index_error = index.as_ref().err().map(ToString::to_string);
        let (index_path, index) = (index_path.to_owned(), index.ok());
        Self { published, index_path, index, index_error, on_event, unannounced: BTreeSet::new() }
    }

    pub fn rows(&self) -> Vec<Project> {
        lock(&self.published).projects.values().map(|known| known.row().clone()).collect()
    }

    pub fn put(&mut self, loaded: Arc<Loaded>, changed: bool) {
        let root = loaded.project.root.clone();
        self.unannounced.extend(changed.then(|| root.clone()));
        lock(&self.published).projects.insert(root, Known::Current(loaded));
    }

    pub fn remove(&mut self, root: &Path) {
        if lock(&self.published).projects.remove(root).is_some() {
            self.unannounced.insert(root.to_owned());
        }
    }

    pub fn index_error(&self) -> Option<ScanError> {
        let message = format!(
            "the index cannot be saved, so the next start will be slower: {}",
            self.index_error.as_ref()?
        );
        Some(ScanError::new(ScanErrorKind::Internal, &self.index_path, message))
    }

    pub fn announce_projects(&mut self) {
        let (mut changed, mut removed) = (Vec::new(), Vec::new());
        let published = lock(&self.published);
        for root in take(&mut self.unannounced) {
            match published.projects.get(&root) {
                Some(known) => changed.push(known.row().clone()),
                None => removed.push(root),
            }
        }
        drop(published);
        if changed.is_empty() && removed.is_empty() {
            return;
        }
        (self.on_event)(FleetEvent::Projects {
            changed: changed.clone(),
            removed: removed.clone(),
        });
        if let Some(index) = &mut self.index {
            self.index_error = index.save(&changed, &removed).err().map(|error| error.to_string());
        }
    }

    pub fn announce_status(&mut self, status: ScanStatus) {
        if std::mem::replace(&mut lock(&self.published).scan, status.clone()) != status {
            (self.on_event)(FleetEvent::Scan(status));
        }
    }
}
