//! Bringing a worker's changes into the project, without losing anything that was done there since.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use muster_git::changes::Content;
use muster_remote::archive::{self, is_reached_directly};
use muster_saipen::journal::Journal;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::plan::{Plan, Project, is_protocol};
use crate::{ApiError, App, ErrorCode, Result};

const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const NAMED_AT_MOST: usize = 5;

#[derive(Clone, Debug, Deserialize, TS)]
#[ts(rename = "ApplyChanges")]
pub struct Apply {
    /// Files or folders. Empty is everything.
    pub paths: Vec<String>,
    pub on_conflict: OnConflict,
    pub dry_run: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OnConflict {
    /// Nothing is written.
    Refuse,
    Skip,
    /// Text gets conflict markers.
    Mark,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(rename = "AppliedChanges")]
pub struct Applied {
    pub changed_files: Vec<String>,
    /// Those of them that now hold conflict markers.
    pub marked: Vec<String>,
    pub skipped: Vec<String>,
}

impl App {
    /// Every file is checked before any is written.
    pub fn apply_run_changes(&self, id: &str, request: &Apply) -> Result<Applied> {
        let root = self.returned(id)?.0.root;
        let _no_agents = self.hold_project(&root)?;
        let (_, store, mut changes) = self.returned(id)?;
        let chosen = changes.named(&request.paths)?;
        let needs_lock = !request.dry_run && chosen.iter().any(|change| is_protocol(&change.path));
        let _no_writers = needs_lock
            .then(|| Journal::lock(&root, LOCK_PATIENCE))
            .transpose()
            .map_err(|refusal| ApiError::new(ErrorCode::Io, refusal.message))?;

        let project = Project::at(&root, &store, &chosen);
        let (mut applied, mut writes, mut faults, mut settled) =
            (Applied::default(), Vec::new(), Vec::new(), HashSet::new());
        for change in chosen {
            let path = change.path.clone();
            match project.plan(&store, change)? {
                Plan::Nothing => drop(settled.insert(path)),
                Plan::Write(content) | Plan::Merge(content) => writes.push((path, content)),
                Plan::Mark(content, _) if request.on_conflict == OnConflict::Mark => {
                    applied.marked.push(path.clone());
                    writes.push((path, content));
                }
                Plan::Mark(_, why) | Plan::Refuse(why) => {
                    faults.push(format!("{path}: {why}"));
                    applied.skipped.push(path);
                }
            }
        }
        if !faults.is_empty() && request.on_conflict != OnConflict::Skip {
            return Err(refusal(&faults));
        }
        applied.changed_files = writes.iter().map(|(path, _)| path.clone()).collect();
        if request.dry_run {
            return Ok(applied);
        }
        // Deletions make room, and nothing is written after a link that could lead it astray.
        writes.sort_by_key(|(_, content)| {
            (*content != Content::Absent, matches!(content, Content::Link { .. }))
        });
        let written = writes.into_iter().try_for_each(|(path, content)| {
            write(&root, &path, content)
                .map_err(|error| ApiError::cannot_write(&root.join(&path), &error))?;
            settled.insert(path);
            Ok(())
        });
        changes
            .files
            .iter_mut()
            .for_each(|change| change.is_applied |= settled.contains(&change.path));
        store.save(&changes).and(written).map(|()| applied)
    }
}

fn refusal(faults: &[String]) -> ApiError {
    let mut message =
        format!("Nothing was applied. {}", faults[..faults.len().min(NAMED_AT_MOST)].join(" "));
    if faults.len() > NAMED_AT_MOST {
        message += &format!(" {} more cannot be applied.", faults.len() - NAMED_AT_MOST);
    }
    ApiError::new(ErrorCode::WouldOverwrite, message)
}

fn write(root: &Path, path: &str, content: Content) -> io::Result<()> {
    if !is_reached_directly(root, path) {
        return Err(io::Error::other("a link or a file is in the place of its folder"));
    }
    let place = root.join(path);
    let is_file = matches!(content, Content::File { .. });
    match place.symlink_metadata() {
        Ok(found) if found.is_dir() => fs::remove_dir(&place)?,
        Ok(found) if found.is_symlink() || !is_file => fs::remove_file(&place)?,
        _ => {}
    }
    let mut folders = place.ancestors().skip(1).take_while(|folder| *folder != root);
    if content == Content::Absent {
        folders.try_for_each(fs::remove_dir).ok();
        return Ok(());
    }
    folders.next().map_or(Ok(()), fs::create_dir_all)?;
    match content {
        Content::Link { target } => archive::link(&String::from_utf8_lossy(&target), &place),
        Content::File { bytes, is_executable } => {
            muster_files::replace(&place, &bytes)?;
            set_executable(&place, is_executable)
        }
        _ => Ok(()),
    }
}

#[cfg(unix)]
fn set_executable(path: &Path, is_executable: bool) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let mode = path.metadata()?.permissions().mode();
    let wanted = if is_executable { mode | (mode & 0o444) >> 2 } else { mode & !0o111 };
    match (mode & 0o100 != 0) == is_executable {
        true => Ok(()),
        false => fs::set_permissions(path, fs::Permissions::from_mode(wanted)),
    }
}

#[cfg(not(unix))]
fn set_executable(_: &Path, _: bool) -> io::Result<()> {
    Ok(())
}
