//! Mending a project's findings, and taking a repair back.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use muster_git::{Checkout, GitError};
use muster_saipen::Workspace;
use muster_saipen::grade::{Finding, RuleId};
use muster_saipen::journal::h16;
use muster_saipen::plan::{Outcome, Plan};
use muster_saipen::repair::{self, Earlier, IDENTITY_PATH, Repair};
use muster_saipen::workspace::STATE_PATH;
use muster_saipen::write::{Refusal, Writer, Written};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::repair_history::{Entry, History};
use crate::{
    ApiError, App, Class, Code, ErrorCode, FileDiff, FindingKey, Form, RepairRequest, Result,
    WriteOptions, WriteResult,
};

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct RepairOptions {
    /// The `basis` of a preview. If the repair would now be another, nothing is written.
    pub basis: Option<String>,
    pub dry_run: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RepairResult {
    #[serde(flatten)]
    pub write: WriteResult,
    /// How many findings of each rule were mended.
    pub fixed: BTreeMap<&'static str, usize>,
    /// How many findings are left for a person. `null` after a refusal or an undo.
    pub decisions: Option<usize>,
    /// Names exactly this change. `null` if there is none.
    pub basis: Option<String>,
    #[serde(skip)]
    pub remaining: Vec<Finding>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RepairStatus {
    /// What the repair that is next to be undone said of itself.
    pub last_repair: Option<String>,
    pub rules_with_forms: Vec<&'static str>,
}

/// The repairs of one project.
pub struct Repairs<'a> {
    app: &'a App,
    root: std::path::PathBuf,
    history: History,
}

impl App {
    /// For the window, which may write only to projects of the fleet.
    pub fn repairs(&self, root: &Path) -> Result<Repairs<'_>> {
        Ok(Repairs::of(self, self.project_folder(root)?))
    }

    /// For the command line: the project that `path` belongs to.
    pub fn repairs_in(&self, path: &Path) -> Result<Repairs<'_>> {
        Ok(Repairs::of(self, self.project_root(path)?))
    }
}

impl<'a> Repairs<'a> {
    fn of(app: &'a App, root: std::path::PathBuf) -> Self {
        Self { history: History::of(&app.surroundings().data_dir, &root), app, root }
    }

    pub fn status(&self) -> RepairStatus {
        RepairStatus {
            last_repair: self.history.last_summary(),
            rules_with_forms: repair::rules_with_forms(),
        }
    }

    pub fn form(&self, finding: &FindingKey) -> Result<Form> {
        let form = RefCell::new(None);
        let result = self.with_writer(true, |writer| {
            writer.write(|workspace, context| {
                let repository = muster_fleet::repository_of(workspace);
                form.replace(Some(repair::form(workspace, &repository, finding, context)?));
                Ok(nothing(""))
            })
        });
        form.take().ok_or_else(|| ApiError::new(ErrorCode::NoForm, result.message))
    }

    /// A refusal is a result, not an error.
    pub fn apply(&self, request: &RepairRequest, options: &RepairOptions) -> RepairResult {
        // Git may be slow, and is asked before the lock is taken.
        let repository = muster_fleet::repository_of(&Workspace::read(&self.root));
        let (planned, mut made) = (RefCell::new(None), None);
        let mut write = self.with_writer(options.dry_run, |writer| {
            let mut written = writer.write(|workspace, context| {
                let repair = repair::plan(workspace, &repository, request, context)?;
                let basis = options.bind(&repair.plan, repair.stages_identity)?;
                let plan = repair.plan.clone();
                planned.replace(Some((repair, basis)));
                Ok(plan)
            })?;
            if let Some((mut repair, basis)) = planned.take() {
                if !options.dry_run {
                    self.finish(&mut repair, &mut written)?;
                }
                written.outcome.message =
                    repair::summary(&repair.fixed, &repair.remaining, options.dry_run);
                made = Some((repair, basis));
            }
            Ok(written)
        });
        let Some((Repair { fixed, remaining, stages_identity, .. }, basis)) = made else {
            return RepairResult::of(write, None);
        };
        write.diffs.extend(index_change(stages_identity && options.dry_run, "staged in git"));
        let decisions = remaining.iter().filter(|finding| finding.class == Class::Decision).count();
        RepairResult { write, fixed, decisions: Some(decisions), basis, remaining }
    }

    /// What follows the write: staging, and keeping the earlier bytes.
    fn finish(&self, repair: &mut Repair, written: &mut Written) -> Result<(), Refusal> {
        if repair.stages_identity
            && let Err(refusal) = self.in_git(|checkout| checkout.stage(IDENTITY_PATH))
        {
            if written.changes.is_empty() {
                return Err(refusal);
            }
            repair.stages_identity = false;
            repair.fixed.remove(RuleId::GitIdentity.rule().id);
            written.outcome.notes.push(refusal.message);
        }
        let entry = Entry {
            summary: repair::listed(&repair.fixed),
            files: written.changes.iter().map(Earlier::from).collect(),
            staged_identity: repair.stages_identity,
        };
        if !repair.fixed.is_empty()
            && let Err(error) = self.history.push(&entry)
        {
            written.outcome.notes.push(format!("This repair cannot be undone: {error}."));
        }
        Ok(())
    }

