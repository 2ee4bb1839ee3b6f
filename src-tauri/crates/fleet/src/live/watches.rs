//! Why the fleet watches a project's folders.

use std::path::Path;

use muster_saipen::workspace::FOLDER;

use crate::watches::Interest;

pub(super) type Watches = crate::watches::Watches<Role>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The project's own folder, without what is below it: to see it move, or gain a workspace.
    Root,
    Protocol,
    Git,
}

/// What an event makes out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stale {
    pub files: bool,
    pub git: bool,
}

impl Stale {
    pub const BOTH: Self = Self { files: true, git: true };
}

impl Interest for Role {
    type Stale = Stale;
    const EVERYTHING: Stale = Stale::BOTH;

    fn stale_after_change_to(&self, entry: &Path) -> Option<Stale> {
        let name = entry.file_name()?.to_str()?;
        let (files, git) = match self {
            Self::Root => ([FOLDER, ".git", "extensions", ".saitranslate"].contains(&name), false),
            Self::Protocol => (!name.ends_with(".tmp") && !name.ends_with(".swp"), false),
            // A commit moves the branch after it writes the index, and locks HEAD to do so.
            Self::Git => (false, ["HEAD", "HEAD.lock", "index", "FETCH_HEAD"].contains(&name)),
        };
        (files || git).then_some(Stale { files, git })
    }
}
