//! Opening a project in a terminal or an editor, and running its scripts or the user's commands.

mod launch;
mod scripts;
mod terminal;

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ApiError, App, ErrorCode, Result};
pub(crate) use launch::split_setting;
use terminal::Task;

const EDITORS: [&str; 9] =
    ["code", "codium", "code-insiders", "cursor", "zed", "zeditor", "subl", "idea", "kate"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CustomCommand {
    pub label: String,
    /// A line for the system's shell.
    pub command: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct QuickAction {
    /// Pass it to `run_quick_action`.
    pub id: String,
    pub label: String,
    pub is_custom: bool,
    #[serde(skip)]
    task: Task,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct QuickActions {
    /// The user's own commands first.
    pub actions: Vec<QuickAction>,
    /// Each names a file that gave no actions, and why.
    pub problems: Vec<String>,
}

impl App {
    /// Reads the project's files, and runs nothing from them.
    pub fn quick_actions(&self, root: &Path) -> Result<QuickActions> {
        let root = self.project_folder(root)?;
        let found = scripts::find(&root);
        let custom = self.settings().custom_commands.into_iter().enumerate();
        let custom = custom.map(|(index, CustomCommand { label, command })| QuickAction {
            id: format!("custom:{index}:{label}"),
            label,
            is_custom: true,
            task: Task::ShellLine(command),
        });
        let scripts = found.commands.into_iter().map(|words| QuickAction {
            id: format!("script:{}", words.join(" ")),
            label: words.join(" "),
            is_custom: false,
            task: Task::Program(words),
        });
        Ok(QuickActions { actions: custom.chain(scripts).collect(), problems: found.problems })
    }

    /// Runs it in a terminal, which stays open afterwards.
    pub fn run_quick_action(&self, root: &Path, id: &str) -> Result<()> {
        let action = self.quick_actions(root)?.actions.into_iter().find(|action| action.id == id);
        let action = action.ok_or_else(|| {
            let message = format!("{} has no action {id} any more", root.display());
            ApiError::new(ErrorCode::NoSuchAction, message)
        })?;
        self.in_terminal(root, &action.task)
    }

    pub fn open_terminal(&self, root: &Path) -> Result<()> {
        self.in_terminal(&self.project_folder(root)?, &Task::Prompt)
    }

    pub fn open_editor(&self, root: &Path) -> Result<()> {
        let (root, environment) = (self.project_folder(root)?, self.child_environment());
        let words = match self.settings().editor_command {
            Some(line) => launch::words_of("editor_command", &line)?,
            None => vec![launch::detect(&environment, "editor", "editor_command", &EDITORS)?],
        };
        let mut editor = self.program(&environment, "editor_command", &words[0])?;
        editor.args(&words[1..]).arg(&root);
        self.start_detached(editor, &root)
    }
}
