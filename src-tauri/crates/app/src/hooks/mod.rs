//! Hook messages: editing them, installing the hooks, and answering when one runs.

mod install;
mod messages;
mod run;

use std::path::{Path, PathBuf};

pub use install::{HookChange, HookInstall, HookRequest, HookScope};
pub use messages::{HookMessage, HookPreview, HookTemplate};
pub use muster_context::hooks::claude::settings::InstallState;
pub use muster_context::hooks::claude::{Event, unfailing};
use muster_context::hooks::{Messages, Overrides};

use crate::{ApiError, App, ErrorCode, Result};

impl App {
    /// The folder whose messages apply in `path`: its SAIPEN project, else the nearest folder of
    /// its repository that has a `.context`, else the top of that, else `path` itself.
    pub fn hook_root(&self, path: &Path) -> Result<PathBuf> {
        self.project_root(path).or_else(|error| match error.code {
            ErrorCode::NoProject => Ok(outside_a_project(canonical_folder(path)?)),
            _ => Err(error),
        })
    }

    fn messages<'a>(&self, root: &'a Path) -> Messages<'a> {
        let is_trusted = self.settings().trusts(root);
        Messages {
            root,
            overrides: if is_trusted { Overrides::Anywhere } else { Overrides::InsideProject },
        }
    }
}

fn outside_a_project(start: PathBuf) -> PathBuf {
    let Some(top) = start.ancestors().find(|folder| folder.join(".git").exists()) else {
        return start;
    };
    let is_root = |folder: &&Path| *folder == top || folder.join(".context").is_dir();
    start.ancestors().find(is_root).unwrap_or(top).to_owned()
}

fn canonical_folder(path: &Path) -> Result<PathBuf> {
    muster_files::canonical(path).map_err(|error| {
        let message = format!("{} cannot be opened: {error}", path.display());
        ApiError::new(ErrorCode::NoSuchFolder, message)
    })
}
