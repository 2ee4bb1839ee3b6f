//! Making a worktree. `git worktree add` would check a commit out through hooks and filters, and
//! leave out all that is uncommitted, so the layout of gitrepository-layout(5) is written here.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use git2::{Index, IndexEntryExtendedFlag, Oid, Signature, Time};

use super::base::Base;
use super::record::{FORMAT_VERSION, Record};
use super::walk::PROTOCOL_FOLDER;
use super::{Assignment, Claim, WorkState, Worktree, Worktrees, at};
use crate::Checkout;
use crate::changes::disk::write;
use crate::changes::path::{GitPath, LINK, SUBMODULE};
use crate::changes::{ChangeError, Result};

const LOCKED: &str = "Muster keeps a worker's changes here; see `muster worktrees`";

/// Whether workers can be given worktrees of `root`. Gives the names of its tracked files.
pub fn check_project(root: &Path) -> Result<Vec<String>> {
    let project = open_project(root)?;
    let index = project.repository.index()?;
    let paths = index.iter().map(|entry| GitPath(entry.path));
    let own = paths.filter(|path| path.0.starts_with(project.prefix.as_bytes()));
    Ok(own.filter(|path| !is_protocol_file(&path.0)).map(|path| project.name(&path)).collect())
}

pub(super) fn open_project(root: &Path) -> Result<Checkout> {
    let refuse = |why: &str| Err(ChangeError::Refused(format!("{} {why}", root.display())));
    match Checkout::open(root)? {
        _ if !root.is_dir() => refuse("is no longer there"),
        None => refuse("is in no git repository"),
        Some(project) if project.is_ignored() => refuse("is ignored by its git repository"),
        Some(project) => Ok(project),
    }
}

impl Worktrees {
    /// Copies the project at `root`, a canonical path, as it is now. `id` is new.
    pub fn create(&self, root: &Path, id: &str, assignment: Assignment) -> Result<Claim> {
        let project = open_project(root)?;
        muster_process::socket::create_private_folder(&self.folder).map_err(at(&self.folder))?;
        let store = muster_files::canonical(&self.folder).map_err(at(&self.folder))?;
        let folder = store.join(id);
        fs::create_dir(&folder).map_err(at(&folder))?;
        let claim = Worktree { id: id.to_owned(), folder }.claim()?;
        let record = Record {
            format_version: FORMAT_VERSION,
            root: root.to_owned(),
            prefix: project.prefix.clone(),
            assignment,
            state: WorkState::Unfinished,
            reason: None,
        };
        let fill = || {
            claim.note(&record)?;
            let start = claim.worktree.register(&project, record.assignment.created)?;
            let own = claim.worktree.checkout(&record)?;
            claim.worktree.copy(&project, &own, start, store.parent().unwrap_or(&store))?;
            claim.settle(WorkState::Working, None)
        };
        match fill() {
            Ok(()) => Ok(claim),
            Err(error) => {
                claim.delete().ok();
                Err(error)
            }
        }
    }
}

impl Worktree {
    /// Gives the commit that its detached HEAD is at. It is locked, so that git never prunes it.
    fn register(&self, project: &Checkout, now: i64) -> Result<Oid> {
        let repository = &project.repository;
        let start = match project.head()? {
            Some(_) => repository.refname_to_id("HEAD")?,
            None => {
                let author = Signature::new("Muster", "muster@localhost", &Time::new(now, 0))?;
                let nothing = repository.find_tree(repository.treebuilder(None)?.write()?)?;
                repository.commit(None, &author, &author, "No commit yet\n", &nothing, &[])?
            }
        };
        repository.reference(&self.start_ref(), start, false, "")?;
        let (own, top) =
            (repository.commondir().join("worktrees").join(self.git_name()), self.top());
        let lay_out = || {
            fs::create_dir_all(&own)?;
            fs::write(own.join("locked"), LOCKED)?;
            fs::write(own.join("commondir"), "../..\n")?;
            fs::write(own.join("HEAD"), format!("{start}\n"))?;
            fs::write(own.join("gitdir"), format!("{}/.git\n", for_git(&top)))?;
            match fs::copy(repository.path().join("index"), own.join("index")) {
                Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
                _ => Ok(()),
            }
        };
        lay_out().map_err(at(&own))?;
        fs::create_dir_all(top.join(&project.prefix)).map_err(at(&top))?;
        fs::write(top.join(".git"), format!("gitdir: {}\n", for_git(&own))).map_err(at(&top))?;
        Ok(start)
    }

    fn copy(&self, project: &Checkout, own: &Checkout, start: Oid, data_dir: &Path) -> Result<()> {
        let mut index = own.repository.index()?;
        let (links, files): (Vec<_>, Vec<_>) = index.iter().partition(|it| it.mode == SUBMODULE);
        let tracked = files.iter().map(|entry| GitPath(entry.path.clone())).collect();
        // Git then takes the missing files for unchanged, and a commit here does not delete them.
        for mut entry in files.into_iter().filter(|entry| is_protocol_file(&entry.path)) {
            entry.flags_extended |= IndexEntryExtendedFlag::SKIP_WORKTREE.bits();
            index.add(&entry)?;
        }
        index.write()?;
        for path in links.into_iter().map(|link| GitPath(link.path)) {
            fs::create_dir_all(own.place(&path)).map_err(own.failed(&path))?;
        }

        let (mut base, mut committed) = (Base::create(self)?, Index::new()?);
        committed.read_tree(&own.repository.find_commit(start)?.tree()?)?;
        for path in project.walk(&tracked, data_dir)?.files {
            if copy_file(project, own, &path).map_err(project.failed(&path))? {
                // The copy is what is listed, since the original may be edited meanwhile.
                let entry = own.identify(&path)?;
                let is_committed = path.in_index(&committed).is_some_and(|it| it.id == entry.id);
                base.set(own, &path, entry, is_committed)?;
            }
        }
        base.save()
    }
}

/// False for a file that has gone, or that the user may not read.
fn copy_file(project: &Checkout, own: &Checkout, path: &GitPath) -> io::Result<bool> {
    let (from, to) = (project.place(path), own.place(path));
    let Ok(found) = from.symlink_metadata() else { return Ok(false) };
    if found.is_symlink() {
        write(&to, &project.read(path, &found)?, LINK, None)?;
    } else if File::open(&from).is_ok() {
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(from, to)?;
    } else {
        return Ok(false);
    }
    Ok(true)
}

fn is_protocol_file(path: &[u8]) -> bool {
    path.split(|byte| *byte == b'/').any(|part| part == PROTOCOL_FOLDER)
}

fn for_git(path: &Path) -> String {
    let text = path.display().to_string();
    if cfg!(windows) { text.replace('\\', "/") } else { text }
}
