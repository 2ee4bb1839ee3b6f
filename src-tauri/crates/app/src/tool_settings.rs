//! Putting Muster into another program's settings file.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use muster_context::json_file::{Change, Fault, FaultKind};
use similar::TextDiff;

use crate::{ApiError, App, ErrorCode, Result};

/// Makes the change unless it is a dry run, or another than the one that was `seen`. Gives its
/// diff, with secrets masked, and the basis to pass as `seen`.
pub fn settle(change: &Change, seen: Option<&str>, dry_run: bool) -> Result<(String, String)> {
    let path = change.path.display().to_string();
    let mut hasher = DefaultHasher::new();
    (&change.old, &change.new).hash(&mut hasher);
    let basis = format!("{:016x}", hasher.finish());
    if seen.is_some_and(|seen| seen != basis) {
        let message = format!("{path} has changed since the preview");
        return Err(ApiError::new(ErrorCode::StalePreview, message));
    }
    if !dry_run {
        change.commit().map_err(refusal)?;
    }
    let [old, new] = change.texts().map(|text| text.replace("\r\n", "\n"));
    let [from, to] =
        [&change.old, &change.new].map(|bytes| if bytes.is_some() { &*path } else { "/dev/null" });
    let lines = TextDiff::from_lines(&old, &new);
    let diff = lines.unified_diff().context_radius(2).header(from, to).to_string();
    Ok((muster_secrets::redact(&diff), basis))
}

pub fn refusal(fault: Fault) -> ApiError {
    let code = match fault.kind {
        FaultKind::Unreadable | FaultKind::Malformed => ErrorCode::UnreadableFile,
        FaultKind::Stale => ErrorCode::StalePreview,
        FaultKind::Unwritable => ErrorCode::Io,
    };
    ApiError::new(code, format!("{fault}; it was left as it is"))
}

impl App {
    /// The whole path of `muster`, since the other program may be started with any `PATH`.
    pub(crate) fn lasting_program(&self) -> Result<PathBuf> {
        let surroundings = self.surroundings();
        // An AppImage is mounted somewhere else each time.
        let bundle = surroundings.variable("APPDIR").filter(|folder| !folder.is_empty());
        let lasts = |path: &PathBuf| bundle.as_ref().is_none_or(|it| !path.starts_with(it));
        let beside = surroundings.program_beside("muster");
        let on_path = which::which_in_global("muster", surroundings.variable("PATH"));
        beside.into_iter().chain(on_path.into_iter().flatten()).find(lasts).ok_or_else(|| {
            let message = "the `muster` command is neither beside this program nor on the PATH";
            ApiError::new(ErrorCode::NoProgram, message)
        })
    }
}
