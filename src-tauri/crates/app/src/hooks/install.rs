//! Putting Muster's hooks into Claude Code's settings, and taking them out.

use std::path::{Path, PathBuf};

use muster_context::hooks::claude::settings::{self, InstallState, PORTABLE_COMMAND};
use muster_context::json_file::{Fault, JsonFile};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::canonical_folder;
use crate::tool_settings::{refusal, settle};
use crate::{ApiError, App, ErrorCode, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HookScope {
    /// `.claude/settings.json`, which is usually committed.
    Project,
    /// `.claude/settings.local.json`.
    Local,
    /// For every project.
    User,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct HookRequest {
    pub scope: HookScope,
    pub uninstall: bool,
    /// Names the program without its folder, for settings that other machines share.
    pub portable: bool,
    pub dry_run: bool,
    /// From a preview. If the change is no longer that one, nothing is written.
    pub basis: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct HookInstall {
    pub scope: HookScope,
    pub path: PathBuf,
    /// `null` if the file cannot be used.
    pub state: Option<InstallState>,
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct HookChange {
    pub path: PathBuf,
    /// In a dry run, whether it would be.
    pub is_changed: bool,
    /// In unified format, with secrets masked.
    pub diff: String,
    pub notes: Vec<String>,
    pub basis: String,
}

impl App {
    /// Unlike its messages, a linked worktree's settings are its own.
    pub fn hook_settings_root(&self, path: &Path) -> Result<PathBuf> {
        let (start, root) = (canonical_folder(path)?, self.hook_root(path)?);
        Ok(if start.starts_with(&root) { root } else { super::outside_a_project(start) })
    }

    pub fn hook_installs(&self, root: &Path) -> Vec<HookInstall> {
        let command = self.hook_command().ok();
        let install = |scope| {
            let path = self.hook_settings(root, scope).ok()?;
            let state =
                JsonFile::read(&path).and_then(|file| settings::state(&file, command.as_deref()));
            let problem = state.as_ref().err().map(Fault::to_string);
            Some(HookInstall { scope, path, state: state.ok(), problem })
        };
        [HookScope::Project, HookScope::Local, HookScope::User]
            .into_iter()
            .filter_map(install)
            .collect()
    }

    pub fn change_hooks(&self, root: &Path, request: &HookRequest) -> Result<HookChange> {
        let (path, data_dir) =
            (self.hook_settings(root, request.scope)?, &self.surroundings().data_dir);
        let file = JsonFile::read(&path).map_err(refusal)?;
        let change = match request {
            HookRequest { uninstall: true, .. } => settings::uninstall(&file, data_dir),
            HookRequest { portable: true, .. } => {
                settings::install(&file, data_dir, PORTABLE_COMMAND)
            }
            _ => settings::install(&file, data_dir, &self.hook_command()?),
        };
        let change = change.map_err(refusal)?;
        let (diff, basis) = settle(&change, request.basis.as_deref(), request.dry_run)?;
        Ok(HookChange {
            is_changed: !change.is_empty(),
            diff,
            notes: if request.uninstall { Vec::new() } else { self.hook_notes(&path, &file) },
            basis,
            path,
        })
    }

    /// What may keep the hooks from running, or surprise whoever installs them.
    fn hook_notes(&self, path: &Path, file: &JsonFile) -> Vec<String> {
        let real = muster_files::canonical(path).ok().filter(|real| real != path);
        let arguments = [
            ("path", path.display().to_string().into()),
            ("target", real.as_deref().unwrap_or(path).display().to_string().into()),
        ];
        let notes = [
            (file.value()["disableAllHooks"] == true, "hook-note-disabled"),
            (file.is_lenient(), "hook-note-lenient"),
            (real.is_some(), "hook-note-linked"),
        ];
        let notes = notes.into_iter().filter(|(applies, _)| *applies);
        notes.map(|(_, id)| self.strings().format(id, &arguments)).collect()
    }

    fn hook_settings(&self, root: &Path, scope: HookScope) -> Result<PathBuf> {
        let surroundings = self.surroundings();
        let moved = surroundings.variable("CLAUDE_CONFIG_DIR").filter(|folder| !folder.is_empty());
        let own =
            moved.map(PathBuf::from).or(surroundings.home.as_ref().map(|it| it.join(".claude")));
        let no_home = || ApiError::new(ErrorCode::NoSuchFolder, "there is no home folder");
        Ok(match scope {
            HookScope::Project => root.join(".claude").join("settings.json"),
            HookScope::Local => root.join(".claude").join("settings.local.json"),
            HookScope::User => own.ok_or_else(no_home)?.join("settings.json"),
        })
    }

    /// The whole path, since Claude Code may be started with any `PATH`.
    fn hook_command(&self) -> Result<String> {
        let program = self.lasting_program()?;
        settings::command(&program).ok_or_else(|| {
            let message = format!("{} cannot be named in a hook", program.display());
            ApiError::new(ErrorCode::NoProgram, message)
        })
    }
}
