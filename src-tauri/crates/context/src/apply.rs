//! Carrying out a plan. This is the only module that writes to a tool's files.

use std::path::Path;
use std::{fs, io};

use crate::disk::Found;
use crate::ledger::{Ledger, key};
use crate::plan::Write;
use crate::{Plan, Problem, Refusal, Request, Scanner};

impl Scanner {
    /// With the `fingerprint` of a preview, nothing is written unless the plan is still that one.
    pub fn apply(&self, request: &Request, fingerprint: Option<&str>) -> Result<Plan, Refusal> {
        let data_dir = &self.options.data_dir;
        let unusable = |error: io::Error| {
            Refusal::Ledger(Problem::new(Ledger::path(data_dir), cannot_write(&error)))
        };
        let _alone = Ledger::lock(data_dir).map_err(unusable)?;
        let (mut ledger, damage) = self.ledger()?;
        let (mut plan, writes) = self.plan_with(request, &ledger)?;
        if fingerprint.is_some_and(|seen| seen != plan.fingerprint) {
            return Err(Refusal::StalePreview);
        }
        if let Some(problem) = damage {
            let name = |number| data_dir.join(format!("context-ledger.damaged-{number}.json"));
            let aside = (1..u32::MAX).map(name).find(|path| !path.exists()).unwrap_or_default();
            fs::rename(Ledger::path(data_dir), &aside).map_err(unusable)?;
            plan.warnings.push(format!("{problem}. It was set aside as {}", aside.display()));
        }
        for (change, write) in plan.changes.iter_mut().zip(writes) {
            let Some(write) = write else { continue };
            let done = match change.needs_consent() && !request.consent {
                true => Err("was left as it is, because the warning needs your consent".into()),
                false => commit(&change.file, write, &mut ledger, data_dir),
            };
            if let Err(cause) = done {
                change.refuse(Problem::new(&change.file, cause));
            }
        }
        Ok(plan)
    }
}

/// The ledger learns of an addition before it is made, and forgets it only once it is gone, so a
/// crash between the two loses nothing.
fn commit(file: &Path, write: Write, ledger: &mut Ledger, data_dir: &Path) -> Result<(), String> {
    let Write { before, after, entry, keeps_original } = write;
    let recorded = |ledger: &mut Ledger| {
        let path = Ledger::path(data_dir);
        ledger
            .save(data_dir)
            .map_err(|error| format!("needs {}, which {}", path.display(), cannot_write(&error)))
    };
    let known = ledger.entry(file);
    let is_removal = entry.separators.len() < known.separators.len()
        || after.is_none()
        || entry.original.is_none() && known.original.is_some();
    if !is_removal && (entry != known || before.is_none()) {
        if let (true, Some(name), Some(bytes)) = (keeps_original, &entry.original, &before) {
            keep_copy(&Ledger::copy_path(data_dir, name), bytes, file)
                .map_err(|error| format!("cannot be copied before it is replaced: {error}"))?;
        }
        ledger.folders.extend(file.ancestors().skip(1).take_while(|it| !it.exists()).map(key));
        ledger.set(file, entry.clone());
        recorded(ledger)?;
    }
    let written = write_if_unchanged(file, before.as_deref(), after.as_deref());
    if is_removal || written.is_err() {
        ledger.set(file, if written.is_ok() { entry } else { known });
        remove_our_empty_folders(file, ledger);
        return written.and(recorded(ledger));
    }
    written
}

fn write_if_unchanged(
    file: &Path,
    before: Option<&[u8]>,
    after: Option<&[u8]>,
) -> Result<(), String> {
    let now = Found::read(file);
    if now.bytes() != before || matches!(now, Found::Unusable { .. }) {
        return Err("changed while Muster was about to write it, and was left as it is".into());
    }
    let written = match after {
        Some(bytes) => (file.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| muster_files::replace(file, bytes)),
        None => fs::remove_file(file),
    };
    written.map_err(|error| cannot_write(&error))
}

fn remove_our_empty_folders(file: &Path, ledger: &mut Ledger) {
    for folder in file.ancestors().skip(1) {
        let is_gone = || fs::remove_dir(folder).is_ok() || !folder.exists();
        if !(ledger.folders.contains(&key(folder)) && is_gone()) {
            break;
        }
        ledger.folders.remove(&key(folder));
    }
}

/// The copy is named after its bytes, so one that exists is this one, unless it was cut short.
fn keep_copy(copy: &Path, bytes: &[u8], original: &Path) -> io::Result<()> {
    copy.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::remove_file(copy).ok();
    muster_files::create_like(copy, bytes, Some(original))?.sync_all()
}

fn cannot_write(error: &io::Error) -> String {
    format!("cannot be written: {error}")
}