    /// Takes back the last repair that has not been undone.
    pub fn undo(&self, options: &RepairOptions) -> RepairResult {
        let (basis, mut unstages) = (RefCell::new(None), false);
        let mut write = self.with_writer(options.dry_run, |writer| {
            let last = self.history.last().map_err(|error| {
                Code::Io.because(format!("The record of the last repair cannot be used: {error}."))
            })?;
            let Some((place, entry)) = last else {
                return Ok(nothing("There is no repair to undo.").into());
            };
            unstages = entry.staged_identity;
            let mut written = writer.write(|workspace, context| {
                let plan = repair::undo(workspace, &entry.files, context)?;
                basis.replace(options.bind(&plan, unstages)?);
                Ok(plan)
            })?;
            let verb = if options.dry_run { "Would undo" } else { "Undid" };
            written.outcome.message = format!("{verb} the repair of {}.", entry.summary);
            if options.dry_run {
                return Ok(written);
            }
            let unstaged = unstages.then(|| self.in_git(|git| git.unstage_new(IDENTITY_PATH)));
            written.outcome.notes.extend(match unstaged {
                Some(Err(refusal)) if written.changes.is_empty() => return Err(refusal),
                Some(Err(refusal)) => Some(refusal.message),
                Some(Ok(false)) => {
                    Some(format!("{IDENTITY_PATH} has been committed since, and stays tracked."))
                }
                _ => None,
            });
            let left = std::fs::remove_file(&place).err();
            written
                .outcome
                .notes
                .extend(left.map(|error| format!("{} remains: {error}.", place.display())));
            Ok(written)
        });
        write.diffs.extend(index_change(
            write.ok && unstages && options.dry_run,
            "no longer staged in git",
        ));
        RepairResult::of(write, basis.take())
    }

    fn with_writer(
        &self,
        dry_run: bool,
        write: impl FnOnce(Writer<'_>) -> Result<Written, Refusal>,
    ) -> WriteResult {
        self.app.with_writer(&self.root, WriteOptions { dry_run, ..Default::default() }, write)
    }

    fn in_git<T>(&self, act: impl FnOnce(&Checkout) -> Result<T, GitError>) -> Result<T, Refusal> {
        let done = Checkout::open(&self.root).and_then(|git| git.as_ref().map(act).transpose());
        let refusal = |cause: &dyn std::fmt::Display| {
            Code::Io.because(format!("Git's index cannot be changed for {IDENTITY_PATH}: {cause}."))
        };
        done.map_err(|error| refusal(&error))?.ok_or_else(|| refusal(&"there is no repository"))
    }
}

impl RepairOptions {
    /// Names the plan's change, and refuses it if another was previewed.
    fn bind(&self, plan: &Plan, changes_index: bool) -> Result<Option<String>, Refusal> {
        let mut parts = Vec::from_iter(changes_index.then(|| "index".to_owned()));
        for target in plan.transaction.iter().flat_map(|transaction| &transaction.targets) {
            let [before, after] = [&target.before, &target.after].map(|it| it.as_deref().map(h16));
            parts.push(format!("{} {before:?} {after:?}", target.path));
        }
        // Protocol 8's writer may add STATE to a write of the board.
        let reads = plan.transaction.iter().flat_map(|transaction| &transaction.reads);
        parts.extend(reads.filter(|(path, _)| path == STATE_PATH).map(|(_, hash)| hash.clone()));
        let basis = (!parts.is_empty()).then(|| h16(parts.join("\n").as_bytes()));
        if self.basis.is_some() && self.basis != basis {
            return Err(Code::StaleState.because(
                "The project changed after the preview, so nothing was written. Look at the new one.",
            ));
        }
        Ok(basis)
    }
}

impl RepairResult {
    fn of(write: WriteResult, basis: Option<String>) -> Self {
        Self { write, fixed: BTreeMap::new(), decisions: None, basis, remaining: Vec::new() }
    }
}

fn nothing(message: &str) -> Plan {
    let (ticket, event, notes) = Default::default();
    let outcome = Outcome { code: Code::Noop, message: message.into(), ticket, event, notes };
    Plan { outcome, transaction: None }
}

fn index_change(happens: bool, change: &str) -> Option<FileDiff> {
    let diff = format!("# {IDENTITY_PATH} is {change}\n");
    happens.then(|| FileDiff { file: IDENTITY_PATH.into(), diff })
}
