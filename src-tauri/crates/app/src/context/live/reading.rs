//! The work on disk. Watches come first, or an edit between the read and the watch would go unseen.

use std::path::Path;
use std::sync::Arc;

use muster_fleet::Watches;

use super::interest::{Entries, watch};
use crate::App;
use crate::context::{Query, Scanner, Status};

/// A project needs one, and one more for each tool's folder and each pack of its own.
const MAX_SCOPE_WATCHES: usize = 32;
/// Owners of watches besides projects, whose roots are absolute.
pub(super) const GLOBAL: &str = "global";
pub(super) const LAYERS: &str = "layers";

pub(super) struct Reading<T> {
    pub value: T,
    /// Why a change may go unseen.
    pub unwatched: Option<String>,
}

pub(super) fn root_of(owner: &Path) -> Option<&Path> {
    Some(owner).filter(|owner| *owner != GLOBAL)
}

pub(super) fn layers(app: &App, watches: &Watches<Entries>) -> Reading<Arc<Scanner>> {
    // Tools are looked for on the login shell's PATH, so this waits for it.
    app.child_environment();
    let folders = app.context_scanner().layer_folders();
    let watched = watch(watches, LAYERS.as_ref(), usize::MAX, |wanted| {
        for folder in &folders {
            // A sync replaces files and folders at the top of its cache.
            if folder.starts_with(&app.surroundings().data_dir)
                && *folder != app.context_user_folder()
            {
                wanted.folder(folder);
            }
            wanted.layer(folder);
            // Where a checkout of sap-devs keeps its layer.
            wanted.layer(&folder.join("content"));
        }
    });
    Reading { value: Arc::new(app.context_scanner()), unwatched: watched.err() }
}

pub(super) fn scope(
    scanner: &Scanner,
    watches: &Watches<Entries>,
    owner: &Path,
) -> Reading<Status> {
    let root = root_of(owner);
    let watched = watch(watches, owner, MAX_SCOPE_WATCHES, |wanted| {
        for path in scanner.watched_paths(root) {
            wanted.file(&path);
            if path.is_dir() {
                wanted.layer(&path);
            }
        }
    });
    Reading { value: scanner.status(root, &Query::default()), unwatched: watched.err() }
}

pub(super) fn release(watches: &Watches<Entries>, owner: &Path) -> Reading<Status> {
    Reading { value: Status::default(), unwatched: watches.set(owner, &[]).err() }
}
