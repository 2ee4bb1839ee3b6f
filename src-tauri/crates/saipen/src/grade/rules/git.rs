//! Claims that only git can confirm.

use memchr::memmem;

use crate::Workspace;
use crate::grade::words::leading_commit;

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
