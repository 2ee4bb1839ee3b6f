//! The seven git tools. They use the `git` program, so that hooks, signing and credentials work.

mod named_programs;
mod reading;
mod session;
mod writing;

use std::sync::Arc;

use super::shell::Shell;
use super::typed::{Entry, filled, tool};

pub(super) fn tools(shell: &Arc<Shell>) -> Vec<Entry> {
    vec![
        tool("git_status", "Show the branch and the changed files.", shell, reading::status),
        tool("git_diff", "Show changes as a unified diff.", shell, reading::diff),
        tool("git_log", "List recent commits.", shell, reading::log),
        tool("git_add", "Stage files.", shell, writing::add),
        tool("git_commit", "Commit what is staged.", shell, writing::commit),
        tool("git_push", "Push a branch to a remote.", shell, writing::push),
        tool("git_create_branch", "Create a branch.", shell, writing::create_branch),
    ]
}

/// A path within the project that git takes neither for an option nor for a pattern.
fn pathspec(shell: &Shell, path: Option<&str>) -> Result<String, String> {
    Ok(format!(":(literal){}", shell.boundary.resolve_parents(path.unwrap_or("."))?))
}

/// With a colon it would name a file's content, anywhere in the repository.
fn revision(field: &str, text: Option<String>) -> Result<Option<String>, String> {
    let Some(text) = filled(text) else { return Ok(None) };
    if text.starts_with(['-', '/']) || text.contains(|c: char| c == ':' || c.is_control()) {
        return Err(format!(
            "`{field}` must name a commit, such as HEAD~1. It cannot start with `-` or `/`, or hold `:`."
        ));
    }
    Ok(Some(text))
}

/// Of a branch or a remote. A leading `+` would force a push, and a colon would delete a branch.
fn name(field: &str, text: String) -> Result<String, String> {
    let is_special = |c: char| c.is_control() || " ~^:?*[\\".contains(c);
    if text.is_empty()
        || text.starts_with(['-', '+', '.', '/'])
        || text.contains(is_special)
        || text.contains("..")
        || text.contains("@{")
    {
        return Err(format!(
            "`{field}` must be a plain name, and {text:?} is not. It cannot start with `-`, `+`, `.` or `/`, or hold a space, `..` or any of `~^:?*[\\`."
        ));
    }
    Ok(text)
}
