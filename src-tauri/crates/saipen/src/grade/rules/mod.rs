//! One module for each family of rules.

pub(super) mod fields;
pub(super) mod git;
mod state;
pub(super) mod ticket;

use super::Options;
use super::findings::Findings;
use super::policy::Policy;
use crate::Workspace;

/// Returns the number of well-formed events.
pub(super) fn apply(
    workspace: &Workspace,
    _: &Options<'_>,
    policy: Policy,
    out: &mut Findings,
) -> usize {
    if let Some(document) = &workspace.state {
        let out = &mut out.file(&document.path);
        fields::check_frontmatter(document, out);
        if document.problems.is_empty() {
            state::check(document, policy, false, out);
        }
    }
    workspace.logs().map(|log| crate::format::log::events(&log.text).count()).sum()
}
