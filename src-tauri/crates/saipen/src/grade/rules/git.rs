//! Claims that only git can confirm.

use memchr::memmem;

use super::fields::line_of;
use crate::Workspace;
use crate::format::state::State;
use crate::grade::Repository;
use crate::grade::RuleId::*;
use crate::grade::findings::Findings;
use crate::grade::words::contains_any_case;
use crate::grade::words::leading_commit;
use crate::workspace::{LOG_PATH, STATE_PATH};

/// The commit ids that the log cites, each once, to look up for `RepositoryFacts::commits`.
pub fn cited_commits(workspace: &Workspace) -> Vec<String> {
    let mut ids = Vec::new();
    for opening in ["hunt -> clean @", "converge target -> ship @", "-> pushed "] {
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
    repository: &Repository,
    out: &mut Findings,
) {
    let facts = match repository {
        Repository::Unknown => return,
        Repository::Absent => None,
        Repository::Present(facts) => Some(facts),
    };
    let ahead = facts.and_then(|facts| facts.ahead);
    if let Some(state) = state
        && ahead != Some(0)
        && state.text("next_action").is_some_and(|text| contains_any_case(text, "push"))
    {
        let fault = if ahead.is_some() {
            "some commits are not pushed"
        } else {
            "there is no upstream to check"
        };
        (out.file(STATE_PATH).raise(GitPushClaim, "next_action").at(line_of(state, "next_action")))
            .warn_if(ahead.is_none())
            .say(format!("`next_action` speaks of pushing, but {fault}. Push, or reword it."));
    }
    let Some(facts) = facts else { return };
    if let Some(identity) = workspace.identity.as_ref().filter(|_| !facts.identity_tracked) {
        out.file(&identity.path).raise(GitIdentity, "IDENTITY.md").say(
            "Git does not track IDENTITY.md, so a clone would look like another project. Stage it.",
        );
    }
    for path in &facts.gitlinks {
        out.file(path).raise(GitGitlink, path).say(format!(
            "Git holds {path} as a submodule, so clones get it empty. Remove it from the index."
        ));
    }
    for log in workspace.logs().filter(|_| !facts.commits.is_empty()) {
        for line in
            muster_files::lines(&log.text).filter(|line| line.text.contains("hunt -> clean @"))
        {
            for id in line.text.split("hunt -> clean @").skip(1).filter_map(leading_commit) {
                let fault = match facts.commits.get(id) {
                    Some(None) => "git does not know",
                    Some(Some(commit)) if facts.has_remote_branches && !commit.on_remote_branch => {
                        "was never pushed"
                    }
                    _ => continue,
                };
                (out.file(&log.path).raise(GitHuntMark, id).at(line.number))
                    .warn_if(log.path != LOG_PATH)
                    .say(format_args!("A clean hunt cites commit {id}, which {fault}. Hunt again at a pushed commit."));
            }
        }
    }
}
