//! Staging, committing, branching and pushing.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::named_programs::Purpose::{Filter, Signing, Transport};
use super::session::Git;
use super::{name, pathspec, revision};
use crate::permissions::Category;
use crate::tools::Call;
use crate::tools::shell::Shell;
use crate::tools::typed::filled;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Add {
    /// Files or folders, not patterns. With none, everything is staged.
    #[serde(default)]
    paths: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Commit {
    message: String,
    #[serde(default)]
    allow_empty: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Push {
    /// Default origin.
    remote: Option<String>,
    /// The current one by default.
    branch: Option<String>,
    /// As --force-with-lease.
    #[serde(default)]
    force: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CreateBranch {
    name: String,
    /// Switch to it. Default true.
    checkout: Option<bool>,
    /// Default HEAD.
    from_ref: Option<String>,
}

pub(super) fn add(shell: Arc<Shell>, input: Add) -> Result<Call, String> {
    let paths = if input.paths.is_empty() { vec![".".into()] } else { input.paths };
    if paths.iter().any(String::is_empty) {
        return Err("A path is empty. To stage everything, give no paths.".into());
    }
    let limits = paths.iter().map(|path| pathspec(&shell, Some(path)));
    let limits = limits.collect::<Result<Vec<_>, _>>()?;
    let summary = format!("git add {}", paths.join(" "));
    Ok(Call::of(Category::GitWrite, summary, |terms| async move {
        let mut words = vec!["add", "--all", "--verbose", "--"];
        words.extend(limits.iter().map(String::as_str));
        Git::for_writing(&shell, terms, &[Filter]).await?.run(&words, "Nothing new to stage.").await
    }))
}

pub(super) fn commit(shell: Arc<Shell>, input: Commit) -> Result<Call, String> {
    if input.message.trim().is_empty() {
        return Err("The commit message is empty.".into());
    }
    let summary = format!("git commit: {}", input.message);
    Ok(Call::of(Category::GitWrite, summary, move |terms| async move {
        let message = format!("--message={}", input.message);
        let mut words = vec!["commit", "--no-verbose", &message];
        words.extend(input.allow_empty.then_some("--allow-empty"));
        Git::for_writing(&shell, terms, &[Filter, Signing]).await?.run(&words, "Committed.").await
    }))
}

pub(super) fn push(shell: Arc<Shell>, input: Push) -> Result<Call, String> {
    let remote = name("remote", filled(input.remote).unwrap_or_else(|| "origin".into()))?;
    let branch = filled(input.branch).filter(|branch| branch != "HEAD");
    let branch = branch.map(|branch| name("branch", branch)).transpose()?;
    let force = input.force.then_some("--force-with-lease");
    let summary =
        [Some("git push"), force, Some(&remote), Some(branch.as_deref().unwrap_or("HEAD"))];
    let summary = summary.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let category = if input.force { Category::Dangerous } else { Category::GitPush };
    let scope = remote.clone();
    let call = Call::of(category, summary, move |terms| async move {
        let git = Git::for_writing(&shell, terms, &[Transport, Signing]).await?;
        // git would take any other word for a folder to push to.
        let remotes = git.ask(&["remote"]).await?;
        if !remotes.lines().any(|known| known == remote) {
            let known = remotes.lines().collect::<Vec<_>>().join(", ");
            return Err(format!("There is no remote named {remote}. The remotes are: [{known}]."));
        }
        let branch = match branch {
            Some(branch) => branch,
            None => git.ask(&["branch", "--show-current"]).await?.trim().to_owned(),
        };
        if branch.is_empty() {
            return Err("HEAD is detached. Name the branch to push, or create one.".into());
        }
        // Both sides are spelled out, so that no setting can redirect or force the push.
        let refspec = format!("refs/heads/{branch}:refs/heads/{branch}");
        let options = ["push", "--recurse-submodules=no"];
        git.run(&[&options, force.as_slice(), &["--", &remote, &refspec]].concat(), "Pushed.").await
    });
    Ok(call.scoped(scope))
}

pub(super) fn create_branch(shell: Arc<Shell>, input: CreateBranch) -> Result<Call, String> {
    let (branch, start) = (name("name", input.name)?, revision("from_ref", input.from_ref)?);
    let command: &[&str] = match input.checkout {
        Some(false) => &["branch", "--no-track"],
        _ => &["switch", "--no-track", "--create"],
    };
    let summary =
        format!("git {} {branch} from {}", command[0], start.as_deref().unwrap_or("HEAD"));
    Ok(Call::of(Category::GitWrite, summary, move |terms| async move {
        let words = [command, &[&branch], start.as_deref().as_slice()].concat();
        let git = Git::for_writing(&shell, terms, &[Filter]).await?;
        git.run(&words, &format!("Created the branch {branch}.")).await
    }))
}
