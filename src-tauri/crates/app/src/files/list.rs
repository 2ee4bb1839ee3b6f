//! The files that the editor offers.

use std::path::{MAIN_SEPARATOR, Path};

use ignore::{DirEntry, WalkBuilder};
use muster_saipen::journal::inside;
use muster_saipen::workspace::{BOARD_PATH, FOLDER, LOG_PATH, STATE_PATH};
use serde::Serialize;
use ts_rs::TS;

use super::place::{FileKind, Place, is_journal};
use crate::{App, Result};

const MAX_FILES: usize = 5000;
/// Of any kind, in `.saipen` and in the rest alike.
const MAX_ENTRIES_VISITED: usize = 100_000;
const FIRST: [&str; 3] = [STATE_PATH, BOARD_PATH, LOG_PATH];

#[derive(Clone, Debug, Serialize, TS)]
pub struct FileList {
    /// From the root, with `/`: protocol files, then the project's own, then journal records.
    pub files: Vec<String>,
    /// Whether there are more than could be listed.
    pub is_cut: bool,
}

impl App {
    pub fn list_files(&self, root: &Path) -> Result<FileList> {
        let root = self.project_folder(root)?;
        let mut list = FileList { files: Vec::new(), is_cut: false };
        if inside(&root, FOLDER).is_ok() {
            list.gather(&root, WalkBuilder::new(root.join(FOLDER)).standard_filters(false), &[]);
        }
        // Outside a repository, the project's own rules still count, and those above it do not.
        let is_in_git = root.ancestors().any(|folder| folder.join(".git").exists());
        let mut rest = WalkBuilder::new(&root);
        rest.hidden(false).git_global(false).parents(is_in_git).require_git(is_in_git);
        list.gather(&root, &mut rest, &[FOLDER]);

        // A walk that was cut short may not have reached them.
        let core = FIRST.into_iter().filter(|path| root.join(path).is_file());
        let missed: Vec<_> = core.filter(|core| !list.files.iter().any(|it| it == core)).collect();
        list.files.extend(
            missed.into_iter().filter(|path| Place::find(&root, path).is_ok()).map(String::from),
        );
        // What is cut is the deepest, so that a README never is.
        list.files.sort_by_cached_key(|path| (group(path), path.matches('/').count()));
        list.is_cut |= list.files.len() > MAX_FILES;
        list.files.truncate(MAX_FILES);
        list.files.sort_by_cached_key(|path| {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            (group(path), folder.to_lowercase(), name.to_lowercase())
        });
        Ok(list)
    }
}

impl FileList {
    fn gather(&mut self, root: &Path, walk: &mut WalkBuilder, skipped_at_top: &'static [&str]) {
        let is_wanted = move |entry: &DirEntry| {
            let name = entry.file_name();
            let is_skipped = entry.depth() == 1 && skipped_at_top.iter().any(|it| name == *it);
            !is_skipped && !name.eq_ignore_ascii_case(".git")
        };
        let mut entries = walk.filter_entry(is_wanted).build().flatten();
        let visited = entries.by_ref().take(MAX_ENTRIES_VISITED);
        self.files.extend(visited.filter_map(|entry| offered(root, &entry)));
        self.is_cut |= entries.next().is_some();
    }
}

fn offered(root: &Path, entry: &DirEntry) -> Option<String> {
    let path = entry.path().strip_prefix(root).ok()?.to_str()?.replace(MAIN_SEPARATOR, "/");
    FileKind::of(&path)?;
    let is_good_link = || Place::find(root, &path).is_ok_and(|place| place.real.is_file());
    (entry.file_type()?.is_file() || is_good_link()).then_some(path)
}

fn group(path: &str) -> usize {
    let later = match (is_journal(path), path.split('/').next() == Some(FOLDER)) {
        (false, true) => 0,
        (false, false) => 1,
        (true, _) => 2,
    };
    FIRST.iter().position(|first| *first == path).unwrap_or(FIRST.len() + later)
}
