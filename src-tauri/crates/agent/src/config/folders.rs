//! A bounded search for instruction files below a folder. It runs before the first request.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use globset::GlobSet;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

const MAX_FOLDERS: usize = 1000;
const MAX_ENTRIES: usize = 20_000;
/// One folder of data must not use up the whole search.
const MAX_ENTRIES_OF_ONE: usize = 2000;
/// Other people's code, in a project that has no ignore file to say so.
const FOREIGN: [&str; 5] = ["node_modules", "target", "vendor", "venv", "__pycache__"];
const IGNORE_FILES: [&str; 3] = [".gitignore", ".ignore", ".droverignore"];

pub(super) struct Found {
    pub files: Vec<PathBuf>,
    pub is_partial: bool,
}

/// The ignore files in force, outermost first.
#[derive(Clone, Default)]
struct Ignores(Vec<Rc<Gitignore>>);

impl Ignores {
    fn add(&mut self, folder: &Path, name: &str) {
        // A link or a pipe by that name could be endless.
        let path = folder.join(name);
        if fs::symlink_metadata(&path).is_ok_and(|metadata| metadata.is_file()) {
            let mut builder = GitignoreBuilder::new(folder);
            builder.add(path);
            self.0.extend(builder.build().ok().map(Rc::new));
        }
    }

    fn hide(&self, folder: &Path) -> bool {
        let mut matches = self.0.iter().rev().map(|rules| rules.matched(folder, true));
        matches.find(|found| !found.is_none()).is_some_and(|found| found.is_ignore())
    }
}

/// Breadth first, so that what the bounds cut off is the deepest. Ignore files hide only folders,
/// since people often keep their own instructions out of git. `top` is the project's root.
pub(super) fn search(top: &Path, start: &Path, names: &[&str], skipped: &GlobSet) -> Found {
    let mut inherited = Ignores::default();
    let above: Vec<_> = start.ancestors().skip(1).take_while(|up| up.starts_with(top)).collect();
    for folder in above.into_iter().rev() {
        IGNORE_FILES.iter().for_each(|name| inherited.add(folder, name));
    }
    let mut found = Found { files: Vec::new(), is_partial: false };
    let mut queue = VecDeque::from([(start.to_owned(), inherited)]);
    let (mut folders, mut entries) = (0, 0);
    while let Some((folder, mut ignores)) = queue.pop_front() {
        if folders == MAX_FOLDERS || entries >= MAX_ENTRIES {
            found.is_partial = true;
            break;
        }
        let listing = fs::read_dir(&folder).into_iter().flatten().flatten();
        let listing: Vec<_> = listing.take(MAX_ENTRIES_OF_ONE).collect();
        (folders, entries) = (folders + 1, entries + listing.len());
        let is_cut = listing.len() == MAX_ENTRIES_OF_ONE;
        found.is_partial |= is_cut;
        let (below, files): (Vec<_>, Vec<_>) =
            listing.iter().partition(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        let files: Vec<_> = files.iter().map(|entry| entry.file_name()).collect();
        let may_have = |name: &&&str| is_cut || files.iter().any(|file| file == **name);
        found.files.extend(names.iter().filter(may_have).map(|name| folder.join(name)));

        let mut below: Vec<_> = below.iter().map(|entry| entry.file_name()).collect();
        below.retain(|name| {
            !name.as_encoded_bytes().starts_with(b".") && !FOREIGN.iter().any(|own| name == own)
        });
        if below.is_empty() {
            continue;
        }
        below.sort();
        IGNORE_FILES.iter().filter(may_have).for_each(|name| ignores.add(&folder, name));
        for path in below.iter().map(|name| folder.join(name)) {
            let is_skipped = path.strip_prefix(top).is_ok_and(|path| skipped.is_match(path));
            if !is_skipped && !ignores.hide(&path) {
                queue.push_back((path, ignores.clone()));
            }
        }
    }
    found
}
