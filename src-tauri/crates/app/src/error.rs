//! Refusals and failures, as front ends see them.

use std::fmt::Display;
use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

/// What a front end branches on. It never reads the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ErrorCode {
    /// The folder holds no workspace, or is not in the fleet.
    NoProject,
    /// The project is known from the index and has not been read yet. An event will follow.
    NotReadYet,
    NoSuchFile,
    /// The path leads out of the project, or to a kind of file that the editor does not open.
    FileRefused,
    /// Too large, binary, or closed to this user.
    UnreadableFile,
    NoSuchFolder,
    /// The project names no SAIPEN engine that could be approved or revoked.
    NoEngine,
    NoSuchHook,
    /// The hook has no message of that name.
    NoSuchVariant,
    InvalidSetting,
    InvalidQuery,
    /// The finding is gone, or has to be mended in an editor.
    NoForm,
    /// The agent's program is not on this machine. The message says how to install it.
    EngineMissing,
    /// The engine cannot run as it was asked to.
    InvalidLaunch,
    /// An agent is at work in the project.
    RunInProgress,
    NoSuchRun,
    /// The run has ended, takes no such input, or cannot be reached.
    RunRefused,
    /// An agent asked for a write that its run's access level does not give.
    BeyondAccess,
    /// HEAD or a ticked file is no longer what was shown.
    StalePreview,
    /// A revert or an undo would destroy something that it has no copy of.
    WouldOverwrite,
    /// Git failed or would have to refuse. The message has its words.
    Git,
    /// The script or custom command is no longer there.
    NoSuchAction,
    /// No terminal or editor was found, or not the one that the settings name.
    NoProgram,
    /// The model's server could not be reached, or refused.
    ModelFailed,
    /// No adapter has this id.
    NoSuchTool,
    /// The id is not valid or is taken, or there is no such pack.
    InvalidPack,
    /// A remote worker could not be reached, or refused.
    WorkerFailed,
    NoDataFolder,
    Io,
    /// The operating system's desktop refused: a dialog, or the file manager.
    Desktop,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    pub code: ErrorCode,
    pub message: String,
}

impl ApiError {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    pub(crate) fn invalid_launch(cause: impl Display) -> Self {
        Self::new(ErrorCode::InvalidLaunch, cause.to_string())
    }

    pub(crate) fn invalid_setting(cause: impl Display) -> Self {
        Self::new(ErrorCode::InvalidSetting, cause.to_string())
    }

    pub(crate) fn cannot_write(path: &Path, error: &std::io::Error) -> Self {
        Self::new(ErrorCode::Io, format!("{} cannot be written: {error}", path.display()))
    }
}
