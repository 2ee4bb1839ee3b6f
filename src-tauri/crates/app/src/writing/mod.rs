//! Changing a project, from any front end.

mod delegate;
mod init;
mod repair;
mod repair_history;
mod result;

use std::path::Path;

use muster_git::Checkout;
use muster_saipen::write::{Refusal, Writer, Written};
use serde::Deserialize;
use ts_rs::TS;

use crate::{App, Operation, Result};
pub use repair::{RepairOptions, RepairResult, RepairStatus, Repairs};
pub use result::{FileDiff, ResultCode, WriteResult};

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct WriteOptions {
    /// The snapshot that the decision was made on. If the project has moved on, nothing is written.
    pub seen: Option<String>,
    /// Gives the diff and writes nothing.
    pub dry_run: bool,
}

impl App {
    /// For the window, which may write only to projects of the fleet. A refusal is a result, not an error.
    pub fn perform(
        &self,
        root: &Path,
        operation: &Operation,
        options: WriteOptions,
    ) -> Result<WriteResult> {
        Ok(self.perform_at(&self.project_folder(root)?, operation, options))
    }

    /// For the command line: writes to the project that `path` belongs to.
    pub fn perform_in(
        &self,
        path: &Path,
        operation: &Operation,
        options: WriteOptions,
    ) -> Result<WriteResult> {
        Ok(self.perform_at(&self.project_root(path)?, operation, options))
    }

    fn perform_at(&self, root: &Path, operation: &Operation, options: WriteOptions) -> WriteResult {
        let git_position =
            matches!(operation, Operation::Record { .. }).then(|| git_position(root)).flatten();
        let native = self.with_writer(root, options.clone(), |writer| {
            Writer { git_position, ..writer }.perform(operation)
        });
        self.delegate_if_called_for(root, operation, &options, native)
    }

    pub(crate) fn with_writer(
        &self,
        root: &Path,
        WriteOptions { seen, dry_run }: WriteOptions,
        write: impl FnOnce(Writer<'_>) -> Result<Written, Refusal>,
    ) -> WriteResult {
        let (clock, random) =
            (|| self.surroundings().now(), || uuid::Uuid::new_v4().simple().to_string());
        let written = write(Writer {
            root,
            clock: &clock,
            random: &random,
            agent: None,
            git_position: None,
            seen,
            dry_run,
        });
        // The watcher would say so too, but not for a polled project, nor after a stale refusal.
        self.0.fleet.get().filter(|_| !dry_run).inspect(|fleet| fleet.refresh(root));
        WriteResult::new(written, dry_run)
    }
}

fn git_position(root: &Path) -> Option<String> {
    let checkout = Checkout::open(root).ok()??;
    Some(format!("{:.7} ({} dirty files)", checkout.head().ok()??, checkout.dirty_paths().ok()?))
}
