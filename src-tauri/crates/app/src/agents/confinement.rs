//! Holding Muster's own writes to the access level of the run that they come from.

use std::path::Path;

use muster_engines::History;

use super::{Access, Mode, Run};
use crate::{ApiError, App, ErrorCode, Result};

impl App {
    /// An agent gets no more through Muster's tools than its access level gives.
    pub fn check_tool_access(&self, root: &Path) -> Result<()> {
        self.enclosing_run()?.map_or(Ok(()), |run| check(&run, root))
    }

    /// A headless agent with edit access runs Muster's commands unasked. In other runs, the user
    /// has agreed to the command.
    pub fn check_command_access(&self, path: &Path) -> Result<()> {
        match self.enclosing_run()? {
            Some(run) if (run.mode, run.access) == (Mode::Headless, Access::Edit) => {
                check(&run, &self.project_root(path)?)
            }
            _ => Ok(()),
        }
    }

    /// Whether this process serves an agent that may rewrite `program` but not run commands freely.
    pub(crate) fn may_only_edit(&self, program: &Path) -> bool {
        let is_limited = |run: Run| run.access == Access::Edit && program.starts_with(&run.root);
        self.enclosing_run().map_or(true, |run| run.is_some_and(is_limited))
    }

    fn enclosing_run(&self) -> Result<Option<Run>> {
        let Some(id) = self.surroundings().variable("MUSTER_RUN") else { return Ok(None) };
        match self.run(&id) {
            Ok(run) => Ok(Some(run)),
            Err(error) if error.code == ErrorCode::NoSuchRun => Ok(None),
            // An agent's sandbox makes the data folder read-only, and the database needs a lock.
            Err(error) => History::peek(&self.surroundings().data_dir, &id).map(Some).ok_or(error),
        }
    }
}

fn check(run: &Run, root: &Path) -> Result<()> {
    let why = match run.access {
        Access::Read => "This run was launched with read access, so it changes nothing.".into(),
        Access::Edit if run.root != root => {
            format!("This run may change only its own project, {}.", run.root.display())
        }
        Access::Edit | Access::All => return Ok(()),
    };
    Err(ApiError::new(ErrorCode::BeyondAccess, why))
}
