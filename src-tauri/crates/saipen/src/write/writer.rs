//! Lock, recover, read, plan, commit: the path that every write takes.

use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;

use super::eight;
use super::{Code, Operation, Refusal, Resolution};
use crate::Workspace;
use crate::collect;
use crate::journal::{self, Journal, Ownership, Target, h16};
use crate::plan::draft::{USER, acting_agent};
use crate::plan::{self, Context, Outcome, Plan, Setup, refuse_if_too_new};
use crate::workspace::{FOLDER, UnfinishedJournal, holds_workspace};

/// Other writers hold the lock for milliseconds. One that holds it this long is stuck.
pub(super) const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// Agents also edit by hand, without the lock, so a plan can go stale even while we hold it.
const ATTEMPTS: usize = 5;

pub struct Writer<'a> {
    /// Canonical.
    pub root: &'a Path,
    pub clock: &'a dyn Fn() -> Timestamp,
    /// Gives 32 random hex digits.
    pub random: &'a dyn Fn() -> String,
    /// See [`Context::agent`].
    pub agent: Option<String>,
    pub git_position: Option<String>,
    /// The [`snapshot`] that the decision was made on. If the files have moved on, nothing is
    /// written. With `None`, the operation is applied to whatever is there.
    pub seen: Option<String>,
    pub dry_run: bool,
}

#[derive(Clone, Debug)]
pub struct Written {
    pub outcome: Outcome,
    /// In the order written.
    pub changed_files: Vec<String>,
    /// The same files with their bytes, except after a recovery.
    pub changes: Vec<Target>,
}

impl From<Plan> for Written {
    fn from(plan: Plan) -> Self {
        let changes = plan.transaction.map(|transaction| transaction.targets).unwrap_or_default();
        Self {
            outcome: plan.outcome,
            changed_files: changes.iter().map(|target| target.path.clone()).collect(),
            changes,
        }
    }
}

/// Names what a person sees of a workspace when they decide: its STATE and its BOARD.
pub fn snapshot(workspace: &Workspace) -> String {
    let texts = [
        workspace.state.as_ref().map(|state| &state.text),
        workspace.board.as_ref().map(|board| &board.text),
    ];
    texts.map(|text| text.map(|text| h16(text.bytes())).unwrap_or_default()).join("-")
}

/// `seen` is the [`snapshot`] that a decision was made on, if it was made on one.
pub fn refuse_if_stale(seen: Option<&str>, workspace: &Workspace) -> Result<(), Refusal> {
    if seen.is_some_and(|seen| seen != snapshot(workspace)) {
        return Err(Code::StaleState.because("The project changed after you looked at it, so nothing was written. Look again, then repeat the step."));
    }
    Ok(())
}

