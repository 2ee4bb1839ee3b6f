//! The fewest folders that tell of a change to some files, whether or not those exist yet.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use muster_fleet::{Interest, Watches};

const MAX_LINKS: usize = 8;
/// `mkdir -p` can outrun a watch, so each new watch calls for another look.
const MAX_LOOKS: usize = 4;

/// The entries of a watched folder that matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Entries {
    Named(Arc<BTreeSet<OsString>>),
    All,
}

impl Interest for Entries {
    type Stale = ();
    const EVERYTHING: () = ();

    fn stale_after_change_to(&self, entry: &Path) -> Option<()> {
        let name = entry.file_name()?;
        let is_scratch = |ending: &&str| name.as_encoded_bytes().ends_with(ending.as_bytes());
        let matters = match self {
            Self::Named(names) => names.contains(name),
            Self::All => ![".tmp", ".swp", "~"].iter().any(is_scratch),
        };
        matters.then_some(())
    }
}

/// Makes the watches of `owner`, no more than `limit`, cover what `want` asks for. The error says
/// why something goes unwatched.
pub(super) fn watch(
    watches: &Watches<Entries>,
    owner: &Path,
    limit: usize,
    want: impl Fn(&mut Wanted),
) -> Result<(), String> {
    let mut wanted = Vec::new();
    for _ in 0..MAX_LOOKS {
        let mut all = Wanted::default();
        want(&mut all);
        wanted = all.into_folders();
        if !watches.set(owner, &wanted[..wanted.len().min(limit)])? {
            break;
        }
    }
    match wanted.len() > limit {
        true => Err(format!("{} would need more than {limit} watches", owner.display())),
        false => Ok(()),
    }
}

#[derive(Default)]
pub(super) struct Wanted {
    /// `None` wants every entry.
    names: BTreeMap<PathBuf, Option<BTreeSet<OsString>>>,
    real_folders: HashMap<PathBuf, Option<PathBuf>>,
}

impl Wanted {
    /// It need not exist. Of a folder, this sees only that it comes and goes.
    pub fn file(&mut self, path: &Path) {
        self.add_entry(path, MAX_LINKS);
    }

    /// Everything directly in it.
    pub fn folder(&mut self, path: &Path) {
        self.file(path);
        let Some(folder) = self.real_folder(path) else { return };
        // A file that is a link changes where it leads, and its own folder hears nothing of that.
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let links = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_symlink()));
        links.for_each(|link| self.file(&link.path()));
        self.names.insert(folder, None);
    }

    /// Its adapters, profiles and packs.
    pub fn layer(&mut self, path: &Path) {
        ["adapters", "profiles", "packs"].iter().for_each(|kind| self.folder(&path.join(kind)));
        let packs = fs::read_dir(path.join("packs")).into_iter().flatten().flatten();
        let is_shown = |pack: &fs::DirEntry| !pack.file_name().as_encoded_bytes().starts_with(b".");
        packs.filter(is_shown).for_each(|pack| self.folder(&pack.path()));
    }

    fn into_folders(self) -> Vec<(PathBuf, Entries)> {
        let entries =
            |names: Option<_>| names.map_or(Entries::All, |it| Entries::Named(Arc::new(it)));
        self.names.into_iter().map(|(folder, names)| (folder, entries(names))).collect()
    }

    /// Watches the nearest folder that exists, for the next name on the way to `path`.
    fn add_entry(&mut self, path: &Path, links_left: usize) {
        let nearest = path
            .ancestors()
            .find_map(|entry| Some((self.real_folder(entry.parent()?)?, entry.file_name()?)));
        let Some((folder, name)) = nearest else { return };
        if let Some(target) = fs::read_link(folder.join(name)).ok().filter(|_| links_left > 0) {
            self.add_entry(&folder.join(target), links_left - 1);
        }
        if let Some(names) = self.names.entry(folder).or_insert_with(|| Some(BTreeSet::new())) {
            names.insert(name.to_owned());
        }
    }

    /// Without links, since a folder that is watched by two paths reports under only one.
    fn real_folder(&mut self, path: &Path) -> Option<PathBuf> {
        let find = || path.is_dir().then(|| muster_files::canonical(path).ok()).flatten();
        self.real_folders.entry(path.to_owned()).or_insert_with(find).clone()
    }
}
