//! Following the one file that is on screen. The fleet watches only protocol files.

use std::path::Path;
use std::sync::{Arc, Mutex};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::FileKind;
use crate::{App, Event, Result, lock};

#[derive(Default)]
pub(crate) struct OpenFileWatch(Mutex<Option<RecommendedWatcher>>);

impl App {
    /// Sends [`Event::File`] whenever this file may have changed, until another is followed.
    pub fn follow_file(&self, root: &Path, path: &str) -> Result<FileKind> {
        let place = self.place(root, path)?;
        let event = Event::File { root: place.root, path: place.path };
        let (inner, name) = (Arc::downgrade(&self.0), place.real.file_name().map(Box::from));
        let watcher = notify::recommended_watcher(move |change: notify::Result<notify::Event>| {
            let matters = |change: notify::Event| {
                let is_named = change.paths.iter().any(|it| it.file_name() == name.as_deref());
                change.need_rescan() || is_named && !change.kind.is_access()
            };
            if let Some(inner) = inner.upgrade().filter(|_| change.map_or(true, matters)) {
                Self(inner).emit(&event);
            }
        });
        // The folder, since a save by rename replaces the file. Without a watch, the window still
        // looks again on focus, and a save still checks.
        let watcher = watcher.ok().and_then(|mut watcher| {
            watcher.watch(place.real.parent()?, RecursiveMode::NonRecursive).ok()?;
            Some(watcher)
        });
        *lock(&self.0.open_file.0) = watcher;
        Ok(place.kind)
    }
}
