//! Asking git. Each answer is limited to the project, which may be one folder of a repository.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::session::Git;
use super::{pathspec, revision};
use crate::permissions::Category;
use crate::tools::Call;
use crate::tools::shell::Shell;
use crate::tools::typed::{NoInput, filled};

/// To look inside a submodule, git would start again under that one's config.
const NOT_INTO_SUBMODULES: &str = "--ignore-submodules=dirty";

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Diff {
    /// What is staged, instead of what is not.
    #[serde(default)]
    staged: bool,
    /// Only this file or folder.
    path: Option<String>,
    /// A commit or branch to compare with.
    base: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Log {
    /// Default 20.
    max_count: Option<u16>,
    /// Only commits that touch this file or folder.
    path: Option<String>,
    /// Only the hash and the subject.
    #[serde(default)]
    one_line: bool,
}

pub(super) fn status(shell: Arc<Shell>, _: NoInput) -> Result<Call, String> {
    let words = ["status", "--short", "--branch", NOT_INTO_SUBMODULES, "--", "."];
    Ok(read(shell, "git status".into(), &words, "Nothing has changed."))
}

pub(super) fn diff(shell: Arc<Shell>, input: Diff) -> Result<Call, String> {
    let (base, path) = (revision("base", input.base)?, filled(input.path));
    let limit = pathspec(&shell, path.as_deref())?;
    let chosen: Vec<_> =
        input.staged.then_some("--staged").into_iter().chain(base.as_deref()).collect();
    let plain =
        ["--no-ext-diff", "--no-textconv", "--no-color", "--submodule=short", NOT_INTO_SUBMODULES];
    let words =
        [&["diff", "--unified=3", "--relative"][..], &plain, &chosen, &["--", &limit]].concat();
    let summary = [&["git diff"][..], &chosen, path.as_deref().as_slice()].concat().join(" ");
    Ok(read(shell, summary, &words, "No differences."))
}

pub(super) fn log(shell: Arc<Shell>, input: Log) -> Result<Call, String> {
    let path = filled(input.path);
    let count = format!("--max-count={}", input.max_count.filter(|count| *count > 0).unwrap_or(20));
    let format = if input.one_line { "--format=%h %s" } else { "--format=%h %as %an: %s" };
    let limit = pathspec(&shell, path.as_deref())?;
    let mut words = vec!["log", "--no-show-signature", &count, format, "--"];
    // With a path, git leaves out the commits that change nothing.
    if path.is_some() || !shell.boundary.handle.exists(".git") {
        words.push(&limit);
    }
    let summary = [&["git log"], path.as_deref().as_slice()].concat().join(" ");
    Ok(read(shell, summary, &words, "No commits."))
}

fn read(shell: Arc<Shell>, summary: String, words: &[&str], if_silent: &'static str) -> Call {
    let words: Vec<_> = words.iter().map(|&word| word.to_owned()).collect();
    Call::of(Category::Read, summary, move |terms| async move {
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        Git::for_reading(&shell, terms).await?.run(&words, if_silent).await
    })
}