impl Writer<'_> {
    pub fn perform(&self, operation: &Operation) -> Result<Written, Refusal> {
        match operation {
            Operation::Recover => self.recover(),
            Operation::RecoverByEngine => {
                Err(eight::recovery_by_engine(&Workspace::read(self.root)))
            }
            Operation::Resolve { journal, resolution } => self.resolve(journal, *resolution),
            Operation::Collect { sub_agent } => {
                // Before the lock, since this can read a whole source tree.
                let name = sub_agent.as_deref();
                let facts = collect::Facts::gather(&Workspace::read(self.root), name);
                self.write(|workspace, context| collect::plan(workspace, name, &facts, context))
            }
            _ => self.write(|workspace, context| plan::plan(workspace, operation, context)),
        }
    }

    pub fn init(&self, setup: &Setup) -> Result<Written, Refusal> {
        let planner = |_: &Workspace, context: &Context| {
            if holds_workspace(self.root) {
                return Err(Code::AlreadyInitialized
                    .because(format!("{} already has a SAIPEN workspace.", self.root.display())));
            }
            plan::init(self.root, setup, context)
        };
        self.write(planner)
    }

    /// `planner` may be called more than once.
    pub fn write(
        &self,
        planner: impl Fn(&Workspace, &Context) -> Result<Plan, Refusal>,
    ) -> Result<Written, Refusal> {
        // Taking the lock creates its file, and a refusal should leave no trace in a project.
        if self.dry_run || !self.root.join(FOLDER).join("locks").exists() {
            let workspace = Workspace::read(self.root);
            if let Some(unfinished) = workspace.unfinished_journals.first().filter(|_| self.dry_run)
            {
                eight::refuse_foreign_journals(&workspace)?;
                return Err(in_conflict(unfinished, Code::RecoveryConflict).unwrap_or_else(|| {
                    let message = format!("The write {} is unfinished, so nothing can be previewed until it is recovered.", unfinished.id);
                    Code::RecoveryRequired.because(message).try_instead(Operation::Recover)
                }));
            }
            if workspace.unfinished_journals.is_empty() {
                let plan = self.plan(&workspace, &planner)?;
                if self.dry_run || plan.transaction.is_none() {
                    return Ok(plan.into());
                }
            }
        }
        let journal = Journal::lock(self.root, LOCK_PATIENCE)?;
        let mut attempts_left = ATTEMPTS;
        loop {
            let mut workspace = Workspace::read(self.root);
            refuse_if_too_new(&workspace)?;
            if !workspace.unfinished_journals.is_empty() {
                eight::refuse_foreign_journals(&workspace)?;
                journal.preflight(ownership(&workspace))?;
                workspace = Workspace::read(self.root);
            }
            let plan = self.plan(&workspace, &planner)?;
            attempts_left -= 1;
            match plan.transaction.as_ref().map(|transaction| journal.commit(transaction)) {
                Some(Err(refusal)) if refusal.code == Code::StaleState && attempts_left > 0 => {}
                Some(Err(refusal)) => return Err(refusal),
                Some(Ok(_)) | None => return Ok(plan.into()),
            }
        }
    }

    fn plan(
        &self,
        workspace: &Workspace,
        planner: impl Fn(&Workspace, &Context) -> Result<Plan, Refusal>,
    ) -> Result<Plan, Refusal> {
        refuse_if_stale(self.seen.as_deref(), workspace)?;
        eight::refuse_foreign_journals(workspace)?;
        let context = self.context()?;
        let mut plan = planner(workspace, &context)?;
        if let Some(transaction) = &mut plan.transaction {
            eight::conform(workspace, transaction, &context)?;
        }
        Ok(plan)
    }

    pub(super) fn context(&self) -> Result<Context, Refusal> {
        Ok(Context {
            now: (self.clock)(),
            nonce: (self.random)(),
            fresh_lineage: format!("lineage-{}", (self.random)()),
            lineage_is_lost: journal::lineage_is_lost(self.root),
            agent: self.agent.clone(),
            logs_token: journal::token(self.root, ".saipen/logs")?,
            git_position: self.git_position.clone(),
        })
    }

    fn recover(&self) -> Result<Written, Refusal> {
        let workspace = Workspace::read(self.root);
        refuse_if_too_new(&workspace)?;
        eight::refuse_foreign_journals(&workspace)?;
        let ids: Vec<_> =
            workspace.unfinished_journals.iter().map(|journal| journal.id.as_str()).collect();
        let (code, changed_files) = match (ids.is_empty(), self.dry_run) {
            (true, _) => (Code::Clean, Vec::new()),
            (false, true) => {
                let journals = &workspace.unfinished_journals;
                let conflict =
                    journals.iter().find_map(|journal| in_conflict(journal, Code::Conflict));
                conflict.map_or(Ok((Code::Noop, Vec::new())), Err)?
            }
            (false, false) => {
                let recovery =
                    Journal::lock(self.root, LOCK_PATIENCE)?.recover(ownership(&workspace))?;
                (recovery.code, recovery.changed_files)
            }
        };
        let message = match code {
            Code::Clean => "No write is unfinished.".to_owned(),
            _ if self.dry_run => format!(
                "Unfinished: {}. Only running the recovery shows how it ends.",
                ids.join(", ")
            ),
            _ => format!("Recovered {}.", ids.join(", ")),
        };
        Ok(Written { outcome: Outcome::new(code, message), changed_files, changes: Vec::new() })
    }

    fn resolve(&self, id: &str, resolution: Resolution) -> Result<Written, Refusal> {
        let workspace = Workspace::read(self.root);
        refuse_if_too_new(&workspace)?;
        if !workspace.unfinished_journals.iter().any(|journal| journal.id == id) {
            return Err(
                Code::InvalidId.because(format!("There is no unfinished write named {id}."))
            );
        }
        eight::refuse_if_foreign(&workspace, id)?;
        if !self.dry_run {
            let context = self.context()?;
            let agent = acting_agent(&workspace, &context).unwrap_or(USER);
            Journal::lock(self.root, LOCK_PATIENCE)?.resolve(
                id,
                resolution,
                agent,
                context.now,
                ownership(&workspace),
            )?;
        }
        let outcome =
            Outcome::new(Code::Resolved, format!("Settled {id}. The files stay as they are."));
        Ok(Plan { outcome, transaction: None }.into())
    }
}

fn in_conflict(journal: &UnfinishedJournal, code: Code) -> Option<Refusal> {
    let resolve =
        Operation::Resolve { journal: journal.id.clone(), resolution: Resolution::AcceptLive };
    let refusal =
        code.because(format!("The write {} is in conflict with a later edit.", journal.id));
    (journal.status.as_deref() == Some("CONFLICT")).then(|| refusal.try_instead(resolve))
}

/// Later engines index `settled/`, some while the project still says 7, and judge their journals
/// by rules that we do not implement.
pub fn ownership(workspace: &Workspace) -> Ownership {
    if plan::eight::applies(workspace)
        || workspace.root.join(".saipen/recovery/settled-index").is_dir()
    {
        Ownership::OnlyOurs
    } else {
        Ownership::Any
    }
}
