//! Reading `ops/`: which writes are unfinished, and whether Muster may touch them.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use muster_files::read_bytes;
use serde::Deserialize;
use serde_json::Value;

use super::disk::{failed, inside};
use super::record::{RECORD, Record, Status, project_identity};
use super::{Journal, OPS, Ownership, token, verify};
use crate::format::stamp;
use crate::write::{Code, Refusal};

/// Later engines keep their progress in this file, and it overrides the record.
pub(super) const SIDECAR: &str = "progress.json";

pub(super) struct Unfinished {
    pub folder: PathBuf,
    /// With the sidecar laid over it.
    pub record: Record,
    pub has_sidecar: bool,
}

#[derive(Default, Deserialize)]
struct Progress {
    status: Option<Status>,
    progress_index: Option<usize>,
    applied_frontier: Option<i64>,
}

impl Journal {
    /// Oldest first. A damaged entry comes back as its refusal, ahead of the others.
    pub(super) fn scan(&self) -> Result<Vec<Result<Unfinished, Refusal>>, Refusal> {
        let entries = match fs::read_dir(self.root.join(OPS)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(failed("read", OPS))?,
        };
        let mut found = Vec::new();
        for entry in entries {
            let entry = entry.map_err(failed("read", OPS))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            found.extend(Unfinished::load(entry.path(), &name).transpose().map(|loaded| {
                loaded.map_err(|fault| {
                    Code::CorruptJournal.because(format!(
                        "{OPS}/{name} is damaged: {fault}. Check that the project's files are as you want them, then move it out of that folder."
                    ))
                })
            }));
        }
        found.sort_by_cached_key(|entry| {
            let record = &entry.as_ref().ok()?.record;
            Some((stamp::parse_zoned(&record.created_at), record.op_id.clone()))
        });
        Ok(found)
    }

    /// Refuses a journal of another project, or one that only the protocol's engine understands.
    pub(super) fn may_touch(&self, entry: &Unfinished, rules: Ownership) -> Result<(), Refusal> {
        let (record, id) = (&entry.record, &entry.record.op_id);
        let belongs = match &record.project_lineage {
            Some(lineage) => self.lineage().ok().flatten().as_ref() == Some(lineage),
            None => record.project_identity == project_identity(&self.root),
        };
        if !belongs {
            return Err(Code::ProjectMismatch.because(format!(
                "The interrupted write {id} was made for another project or place. Restore .saipen/IDENTITY.md if it changed; otherwise move {OPS}/{id} out of that folder."
            )));
        }
        let is_foreign = rules == Ownership::OnlyOurs && (!record.is_ours() || entry.has_sidecar);
        let reason = is_foreign.then(|| "is not Muster's".into()).or_else(|| entry.novelty());
        if let Some(reason) = reason {
            return Err(Code::RecoveryRequired.because(format!(
                "The interrupted write {id} {reason}. Run `saipen recover` in this project."
            )));
        }
        record.targets.iter().try_for_each(|change| inside(&self.root, &change.path).map(drop))
    }
}

impl Unfinished {
    /// `None` for a settled one.
    fn load(folder: PathBuf, name: &str) -> Result<Option<Self>, String> {
        if !folder.symlink_metadata().is_ok_and(|found| found.is_dir()) {
            return Err("it is not a folder".into());
        }
        let bytes = |file| match read_bytes(&folder.join(file)) {
            Ok(bytes) if muster_files::has_too_many_json_values(&bytes) => {
                Err(format!("{file} has more than 1,000,000 values"))
            }
            read => read.map_err(|why| format!("{file} {why}")),
        };
        let invalid = |file| move |error| format!("{file} is not valid ({error})");
        let has_sidecar = folder.join(SIDECAR).exists();
        let mut progress = Progress::default();
        if has_sidecar {
            progress = serde_json::from_slice(&bytes(SIDECAR)?).map_err(invalid(SIDECAR))?;
        }
        let text = bytes(RECORD)?;
        let own: Progress = serde_json::from_slice(&text).map_err(invalid(RECORD))?;
        if progress.status.or(own.status).is_some_and(Status::is_settled) {
            let agrees = own.status.is_some_and(Status::is_settled);
            return if agrees { Ok(None) } else { Err(format!("only {SIDECAR} says it ended")) };
        }
        let record: Record = serde_json::from_slice(&text).map_err(invalid(RECORD))?;
        let done = usize::try_from(progress.applied_frontier.unwrap_or(-1).saturating_add(1));
        let done = done.ok().filter(|done| *done <= record.targets.len());
        let done = done.ok_or_else(|| format!("{SIDECAR} names a target that does not exist"))?;
        let mut record = record.at(progress.status.unwrap_or(record.status), done);
        record.progress_index = progress.progress_index.unwrap_or(record.progress_index);

        let mut paths = HashSet::new();
        if record.op_id != name || !record.targets.iter().all(|c| paths.insert(&c.path)) {
            return Err(format!("{RECORD} names another write, or one file twice"));
        }
        let entry = Self { folder, record, has_sidecar };
        for (index, change) in entry.record.targets.iter().enumerate() {
            if change.writes() && entry.staged(index).is_none() {
                return Err(format!("the new contents of {} are missing", change.path));
            }
        }
        Ok(Some(entry))
    }

    pub fn staged(&self, index: usize) -> Option<PathBuf> {
        let change = &self.record.targets[index];
        let older = format!("{index}_{}.staged", change.path.replace(['/', '\\'], "__"));
        let names = [change.staged_name(index), older];
        let is_file = |file: &PathBuf| file.symlink_metadata().is_ok_and(|found| found.is_file());
        names.into_iter().map(|name| self.folder.join(name)).find(is_file)
    }

    /// What the journal has that Muster does not implement.
    fn novelty(&self) -> Option<String> {
        const ROLES: [&str; 7] =
            ["log", "board", "state", "manifest", "report", "sweep", "generic"];
        const ACTIONS: [&str; 3] = ["write", "delete_file", "delete_dir"];
        let record = &self.record;
        let is_known = |token: &Value| token.as_str().is_some_and(token::is_known);
        let is_plain = (record.targets.iter())
            .all(|change| ROLES.contains(&&*change.role) && ACTIONS.contains(&&*change.action));
        if record.operation == "release" {
            Some("is a release, which also changes git".into())
        } else if !verify::POLICIES.contains(&&*record.verification_policy) {
            Some(format!("needs the check `{}`", record.verification_policy))
        } else if !is_plain || !record.read_preconditions.values().all(is_known) {
            Some("comes from a later release of SAIPEN".into())
        } else {
            extra_file(&self.folder).map(|name| format!("holds the unknown file `{name}`"))
        }
    }
}

fn extra_file(folder: &Path) -> Option<String> {
    let names = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name());
    names.map(|name| name.to_string_lossy().into_owned()).find(|name| {
        let is_leftover = name.starts_with('.') || name.ends_with(".tmp");
        !(is_leftover || name.ends_with(".staged") || name == RECORD || name == SIDECAR)
    })
}
