//! Claims that only git can confirm.

use memchr::memmem;

use super::history::History;
use super::next;
use crate::Workspace;
use crate::format::state::State;
use crate::grade::RuleId::*;
use crate::grade::findings::Findings;
use crate::grade::words::{contains_any_case, leading_commit};
use crate::grade::{Repository, RepositoryFacts};
use crate::workspace::STATE_PATH;

/// The words that come before a commit's id.
pub(super) const CITATIONS: [&str; 3] =
    ["hunt -> clean @", "converge target -> ship @", "-> pushed "];

/// The commit ids that the log cites, each once, to look up for `RepositoryFacts::commits`.
pub fn cited_commits(workspace: &Workspace) -> Vec<String> {
    let mut ids = Vec::new();
    for opening in CITATIONS {
        for log in workspace.logs() {
            let starts = memmem::find_iter(log.text.as_str().as_bytes(), opening);
            ids.extend(starts.filter_map(|at| leading_commit(&log.text[at + opening.len()..])));
        }
    }
    ids.sort_unstable();
    ids.dedup();
    ids.into_iter().map(str::to_owned).collect()
}

pub(super) fn check(
    workspace: &Workspace,
    state: Option<&State>,
    history: &History,
    repository: &Repository,
    out: &mut Findings,
) {
    let facts = match repository {
        Repository::Unknown => return,
        Repository::Absent => None,
        Repository::Present(facts) => Some(facts),
    };
    if let Some(state) = state {
        check_push_claim(state, facts.and_then(|facts| facts.ahead), out);
    }
    let Some(facts) = facts else { return };
    check_hunt_marks(history, facts, out);
    if let Some(identity) = workspace.identity.as_ref().filter(|_| !facts.identity_tracked) {
        out.file(&identity.path).raise(GitIdentity, "tracked").say(
            "Git does not track IDENTITY.md, so a clone would pass for a different project. Stage and commit it.",
        );
    }
    for path in &facts.gitlinks {
        out.file(path).raise(GitGitlink, path).say(format!(
            "Git holds {path} as a submodule, so a clone gets an empty folder. Remove it with `git rm --cached`, and ignore it."
        ));
    }
}

fn check_push_claim(state: &State, ahead: Option<usize>, out: &mut Findings) {
    let speaks_of_pushing = |action| contains_any_case(action, "push");
    if ahead == Some(0) || !state.text("next_action").is_some_and(speaks_of_pushing) {
        return;
    }
    let fault = match ahead {
        Some(count) => format!("HEAD is {count} ahead of its upstream. Push, or reword it"),
        None => "there is no upstream branch to confirm it against".to_owned(),
    };
    next::raise(GitPushClaim, state, &mut out.file(STATE_PATH))
        .warn_if(ahead.is_none())
        .say(format!("`next_action` speaks of a push, but {fault}."));
}

fn check_hunt_marks(history: &History, facts: &RepositoryFacts, out: &mut Findings) {
    for mark in history.mentions("hunt -> clean @") {
        let Some(id) = leading_commit(mark.rest) else { continue };
        let fault = match facts.commits.get(id) {
            Some(None) => "git does not know",
            Some(Some(commit)) if facts.has_remote_branches && !commit.on_remote_branch => {
                "was never pushed"
            }
            _ => continue,
        };
        out.file(mark.path).raise(GitHuntMark, id).at(mark.line).warn_if(mark.is_sealed()).say(
            format_args!(
                "A clean hunt cites the commit {id}, which {fault}, so others cannot rely on it."
            ),
        );
    }
}
